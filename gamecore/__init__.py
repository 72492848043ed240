"""Engines and mathematics for three tabletop games. The widgets are in `gamecore.ui`."""

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.binomial import binomial_at_most, binomial_chance, rejects_up_to
from gamecore.choose_language import use_language
from gamecore.counting import without_replacement
from gamecore.distribution import Distribution
from gamecore.errors import GameError
from gamecore.estimate import Estimate
from gamecore.exercise import Exercise
from gamecore.exports import check_exports
from gamecore.league import tournament
from gamecore.summary import Summary, summarise, usual_quartiles

__all__ = [
    "Distribution",
    "Estimate",
    "Exercise",
    "GameError",
    "Summary",
    "binomial_at_most",
    "binomial_chance",
    "chipsy_king",
    "high_noon",
    "rejects_up_to",
    "run_for_it",
    "summarise",
    "tournament",
    "use_language",
    "usual_quartiles",
    "without_replacement",
]
check_exports(__name__)
