"""The studies of Chipsy King's lab."""

from collections.abc import Sequence

import ipywidgets

from gamecore.chipsy_king import GreedyBot, RandomBot, landing_chances
from gamecore.chipsy_king.board import SIZE, SQUARES
from gamecore.chipsy_king.lone_piece import simulate_landings
from gamecore.chipsy_king.rules import Rules
from gamecore.core.language import N_, _, pgettext
from gamecore.drawing.markup import Child
from gamecore.drawing.typeset import chance, fill
from gamecore.simulation.bulk import Progress
from gamecore.simulation.referee import Bot
from gamecore.ui.games.study import Bars, Study, WhoWins
from gamecore.ui.kit.panel import Action


class Landing(Study[Rules]):
    title = N_("Where does a lone piece land?")
    across = N_("Landing square")
    uses_rules = False

    def controls(self, changed: Action) -> list[ipywidgets.Widget]:
        self._file = self.panel.slider(_("Column (1 is a, 8 is h)"), 1, 1, SIZE, changed)
        self._rank = self.panel.slider(pgettext("board", "Row"), 1, 1, SIZE, changed)
        return [self._file, self._rank]

    def set_up(self, rules: Rules) -> Bars:
        self._square = SQUARES[(self._rank.value - 1) * SIZE + self._file.value - 1]
        self._landings = landing_chances(self._square)
        chances = self._landings.values()
        comment = fill(
            _(
                "A lone piece on {square} rolls, and picks one of its moves at random. Its "
                "likeliest landing has a chance of {most}, and its least likely {least}."
            ),
            square=self._square,
            most=chance(max(chances)),
            least=chance(min(chances)),
        )
        return Bars(list(self._landings), list(map(float, chances)), comment)

    def play(self, rules: Rules, n: int, seed: int, progress: Progress) -> Sequence[int]:
        landed = simulate_landings(self._square, n, seed)
        return [landed[square] for square in self._landings]


class Contest(WhoWins[Rules]):
    always_one_winner = False

    def controls(self, changed: Action) -> list[ipywidgets.Widget]:
        choices = [
            (_("All greedy"), (GreedyBot, GreedyBot)),
            (_("Player 1 greedy, the rest guess"), (GreedyBot, RandomBot)),
            (_("All guess"), (RandomBot, RandomBot)),
        ]
        self._bots = self.panel.dropdown(_("Bots"), choices, choices[0][1], changed)
        return [self._bots]

    def chances(self, rules: Rules) -> tuple[None, Child]:
        return None, _(
            "This game has far too many positions to count, so there are no exact bars. Playing "
            "many games is the way to find out."
        )

    def bots(self, rules: Rules) -> Sequence[Bot]:
        first, rest = self._bots.value
        return [first(), *[rest()] * (rules.players - 1)]


STUDIES = (Landing, Contest)
