"""Goals to meet by hand: filling a bag or a spinner, and picking the bars of a distribution."""

import math
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any

from gamecore.core.errors import OptionError, choice, shown, whole_number
from gamecore.core.language import _
from gamecore.core.numbers import significant
from gamecore.core.pupil_code import UNWATCHED, PupilFunction
from gamecore.drawing.charts import Plot, count_bars
from gamecore.drawing.device_pictures import devices_at_rest
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.outcomes import name_of, tappable, to_tap
from gamecore.drawing.prose import prose, sentence
from gamecore.drawing.shapes import ORANGE, box, room_for
from gamecore.drawing.typeset import note
from gamecore.probability.devices import Bag, Spinner
from gamecore.probability.distribution import Distribution
from gamecore.ui.figures.view import Shown, View, redrawn

Hints = Mapping[str, str] | None
"""By a card's or a goal's words, what to say after a wrong move."""


@redrawn
def building(
    view: View,
    kind: Any,
    start: Annotated[Mapping[Any, Annotated[int, 0, 60]], 1, 8],
    goals: Annotated[Mapping[str, Callable[[dict[Any, int]], object]], 1, 20],
    most: Annotated[int, 1, 60] = 12,
    why: Hints = None,
) -> Shown:
    """`kind` is `Bag` or `Spinner`. Each goal's function says whether the counts will do."""
    if kind is not Bag and kind is not Spinner:
        raise OptionError(_("Begin with Bag or Spinner, with no brackets or quotes."))
    whole_number("most", most, sum(start.values()), 60)
    is_checked = view.pressed(_("Check"), "gc-check")
    counts, tapped = view.kept("counts", lambda: dict(start), again=_("Start again")), view.tapped()
    rows, full = [], None
    for at, each in enumerate(counts):
        if tapped == f"+{at}" and sum(counts.values()) == most:
            full = feedback(False, _("There is room for only {most}. Take one away.", most=most))
        else:
            counts[each] = max(0, counts[each] + (tapped == f"+{at}") - (tapped == f"-{at}"))
        name = name_of(None, each)
        fewer = pad(f"-{at}", "−", aria_label=_("One fewer: {name}", name=name))
        more = pad(f"+{at}", "+", aria_label=_("One more: {name}", name=name))
        rows.append(tag("div", fewer, more, _("{label}: {value}", label=name, value=counts[each])))
    device, total = kind(dict.fromkeys(counts, 1)), sum(counts.values())
    device.weights = counts  # With its noughts, so that each kind keeps its colour.

    def objection(goal: str) -> str:
        if not total:
            return _("Add something first.")
        is_met = PupilFunction(goals[goal], seconds=UNWATCHED)(counts=dict(counts))
        return "" if is_met else _("That does not meet the goal yet.")

    single = (f"> P({name_of(None, each)}) = {n}/{total}" for each, n in counts.items())
    chances = _("For a single try:"), *single
    picture = tag("div", devices_at_rest(device), tag("div", rows), class_="gc-building")
    goal, said = _goals(view, [*goals], objection, why, is_checked)
    how = None if said or full else note(_("Tap + and −, then press Check."))
    return (goal, picture), (said, full, how, prose(*chances) if is_checked and total else None)


