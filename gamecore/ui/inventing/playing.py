"""Playing an invented game by hand, and finding out whether it is fair."""

from fractions import Fraction
from functools import lru_cache, partial

from gamecore.classroom.inventions.invention import Invention
from gamecore.classroom.inventions.plays import (
    GUESSES,
    MOST_BY_HAND,
    Plays,
    exact_answer,
    in_points,
    mean_gain,
    results_table,
)
from gamecore.classroom.inventions.wording import points
from gamecore.core.language import _
from gamecore.core.numbers import decimal
from gamecore.drawing.device_pictures import devices_at_rest, devices_in_use
from gamecore.drawing.markup import Child, tag
from gamecore.drawing.outcomes import outcome_row
from gamecore.drawing.prose import heading, prose
from gamecore.drawing.typeset import fill, note
from gamecore.probability.experiment import Outcome, path_to
from gamecore.ui.inventing.shelf import Shelf
from gamecore.ui.kit.panel import Action, Panel
from gamecore.ui.kit.widgets import Box, Html, column, row, set_visible

LONG_RUN = 10_000


class _Table(Box):
    """`changed` saves the shelf, and has `draw` called."""

    def __init__(self, panel: Panel, changed: Action) -> None:
        super().__init__(style="gc-column")
        self._panel, self._changed, self._stage = panel, changed, Html(style="gc-wide")
        self._on_stage: object = None

    def draw(self, shelf: Shelf, game: Invention) -> None:
        self._shelf, self._game = shelf, game
        if self._on_stage != game:
            self._on_stage, self._has_run = game, False
            self._stage.set(devices_at_rest(game.experiment))

    def _run(self, count: int) -> tuple[Plays, list[Outcome]]:
        game, luck = self._game, self._panel.luck
        outcomes, plays = (
            game.experiment.sample(count, luck.getrandbits(64)),
            self._shelf.playing(game),
        )
        plays.add(game, outcomes)
        self._has_run = True
        if count == 1:
            pays = game.payouts[game.place(outcomes[0])]
            said = _("The bank pays {points}.", points=points(pays)) if pays else _("No prize.")
            style = f"--gc-turn:{len(outcomes[0]) - 1}"
            verdict = tag(
                "p", tag("b", said), class_="gc-outcome-said gc-big", style=style, role="status"
            )
            self._stage.set(devices_in_use(path_to(game.experiment, outcomes[0]), luck), verdict)
        else:
            some = (
                note(_("The first {count} of them:", count=MOST_BY_HAND))
                if count > MOST_BY_HAND
                else None
            )
            self._stage.set(
                some, tag("div", map(self._token, outcomes[:MOST_BY_HAND]), class_="gc-tries")
            )
        return plays, outcomes

    def _token(self, outcome: Outcome) -> Child:
        pays = self._game.payouts[self._game.place(outcome)]
        drawn = outcome_row(path_to(self._game.experiment, outcome))
        return tag(
            "div", drawn, tag("span", f"→ {pays}"), class_="gc-try gc-success" if pays else "gc-try"
        )


class ByHand(_Table):
    def __init__(self, panel: Panel, changed: Action) -> None:
        super().__init__(panel, changed)
        opponents = [(_("the bank"), "bank"), (_("a friend"), "friend")]
        self._opponent = panel.dropdown(_("Play against"), opponents, "bank", changed)
        sides = [(_("Player {number}", number=seat + 1), seat) for seat in (0, 1)]
        self._bank = panel.dropdown(_("The bank is"), sides, 1, changed)
        self._score, self._delay = Html(style="gc-card gc-half"), 0
        play = panel.button(_("Play once"), self._play, style="gc-primary gc-move")
        self.children = [
            row(play, self._opponent, self._bank),
            row(self._stage, self._score, style="gc-top"),
        ]

    def draw(self, shelf: Shelf, game: Invention) -> None:
        super().draw(shelf, game)
        with_friend = self._opponent.value == "friend"
        lead = shelf.plays_of(game).leads.get(self._opponent.value, 0)
        names = (
            [_("Player {number}", number=n) for n in (1, 2)]
            if with_friend
            else [_("You"), _("The bank")]
        )
        lines = (
            tag(
                "p",
                _("{label}: {value}", label=name, value=""),
                tag("b", "+" * (score > 0), decimal(score)),
                class_="gc-big",
            )
            for name, score in zip(names, (lead, -lead), strict=True)
        )
        fair = note(_("One of you is the bank, and pays the prizes. Which side would you pick?"))
        # It waits for the devices, or it would give the outcome away.
        so_far = results_table(
            game, shelf.plays_of(game).pooled, (), _("Your single plays and short runs")
        )
        score = tag(
            "div", lines, so_far, class_="gc-outcome-said", style=f"--gc-turn:{self._delay}"
        )
        self._score.set(heading(_("Points won and lost")), score, fair if with_friend else None)
        set_visible(self._bank, with_friend)

    def _play(self) -> None:
        plays, (outcome,) = self._run(1)
        gain, opponent = (
            self._game.payouts[self._game.place(outcome)] - self._game.stake,
            self._opponent.value,
        )
        is_bank = opponent == "friend" and self._bank.value == 0
        plays.leads[opponent] = plays.leads.get(opponent, 0) + (-gain if is_bank else gain)
        self._delay = len(outcome) - 1
        self._changed()


