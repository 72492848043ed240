"""An invented game in words, and as the Python that a teacher can paste into a lesson."""

from gamecore.classroom.inventions.invention import Invention, Prize, When, result_for
from gamecore.core.language import N_, _, ngettext
from gamecore.core.numbers import decimal
from gamecore.drawing.device_pictures import devices_at_rest, kind_of
from gamecore.drawing.markup import Markup, tag
from gamecore.drawing.outcomes import name_of

RULES: dict[When, tuple[str, str]] = {
    "sum at least": (N_("the sum is at least {number}"), "{sum} >= {number}"),
    "sum at most": (N_("the sum is at most {number}"), "{sum} <= {number}"),
    "sum exactly": (N_("the sum is exactly {number}"), "{sum} == {number}"),
    "sum even": (N_("the sum is even"), "{sum} % 2 == 0"),
    "sum odd": (N_("the sum is odd"), "{sum} % 2 == 1"),
    "at least": (N_("“{thing}” comes at least {times}"), "outcome.count({thing!r}) >= {number}"),
    "exactly": (N_("“{thing}” comes exactly {times}"), "outcome.count({thing!r}) == {number}"),
    "same": (N_("all results are the same"), "len(set(outcome)) == 1"),
    "different": (N_("all results are different"), "len(set(outcome)) == len(outcome)"),
    "tapped": (N_("the outcome is one of these: {outcomes}"), "outcome in {outcomes!r}"),
}
"""Each kind in words and in Python. The Python is only ever shown."""


def results_of(game: Invention, parts: int | None = None) -> dict[str, str]:
    """What the first so many devices can show: each result's label, and its name on this page."""
    devices = (part.device for part in game.parts[:parts])
    return {str(each): name_of(device, each) for device in devices for each in device.weights}


def rule_in_words(game: Invention, prize: Prize) -> str:
    names = results_of(game)
    outcomes = (f"({', '.join(names.get(one, one) for one in each)})" for each in prize.outcomes)
    return _(
        RULES[prize.when][0],
        number=decimal(prize.number),
        times=_("once")
        if prize.number == 1
        else ngettext("{count} time", "{count} times", prize.number),
        thing=names.get(prize.thing, prize.thing),
        outcomes=" ".join(outcomes) or "–",
    )


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count)


def rules_in_words(game: Invention) -> Markup:
    names, lines = results_of(game), []
    for number, part in enumerate(game.parts, 1):
        if part.after:
            said = _("{kind} (device {number}) is used only straight after “{result}”.")
            lines.append(
                said.format(
                    kind=kind_of(part.device),
                    number=number,
                    result=names.get(part.after, part.after),
                )
            )
    lines.append(_("For each play, the player pays the bank {stake}.", stake=points(game.stake)))
    for at, prize in enumerate(game.prizes):
        said = (
            _("Otherwise, the bank pays {points} if {rule}.")
            if at
            else _("The bank pays {points} if {rule}.")
        )
        lines.append(said.format(points=points(prize.pays), rule=rule_in_words(game, prize)))
    return tag("ul", (tag("li", line) for line in lines), class_="gc-rules")


def in_full(game: Invention) -> Markup:
    """Its devices beside its rules."""
    parts = tag("div", devices_at_rest(game.experiment)), tag("div", rules_in_words(game))
    return tag("div", parts, class_="gc-abreast gc-about")


def as_python(game: Invention) -> str:
    """The same for games that differ only in name, so it also tells games apart."""
    devices = [part.device for part in game.parts]
    stages = (
        f"lambda so_far: {part.device!r} if so_far[-1] == {result_for(part.after)!r} else None"
        if part.after
        else repr(part.device)
        for part in game.parts
    )
    are_numbers = all(isinstance(each, int) for device in devices for each in device.weights)
    total = "sum(outcome)" if are_numbers else "sum(n for n in outcome if isinstance(n, int))"
    names = sorted({"Experiment", *(type(device).__name__ for device in devices)})
    lines = [f"from gamecore import {', '.join(names)}", "", "game = Experiment("]
    lines += [*(f"    {stage}," for stage in stages), ")", "", "", "def gain(outcome):"]
    for prize in game.prizes:
        values = {
            "number": prize.number,
            "thing": result_for(prize.thing),
            "outcomes": prize.tapped,
        }
        lines.append(f"    if {RULES[prize.when][1].format(sum=total, **values)}:")
        lines.append(f"        return {prize.pays} - {game.stake}")
    return "\n".join([*lines, f"    return {-game.stake}", "", "", "game.outcomes().map(gain)"])
