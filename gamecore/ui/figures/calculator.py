"""What an exam's calculator does for the binomial and the normal distribution."""

import math
from collections.abc import Callable
from functools import partial
from statistics import NormalDist
from typing import Annotated, Literal

from gamecore.classroom.marking.typed_answers import AnswerError, Kind, read_answer
from gamecore.core.annotation_checks import ExactProbability
from gamecore.core.errors import GameError
from gamecore.core.language import _
from gamecore.core.numbers import Value, decimal, field, significant
from gamecore.drawing.charts import count_bars
from gamecore.drawing.markup import tag
from gamecore.drawing.prose import prose, sentence
from gamecore.drawing.typeset import table
from gamecore.probability.distribution import as_meant
from gamecore.ui.figures.normal_curve import Deviation, Mean, bell_curve
from gamecore.ui.figures.significance import binomial_bars, binomial_total
from gamecore.ui.figures.view import Shown, View, redrawn
from gamecore.ui.kit.widgets import set_visible

Read = Callable[[str], float]
BETWEEN = "P(a ≤ X ≤ b)"
ALLOWED: dict[str, tuple[Kind, float, float]] = {
    "n": ("count", 1, 10_000),
    "p": ("chance", 0, 1),
    "P": ("chance", 1e-100, 1 - 1e-10),
    "σ": ("number", 1e-6, 1e9),
}
SOUGHT = {
    "binomial": ("P(X ≤ k)", "P(X = k)", "P(X ≥ k)", BETWEEN),
    "normal": ("P(X ≤ x)", "P(X ≥ x)", BETWEEN, "P(X ≤ ?) = P", "P(X ≥ ?) = P"),
}


@redrawn
def calculator(
    view: View,
    kind: Literal["binomial", "normal"] | None = None,
    *,
    tries: Annotated[int, 1, 10_000] = 20,
    chance: ExactProbability = 0.5,
    mean: Mean = 0,
    sd: Deviation = 1,
) -> Shown:
    """Probabilities from typed numbers, and for the normal distribution the way back too."""
    kinds = {"binomial": _("binomial"), "normal": _("normal")}
    chosen: str = kind or view.menu(_("Distribution"), kinds, "binomial", kinds.__getitem__)
    options = [(_worded(each), each) for each in SOUGHT[chosen]]
    menu = view.control(lambda: view.panel.dropdown(_("Find"), options, options[0][1], view.redraw))
    view.panel.offer(menu, options)
    sought, k = menu.value, math.floor(tries * chance)
    a, b = (mean - sd, mean + sd) if kind == "normal" else (max(0, k - 2), min(tries, k + 2))
    starts = {"n": tries, "p": chance, "μ": mean, "σ": sd, "k": k, "x": mean + sd, "a": a, "b": b}
    wanted = ("np" if chosen == "binomial" else "μσ") + ("ab" if sought == BETWEEN else "")
    wanted += "P" if "?" in sought else sought[-2] * (sought != BETWEEN)
    boxes = {}
    for name, start in (starts | {"P": 0.9}).items():
        boxes[name] = view.control(partial(number_box, view, f"{name} =", start), below=name == "n")
        set_visible(boxes[name], name in wanted)

    def read(name: str) -> float:
        if chosen == "binomial" and name in "kab":
            return typed_number(name, boxes[name].value, "count", 0, read("n"))
        return typed_number(name, boxes[name].value, *ALLOWED.get(name, ("number", -1e9, 1e9)))

    try:
        if sought == BETWEEN and read("a") > read("b"):
            raise GameError(_("a must not be greater than b. Swap them."))
        return (_binomial if chosen == "binomial" else _normal)(sought, read)
    except GameError as error:  # In place of the last result, which would now mislead.
        return None, tag("p", str(error), class_="gc-feedback gc-wrong")


