"""What a teacher can expect of a lesson's pooled experiment."""

import math
from fractions import Fraction

from gamecore.classroom import Setup
from gamecore.classroom.funnel import chance_band
from gamecore.drawing.markup import Child
from gamecore.drawing.numbers import percent
from gamecore.drawing.typeset import chance
from gamecore.estimate import proportion

PUPILS = 30
HALF = Fraction(1, 2)


def expectations(setup: Setup) -> dict[str, Child]:
    """The bands of one pupil and of a class: round the exact chance, or else round one half."""
    exact, tries = setup.exact(), setup.experiment.usual_tries
    centre = HALF if exact is None else exact
    low, high = chance_band(float(centre), tries)
    class_low, class_high = chance_band(float(centre), PUPILS * tries)
    return {
        "exact": chance(centre),
        "tries": tries,
        "pupils": PUPILS,
        "low": percent(low, 0),
        "high": percent(high, 0),
        "class_low": percent(class_low, 0),
        "class_high": percent(class_high, 0),
    }


def chance_to_rule_out(setup: Setup, rival: Fraction = HALF) -> float:
    """That the 95% interval of a whole class leaves out the rival value."""
    p, n = float(setup.exact() or HALF), PUPILS * setup.experiment.usual_tries

    def binomial(k: int) -> float:
        orders = math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)
        return math.exp(orders + k * math.log(p) + (n - k) * math.log(1 - p))

    intervals = ((k, proportion(k, n)) for k in range(n + 1))
    return sum(binomial(k) for k, seen in intervals if not seen.low <= float(rival) <= seen.high)
