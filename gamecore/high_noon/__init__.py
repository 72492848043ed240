"""High Noon: flick a die at your opponents' towers."""

from gamecore.core.public_calls import check_exports
from gamecore.high_noon.advice import best_flick, best_length, flick_win_chance
from gamecore.high_noon.bots import AimAt, RandomBot
from gamecore.high_noon.dead_heats import dead_heat_chance
from gamecore.high_noon.flick import Shooter
from gamecore.high_noon.game import Game
from gamecore.high_noon.odds import aim_chance, hit_chance, next_states, shooter_hitting
from gamecore.high_noon.practice import aim_errors, allowed_error, practice_shots
from gamecore.high_noon.rules import Flick, Rules, State, legal_actions
from gamecore.high_noon.simulate import simulate_games
from gamecore.high_noon.towers import hits_to_eliminate, mean_turns_to_eliminate, out_within
from gamecore.high_noon.winning import shootout, win_chances

__all__ = [
    "AimAt",
    "Flick",
    "Game",
    "RandomBot",
    "Rules",
    "Shooter",
    "State",
    "aim_chance",
    "aim_errors",
    "allowed_error",
    "best_flick",
    "best_length",
    "dead_heat_chance",
    "flick_win_chance",
    "hit_chance",
    "hits_to_eliminate",
    "legal_actions",
    "mean_turns_to_eliminate",
    "next_states",
    "out_within",
    "practice_shots",
    "shooter_hitting",
    "shootout",
    "simulate_games",
    "win_chances",
]
check_exports(__name__)