def _worded(sought: str) -> str:
    known = sought.partition(" =")[0].replace("?", "x")
    return _("x, if you know {probability}", probability=known) if "?" in sought else sought


def number_box(view: View, label: str, start: Value | None) -> object:
    box = view.panel.text_box(label, view.redraw)
    if start is not None:
        exact = as_meant(start)
        is_plain = 10**9 % exact.denominator == 0 or exact.denominator > 1_000
        with view.panel.quietly():
            box.value = field(float(start), ".12g") if is_plain else str(exact)
    return box.add_class("gc-short")


def typed_number(name: str, typed: str, kind: Kind, low: float, high: float) -> float:
    """What a box holds, or else advice as a `GameError`."""
    try:
        if low <= (value := read_answer(typed, kind).value) <= high:
            return float(value)
    except AnswerError as error:
        if error.verdict == "ambiguous":
            raise GameError(f"{name}: {error}") from None
    advice = {
        "count": _("For {name}, type a whole number from {low} to {high}."),
        "chance": _("For {name}, type a probability between 0 and 1, like 0.35 or 1/6."),
        "number": _("For {name}, type a number above 0, like 2.5.")
        if low > 0
        else _("For {name}, type a number, like 170 or −2.5."),
    }
    raise GameError(advice[kind].format(name=name, low=decimal(low), high=decimal(high)))


def _binomial(sought: str, read: Read) -> Shown:
    n, p = int(read("n")), read("p")
    a, b = (int(read(name)) for name in ("ab" if sought == BETWEEN else "kk"))
    lit = range(0 if sought == "P(X ≤ k)" else a, 1 + (n if sought == "P(X ≥ k)" else b))
    event = sought.replace("k", "a").replace("a", decimal(a)).replace("b", decimal(b))
    result = f"> {event} ≈ **{significant(binomial_total(lit, n, p))}**"
    spread = f"μ ≈ {significant(n * p)}; σ ≈ {significant(math.sqrt(n * p * (1 - p)))}"
    rows = (
        (decimal(k), *(sentence(significant(binomial_total(tail, n, p), 4)) for tail in tails))
        for k in range(max(0, b - 2), min(n, b + 2) + 1)
        for tails in [(range(k + 1), range(k, n + 1))]
    )
    bars = binomial_bars(n, p, *((a / n, b / n) if n <= 200 else ()))
    words = _("A binomial distribution, shaded for {event}.", event=event)
    picture = count_bars(bars, lit, "X", _("Probability")).svg(words)
    return picture, (prose(result, spread), table(("k", "P(X ≤ k)", "P(X ≥ k)"), rows))


def _normal(sought: str, read: Read) -> Shown:
    bell, is_below = NormalDist(read("μ"), read("σ")), "X ≤" in sought
    if sought == BETWEEN:
        ends = [read("a"), read("b")]
    elif "?" in sought:
        ends = [bell.mean + (1 if is_below else -1) * bell.stdev * NormalDist().inv_cdf(read("P"))]
    else:
        ends = [read("x")]
    low, high = ends if ends[1:] else (-math.inf, *ends) if is_below else (*ends, math.inf)
    first, last = (bell.zscore(end) / math.sqrt(2) for end in (low, high))
    first, last = (first, last) if first > 0 else (-last, -first)  # So a far tail keeps its digits.
    area = significant((math.erfc(first) - math.erfc(last)) / 2)
    if "?" in sought:
        result = f"> P(X {sought[4]} x) ≈ {area}\n> x ≈ **{significant(round(ends[0], 12))}**"
    else:
        a, b = decimal(ends[0], 9), decimal(ends[-1], 9)
        event = sought.replace("x", a).replace("a", a).replace("b", b)
        result = f"> {event} ≈ **{area}**"
    scores = "; ".join(f"z ≈ {decimal(bell.zscore(end), 4)}" for end in ends)
    return bell_curve(bell.mean, bell.stdev, "X", (low, high)), prose(result, scores)