@redrawn
def picking(
    view: View,
    distribution: Distribution[Any],
    across: str,
    goals: Annotated[Mapping[str, Sequence[Hashable]], 1, 20],
    why: Hints = None,
) -> Shown:
    """Tapping bars makes an event, and adds up its probability. Each goal lists its outcomes."""
    whole_number("len(distribution)", len(distribution), 1, 101)
    names, chances = [name_of(None, each) for each in distribution], [*distribution.values()]
    for goal, outcomes in goals.items():
        if strange := [each for each in outcomes if each not in distribution]:
            message = _("The goal “{goal}” lists {given}, which has no bar.")
            raise OptionError(message.format(goal=goal, given=shown(strange[0])))
    wanted = {goal: {*map([*distribution].index, each)} for goal, each in goals.items()}
    reaches = [_("one bar"), _("a bar and all to its left"), _("a bar and all to its right")]
    reach = view.menu(_("A tap picks"), range(3), 0, reaches.__getitem__) if names[8:] else 0
    is_checked = view.pressed(_("Check"), "gc-check")
    met, tapped = view.kept("met", list[str], again=_("Start again")), view.tapped()
    lit = view.kept(min(len(met), len(goals) - 1), set[int])
    if tapped in map(str, range(len(names))):
        at = int(tapped)
        bars = ([at], range(at + 1), range(at, len(names)))[reach]
        (lit.difference_update if at in lit else lit.update)(bars)

    def objection(goal: str) -> str:
        if lit - wanted[goal]:
            return _("At least one of your bars does not belong. Tap it to take it out.")
        if (missing := wanted[goal] - lit) and max(chances[at] for at in missing) < 0.002:
            return _("Some bars are too low to see, but they belong too.")
        return _("At least one bar is still missing.") if missing else ""

    task, said = _goals(view, [*goals], objection, why, is_checked)
    drawn = view.kept(min(len(met), len(goals) - 1), set[int])  # A new goal begins with no bars.
    whole = math.lcm(*(chance.denominator for chance in chances))

    def written(chance: Any) -> str:
        return f"{chance * whole}/{whole}" if whole <= 300 else significant(chance, 4)

    width = max(Plot.WIDTH, 70 + int(room_for(*names) + 6) * len(names))
    plot = count_bars(dict(enumerate(map(float, chances))), drawn, across, _("Probability"), width)
    plot.across = replace(plot.across, marks=range(len(names)), written=lambda at: names[int(at)])
    for at, name in enumerate(names):
        words, left = f"{name}: {written(chances[at])}", plot.x(at - 0.5)
        strip = box(left, plot.TOP, plot.x(at + 0.5) - left, plot.height - 46, "transparent")
        # A bar in a far tail is too low to show that it is picked.
        foot = box(left, plot.y(0), plot.x(at + 0.5) - left, 4, ORANGE) if at in drawn else None
        plot.marks.append(to_tap(at, words, at in drawn, (strip, foot)))
    # Many bars keep room for a finger on a phone.
    swipe = tag("p", _("Swipe sideways for more bars."), class_="gc-swipe") if width > 540 else None
    room = f"min-width:{width}px" if swipe else None
    picture = tag("div", tappable(plot.svg(across)), class_="gc-picking", style=room)
    terms = [" + ".join(written(chances[at]) for at in sorted(lit))] * (1 < len(lit) < 7)
    total = f"**{written(sum(chances[at] for at in lit))}**"
    whose = _("P(your bars)") if drawn is lit else _("P(goal {number})", number=len(met))
    working = "> " + (" = " if whole <= 300 else " ≈ ").join([whose, *terms, total])
    return (task, swipe, picture), (
        said,
        prose(working) if lit else note(_("Tap bars, then press Check.")),
    )


def pad(part: str, *children: Child, **state: str) -> Markup:
    """A button within a picture. taps.js reports it as `part`."""
    return tag("div", children, class_="gc-pad", role="button", tabindex=0, data_tap=part, **state)


def feedback(is_right: bool, words: str) -> Markup:
    verdict, style = (_("✓ Right."), "gc-right") if is_right else (_("✗ Not yet."), "gc-wrong")
    return tag("p", tag("b", verdict), " ", sentence(words), class_=f"gc-feedback {style}")


def hints_for(tasks: Collection[str], why: Hints) -> dict[str, str]:
    return {choice("why", task, tasks): hint for task, hint in (why or {}).items()}


def _goals(
    view: View, goals: list[str], objection: Callable[[str], str], why: Hints, is_checked: bool
) -> Shown:
    """The goal to stand above the picture, and the verdict on this try."""
    met, hints, said = view.kept("met", list[str]), hints_for(goals, why), None
    if is_checked and met != goals:
        goal = goals[len(met)]
        if wrong := objection(goal):
            said = feedback(False, f"{wrong} {hints.get(goal, '')}")
        else:
            met.append(goal)
            said = feedback(
                True, _("That was goal {number}. Now meet the next one.", number=len(met))
            )
    at = min(len(met) + 1, len(goals))
    title = tag("b", _("Goal {at} of {count}:", at=at, count=len(goals)))
    said = feedback(True, _("You have met every goal.")) if met == goals else said
    return tag("p", title, " ", sentence(goals[at - 1]), class_="gc-goal"), said
