"""High Noon: flick a die at your opponents' towers."""

from gamecore.high_noon.bots import AimAt, RandomBot
from gamecore.high_noon.flick import Shooter
from gamecore.high_noon.game import Game
from gamecore.high_noon.odds import hit_chance
from gamecore.high_noon.rules import Flick, Rules, State

__all__ = ["AimAt", "Flick", "Game", "RandomBot", "Rules", "Shooter", "State", "hit_chance"]
