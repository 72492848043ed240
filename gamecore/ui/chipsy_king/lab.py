"""The questions of Chipsy King's lab."""

import random
from collections import Counter
from collections.abc import Sequence

import ipywidgets

from gamecore.chipsy_king import GreedyBot, RandomBot, landing_chances, simulate_games
from gamecore.chipsy_king.board import SIZE, SQUARES
from gamecore.chipsy_king.lone_piece import moves_by_face
from gamecore.chipsy_king.rules import Rules
from gamecore.markup import Child
from gamecore.results import Results
from gamecore.ui.chipsy_king import text
from gamecore.ui.panel import Action
from gamecore.ui.table.lab import Bars, Progress, Question, WhoWins
from gamecore.ui.typeset import chance, fill


class Landing(Question[Rules]):
    title = text.LANDING_QUESTION
    across = text.LANDING_SQUARE
    uses_rules = False

    def controls(self, changed: Action) -> list[ipywidgets.Widget]:
        self._file = self.panel.slider(text.FILE, 1, 1, SIZE, changed)
        self._rank = self.panel.slider(text.RANK, 1, 1, SIZE, changed)
        return [self._file, self._rank]

    def set_up(self, rules: Rules) -> Bars:
        self._square = SQUARES[(self._rank.value - 1) * SIZE + self._file.value - 1]
        self._landings = landing_chances(self._square)
        chances = self._landings.values()
        most, least = chance(max(chances)), chance(min(chances))
        comment = fill(text.LANDING_COMMENT, square=self._square, most=most, least=least)
        return Bars(list(self._landings), list(map(float, chances)), comment)

    def play(self, rules: Rules, n: int, seed: int, progress: Progress) -> Sequence[int]:
        luck, faces = random.Random(seed), moves_by_face(self._square)
        landed = Counter(luck.choice(luck.choice(faces).moves) for _ in range(n))
        return [landed[square] for square in self._landings]


class Contest(WhoWins[Rules]):
    always_one_winner = False

    def controls(self, changed: Action) -> list[ipywidgets.Widget]:
        kinds = [(GreedyBot, GreedyBot), (GreedyBot, RandomBot), (RandomBot, RandomBot)]
        choices = list(zip(text.MATCH_UPS, kinds, strict=True))
        self._bots = self.panel.dropdown(text.BOTS, choices, kinds[0], changed)
        return [self._bots]

    def chances(self, rules: Rules) -> tuple[None, Child]:
        return None, text.NO_EXACT

    def games(self, rules: Rules, n: int, seed: int, progress: Progress) -> Results:
        first, rest = self._bots.value
        bots = [first(), *[rest()] * (rules.players - 1)]
        return simulate_games(rules, bots, n, seed=seed, first=0, progress=progress)


QUESTIONS = (Landing, Contest)
