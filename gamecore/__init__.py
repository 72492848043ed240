"""Engines and mathematics for three tabletop games. The widgets are in `gamecore.ui`."""

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.coding.exercise import Exercise
from gamecore.coding.tournament import tournament
from gamecore.core.choose_language import use_language
from gamecore.core.errors import GameError
from gamecore.core.public_calls import check_exports
from gamecore.drawing import device_pictures, positions, values  # noqa: F401 (They register their pictures.)
from gamecore.probability.binomial import (
    binomial_at_most,
    binomial_chance,
    critical_region,
    p_value,
    rejects_up_to,
)
from gamecore.probability.counting import without_replacement
from gamecore.probability.devices import Bag, Coin, Die, Spinner
from gamecore.probability.distribution import Distribution
from gamecore.probability.estimate import Estimate
from gamecore.probability.experiment import Experiment
from gamecore.probability.summary import Summary, summarise, usual_quartiles

__all__ = [
    "Bag",
    "Coin",
    "Die",
    "Distribution",
    "Estimate",
    "Exercise",
    "Experiment",
    "GameError",
    "Spinner",
    "Summary",
    "binomial_at_most",
    "binomial_chance",
    "chipsy_king",
    "critical_region",
    "high_noon",
    "p_value",
    "rejects_up_to",
    "run_for_it",
    "summarise",
    "tournament",
    "use_language",
    "usual_quartiles",
    "without_replacement",
]
check_exports(__name__)