class Fairness(_Table):
    """The runs wait for a guess, and so does the exact answer."""

    def __init__(self, panel: Panel, changed: Action) -> None:
        super().__init__(panel, changed)
        fair = _(
            "A game is **fair** if neither side gains in the long run. What do you think "
            "of this one?"
        )
        guesses = (
            panel.button(_(GUESSES[name]), partial(self._guess, name), style="gc-once")
            for name in GUESSES
        )
        self._asking = column(Html(prose(fair), style="gc-big"), row(*guesses))
        runs = {1: _("Run it once"), 10: _("Run it 10 times"), LONG_RUN: _("Run it 10,000 times")}
        buttons = (panel.button(words, partial(self._run_and_save, n)) for n, words in runs.items())
        self._reveal = panel.button(
            _("Show the exact answer"), self._show_exact, style="gc-primary gc-once"
        )
        self._guessed, self._results, self._verdict = (
            Html(),
            Html(style="gc-card gc-half", live=True),
            Html(style="gc-card gc-truth gc-big", live=True),
        )
        self._picture, self._working = Html(style="gc-wide"), Html(style="gc-card gc-half")
        self._running = column(
            self._guessed,
            row(*buttons, self._reveal),
            row(self._stage, self._results, style="gc-top"),
            self._verdict,
            row(self._picture, self._working, style="gc-top"),
        )
        self._exact = lru_cache(1)(exact_answer)
        self.children = [self._asking, self._running]

    def draw(self, shelf: Shelf, game: Invention) -> None:
        super().draw(shelf, game)
        plays = shelf.plays_of(game)
        chances, picture, working = self._exact(game) if plays.revealed else ([], None, None)
        set_visible(self._asking, not plays.guess)
        set_visible(self._running, bool(plays.guess))
        set_visible(self._reveal, not plays.revealed)
        self._guessed.set(
            plays.guess and fill(_("Your guess: **{guess}**"), guess=_(GUESSES[plays.guess]))
        )
        set_visible(self._stage, self._has_run)
        self._results.set(
            results_table(game, plays.in_long_runs, chances, _("Your long runs")),
            results_table(game, plays.pooled, chances, _("Your single plays and short runs")),
        )
        self._verdict.set(_verdict(mean_gain(game, chances), plays.guess) if chances else None)
        self._picture.set(picture)
        self._working.set(working)

    def _guess(self, name: str) -> None:
        plays = self._shelf.playing(self._game)
        plays.guess = plays.guess or name
        self._changed()

    def _run_and_save(self, count: int) -> None:
        self._run(count)
        self._changed()

    def _show_exact(self) -> None:
        self._exact(self._game)  # It may be past the limit.
        self._shelf.playing(self._game).revealed = True
        self._changed()


def _verdict(gain: Fraction, guess: str) -> Child:
    truth = "player" if gain > 0 else "bank" if gain else "fair"
    said = {
        "player": _(
            "**It favours the player.** The points that the player wins in a play, on "
            "average: {gain}."
        ),
        "bank": _(
            "**It favours the bank.** The points that the player loses in a play, on "
            "average: {gain}."
        ),
        "fair": _("**It is fair.** On average, the prizes pay the stake back exactly."),
    }[truth]
    right = (
        _("✓ Your guess was right.")
        if guess == truth
        else _("You guessed otherwise. See why below.")
    )
    return prose(said.format(gain=in_points(abs(gain))), right)
