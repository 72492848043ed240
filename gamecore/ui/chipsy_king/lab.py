"""The questions of Chipsy King's lab."""

import random
from collections import Counter
from collections.abc import Sequence

import ipywidgets

from gamecore.chipsy_king import GreedyBot, RandomBot, landing_chances, simulate_games
from gamecore.chipsy_king.board import SIZE, SQUARES
from gamecore.chipsy_king.lone_piece import moves_by_face
from gamecore.chipsy_king.rules import Rules
from gamecore.drawing.markup import Child
from gamecore.drawing.typeset import chance, fill
from gamecore.language import _
from gamecore.results import Results
from gamecore.ui.kit.panel import Action
from gamecore.ui.table.lab import Bars, Progress, Question, WhoWins


class Landing(Question[Rules]):
    title = _("Where does a lone piece land?")
    across = _("Landing square")
    uses_rules = False

    def controls(self, changed: Action) -> list[ipywidgets.Widget]:
        self._file = self.panel.slider(_("Column (1 is a, 8 is h)"), 1, 1, SIZE, changed)
        self._rank = self.panel.slider(_("Row"), 1, 1, SIZE, changed)
        return [self._file, self._rank]

    def set_up(self, rules: Rules) -> Bars:
        self._square = SQUARES[(self._rank.value - 1) * SIZE + self._file.value - 1]
        self._landings = landing_chances(self._square)
        chances = self._landings.values()
        most, least = chance(max(chances)), chance(min(chances))
        comment = fill(
            _(
                "A lone piece on {square} rolls, and picks one of its moves at random. Its "
                "likeliest landing has a chance of {most}, and its least likely {least}."
            ),
            square=self._square,
            most=most,
            least=least,
        )
        return Bars(list(self._landings), list(map(float, chances)), comment)

    def play(self, rules: Rules, n: int, seed: int, progress: Progress) -> Sequence[int]:
        luck, faces = random.Random(seed), moves_by_face(self._square)
        landed = Counter(luck.choice(luck.choice(faces).moves) for __ in range(n))
        return [landed[square] for square in self._landings]


class Contest(WhoWins[Rules]):
    always_one_winner = False

    def controls(self, changed: Action) -> list[ipywidgets.Widget]:
        kinds = [(GreedyBot, GreedyBot), (GreedyBot, RandomBot), (RandomBot, RandomBot)]
        choices = list(
            zip(
                (_("All greedy"), _("Player 1 greedy, the rest guess"), _("All guess")),
                kinds,
                strict=True,
            )
        )
        self._bots = self.panel.dropdown(_("Bots"), choices, kinds[0], changed)
        return [self._bots]

    def chances(self, rules: Rules) -> tuple[None, Child]:
        return None, _(
            "This game has far too many positions to count, so there are no exact bars. Playing "
            "many games is the way to find out."
        )

    def games(self, rules: Rules, n: int, seed: int, progress: Progress) -> Results:
        first, rest = self._bots.value
        bots = [first(), *[rest()] * (rules.players - 1)]
        return simulate_games(rules, bots, n, seed=seed, first=0, progress=progress)


QUESTIONS = (Landing, Contest)
