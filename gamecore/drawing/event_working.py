"""How an event's chance follows from its outcomes: by counting them, or by the path rules."""

from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction

from gamecore.core.language import _
from gamecore.core.numbers import equals, percent, share, show
from gamecore.drawing.markup import Child, tag
from gamecore.drawing.outcomes import Form, is_exact, names_of, written
from gamecore.drawing.prose import prose, sentence
from gamecore.drawing.typeset import note, times
from gamecore.probability.experiment import Outcome, Path, Paths, product_of, ways_of

MOST_LINES = 6
Ratio = tuple[int, int]


def by_counting(
    parts: Sequence[str], wanted: int | Fraction, whole: int, remark: Child = None
) -> Child:
    """`parts` are the counts that make up those that are wanted."""
    sum_of = " + ".join(part.removeprefix("≈ ") for part in parts)
    added = f"> {sum_of} {equals(wanted)}" if 1 < len(parts) <= 2 * MOST_LINES else None
    chance = show(Fraction(wanted, whole)) if wanted % 1 else share(int(wanted), whole)
    return (
        prose(added),
        remark,
        prose(_("If you pick one at random, the probability is:"), f"> {chance}"),
    )


def working(paths: Paths, lit: Collection[Outcome], form: Form, counting: bool = False) -> Child:
    """With `counting`, equally likely outcomes are counted, and no paths are multiplied."""
    ways, whole = ways_of(paths)
    if not lit:
        return prose(_("No outcome is in this event, so its probability is 0."))
    if counting and len({*ways.values()}) == 1:
        said = _(
            "All outcomes are equally likely, so count. There are {all:,} in all, and the event "
            "has **{some:,}**.\n\n> {share}"
        )
        return prose(said.format(all=len(paths), some=len(lit), share=share(len(lit), len(paths))))
    ways, whole = ways_of({outcome: paths[outcome] for outcome in lit})
    wanted = sum(ways.values())
    return [*_by_paths([paths[outcome] for outcome in lit], (wanted, whole), form)]


def _by_paths(lit: Sequence[Path], total: Ratio, form: Form) -> Iterator[Child]:
    """Many paths are grouped by their chance."""
    groups: dict[object, list[Path]] = {}
    for at, path in enumerate(lit):
        groups.setdefault(product_of(path) if len(lit) > MOST_LINES else at, []).append(path)
    steps = [(b.part, b.whole) for path in lit for b in path]
    exact = all(is_exact(*each, form) for each in (*steps, *map(product_of, lit), total))
    relation = "=" if exact else "≈"

    def comes_to(left: str, ratio: Ratio) -> str:
        right = written(*ratio, form)
        # A chance that is written as a bound brings its own sign.
        return right if left == right else f"{left} {'' if right[0] in '<>' else relation} {right}"

    terms = []
    is_one_stage = max(map(len, lit)) < 2
    if not is_one_stage:
        yield prose(_("Multiply along each path:") if lit[1:] else _("Multiply along the path:"))
    for at, (path, *others) in enumerate(groups.values()):
        name = names_of(path)
        if others:
            name = _(
                "{path}, and {count:,} more with this probability", path=name, count=len(others)
            )
        line = comes_to(times(*(written(b.part, b.whole, form) for b in path)), product_of(path))
        if at < 2 * MOST_LINES:
            yield tag("p", tag("small", name), tag("br"), sentence(line), class_="gc-formula")
        elif at == 2 * MOST_LINES:
            yield prose("> …")
        terms.append(times(*[len(others) + 1] * bool(others), written(*product_of(path), form)))
    if lit[1:]:
        added = " + ".join(terms[: 2 * MOST_LINES]) + " + …" * (len(terms) > 2 * MOST_LINES)
        yield prose(_("Add them:") if is_one_stage else _("Then add the paths:"))
        yield prose(f"> {comes_to(added, total)}")
    chance = show(Fraction(*total)) if form == "fractions" else percent(Fraction(*total))
    yield prose(_("The event’s probability: **{chance}**", chance=chance))
    if not exact:
        yield note(_("These numbers are rounded, so a last digit can be off."))
