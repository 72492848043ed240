"""The panel that every game is played in: rules, picture, moves, odds, coach, log and options."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain
from typing import Any

from gamecore.core.errors import GameError
from gamecore.core.language import _
from gamecore.drawing.markup import Child, tag
from gamecore.drawing.typeset import note
from gamecore.simulation.game import BOT_TURN_CAP, AnyGame, AnyRules
from gamecore.simulation.referee import Bot
from gamecore.ui.games import art
from gamecore.ui.games.links import leave_link, query_for, sharing
from gamecore.ui.games.match import BOT_PAUSE, FAST_BOT_PAUSE, Match
from gamecore.ui.games.review import Reviewer
from gamecore.ui.games.saved_games import game_data, game_from
from gamecore.ui.games.score import scoreboard
from gamecore.ui.games.seats import SeatControls, checked_seats
from gamecore.ui.games.view import Advice, AnyView
from gamecore.ui.kit.canvas import Board
from gamecore.ui.kit.notebook_cell import in_app
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.pen import Pen
from gamecore.ui.kit.widgets import Html, column, row, set_visible
from gamecore.ui.session.autosave import Autosave, Data
from gamecore.ui.session.page_session import page_session
from gamecore.ui.session.pupil_prompt import add_pupil_prompt

LOGGED_EVENTS = 60


class GamePanel(Panel):
    def __init__(
        self,
        kind: type[AnyView],
        rules: AnyRules,
        *,
        seats: Sequence[str | Bot] | None = None,
        seed: int | None = None,
        rolls: Iterable[int] | None = None,
        first: int | None = None,
        coach: bool = False,
        odds: bool = True,
        within: str = "",
        linked: AnyRules | None = None,
    ) -> None:
        """`within` names the place of a game that is part of another panel.

        `linked` are the rules that the page's link asks for. They win over `rules` and kept ones.
        """
        self._usual, self._linked, rules = rules, linked, linked or rules
        given, scripted = checked_seats(seats, rules), (seed, rolls) != (None, None)
        seed = secrets.randbits(64) if seed is None else seed
        game = kind.game(rules, seed=seed, rolls=rolls, first=first)
        super().__init__(kind.title(), style="gc-table")
        self.nested = bool(within)
        self._autosave: Autosave | None = None
        self._match: Match[Any, Any, Any] = Match(self, game, seed)
        self._settings = kind.settings(self, rules, lambda: self._offer(new_dice=False))
        self._seats = SeatControls(self, given, kind.bots(), seed, self._reseat)
        self._match.seats = self._seats.read(rules.players)
        self._view = kind(self, self._match, odds)
        self._explained: object = None
        self._reviewed: object = None
        self._reviewer: Reviewer | None = None
        self._review_timer = self.timer()
        self._lay_out(coach and odds)
        self._match.seconds_for = self._seconds
        self._match.bot_pause = self._bot_pause
        self._match.on_change = self._refresh
        self._match.on_frame = self._board.redraw
        self.on_wake.append(self._follow_motion_preference)
        self._refresh()
        if not scripted:  # Those are demonstrations, which begin at their beginning.
            people = [isinstance(seat, str) and seat for seat in given]
            self._keep(lambda rules: kind.kept_name("game", within, rules, people, first))

    @property
    def game(self) -> AnyGame:
        """The game on the table, to look at from another cell."""
        return self._match.game

    def _keep(self, name_for: Callable[[AnyRules], str]) -> None:
        """A page has one table, whatever link leads to it. Store 1 also has a table per link."""
        name = plain = name_for(self._usual)
        if (here := page_session()) and not self.nested:
            add_pupil_prompt(self, "bottom")
            name = here.own_name(name, self)
        formerly = name.replace(plain, name_for(self._linked)) if self._linked else ""
        greet = self._obey_link if self._linked else None
        self._autosave = Autosave(
            self, name, self._dump, self._load, greet=greet, formerly=formerly
        )
        self.guard(self._autosave.follow, by_user=False)()

    def _obey_link(self) -> None:
        if self._linked != self._match.rules:
            self._settings.write(self._linked)
            self._offer(new_dice=False)

    def _dump(self) -> Data:
        switches = {name: box.value for name, box in self._switches.items()}
        parts = {"settings": self._settings.dump(), "seats": self._seats.dump()}
        games = self._match.dump(partial(game_data, self._view))
        return {**games, **parts, "switches": switches, "motion": self._motion_chosen}

    def _load(self, data: Data) -> None:
        self._match.load(data, partial(game_from, self._view))
        self._settings.load(data["settings"])
        self._seats.load(data["seats"])
        with self.quietly():
            for name, box in self._switches.items():
                box.value = data["switches"].get(name, False)
        self._motion_chosen = data.get("motion", False)
        self._match.seats = self._seats.read(self._settings.rules.players)
        self._match.run_bots(False)

    def _lay_out(self, coach: bool) -> None:
        match, view = self._match, self._view
        self._status = Html(style="gc-status", live=True)
        self._board = Board(self, art.SIZE, self._paint, view.pointer)
        self._go_on = self.button("", lambda: match.run_bots(True), style="gc-primary gc-move")
        self._pause = self.button(_("Pause"), lambda: match.run_bots(False), style="gc-move")
        self._choice = row(
            self.button(
                _("Back to my game"), lambda: self._choose(True), style="gc-primary gc-move"
            ),
            self.button(_("Start the new game"), lambda: self._choose(False)),
        )
        self._rules = Html(style="gc-card gc-rules")
        self._final_score, self._score = Html(style="gc-score"), Html(style="gc-score")
        rematch = self.button(_("Rematch"), self._new_game, style="gc-primary gc-big gc-move")
        self._ending = row(self._final_score, rematch, style="gc-ending")
        self._undo = self.button(_("Undo"), match.undo)
        self._coach = self.checkbox(_("Coach"), coach, self._refresh)
        self._animation = self.checkbox(_("Animation"), True, self._choose_motion)
        self._motion_chosen = False
        self._fast = self.checkbox(_("Fast bots"), False, self._refresh)
        switches = {"coach": self._coach, "animation": self._animation, "fast": self._fast}
        self._switches: dict[str, Any] = {**switches, **view.switches}
        self._odds, self._verdict, self._working = Html(), Html(live=True), Html()
        self._details = Html(style="gc-details")
        self._every_move = self.fold(_("Every move in numbers"), self._details)
        self._odds_card = column(self._odds, self._every_move, style="gc-card gc-odds")
        self._why = self.fold(_("Why?"), self._working)
        self._coach_card = column(self._verdict, self._why, style="gc-card gc-coach")
        self._log = Html(style="gc-log")
        for part in (self._coach, self._coach_card, self._odds_card):
            set_visible(part, view.show_odds)
        new_game = self.button(_("New game"), self._new_game)
        moves = row(
            view.moves, self._go_on, self._pause, self._choice, self._ending, style="gc-moves"
        )
        tools = row(self._undo, new_game, self._coach)
        cards = self._coach_card, self._odds_card
        side = column(tools, self._score, *cards, self._log, style="gc-side")
        more = row(*self._settings.more, *view.switches.values(), self._animation, self._fast)
        folds = self.fold(_("Who plays"), self._seats.widget), self.fold(_("More options"), more)
        self._link = Html()
        self._sharing = self.fold(_("Share these settings"), self._link, toggled=self._update_link)
        set_visible(self._sharing, in_app() and not self.nested)
        options = row(*self._settings.main), self.notice, row(*folds, self._sharing, style="gc-top")
        play = column(self._board, moves, *options, style="gc-play")
        rules = self.fold(_("How to play"), self._rules)
        self.show(rules, self._status, row(play, side, style="gc-top"))

    def _new_game(self) -> None:
        self._offer(new_dice=True)

    def _offer(self, *, new_dice: bool) -> None:
        self._match.seats = self._seats.read(self._settings.rules.players)
        self._match.offer(self._settings.rules, new_dice=new_dice)
        leave_link(self, self._match.rules, self._linked)

    def _choose(self, keep: bool) -> None:
        if keep and self._match.kept:
            self._settings.write(self._match.kept.rules)
            self._match.seats = self._seats.read(self._settings.rules.players)
        self._match.choose(keep=keep)
        leave_link(self, self._match.rules, self._linked)

    def _reseat(self) -> None:
        match, players = self._match, [seat.bot for seat in self._match.seats]
        match.seats = self._seats.read(match.rules.players)
        if players == [seat.bot for seat in match.seats]:
            self._refresh()  # Only a name is new, so play goes on.
        else:
            match.run_bots(False)

    def _bot_pause(self) -> float:
        return FAST_BOT_PAUSE if self._fast.value else BOT_PAUSE

    def _seconds(self, event: object) -> float:
        hurried = self._fast.value and self._match.seats[self.game.states[-2].seat].bot
        return self._view.seconds(event) if self._animation.value and not hurried else 0

    def _choose_motion(self) -> None:
        self._motion_chosen = True
        self._match.carry_on()

    def _follow_motion_preference(self) -> None:
        if self.prefers_calm and not (self._motion_chosen or self.game.history):
            with self.quietly():  # It is no work of the pupil's, so nothing is saved.
                self._animation.value = False

    def _paint(self, pen: Pen) -> None:
        self._view.paint(pen)
        if self._match.state.winners:
            art.banner(pen, self._result(), self._match.state.winners)

    def _refresh(self) -> None:
        match, view = self._match, self._view
        if self._autosave:
            self._autosave.save()
        self._board.redraw()
        self._board.describe(view.description(), view.handle())
        entries = self._entries()
        latest = match.remark or " ".join(
            entries[-1] if self.game.history else chain(*entries[-2:])
        )
        if match.kept and match.kept.state.winners:
            latest = _("Your finished game is kept for you, with its review.")
        elif match.kept:
            latest = _("Your game is not over, so it is kept for you.")
        elif match.animating:
            latest = ""
        colour = art.SEAT_COLOURS[(match.state.winners or (match.state.seat,))[0]]
        lines = tag("p", latest), tag("p", tag("b", self._prompt()))
        self._status.set(tag("div", lines, style=f"border-color:{colour}"))
        self._update_buttons()
        self._update_score()
        self._update_rules()
        self._update_link()
        items = (tag("li", " ".join(entry)) for entry in reversed(entries))
        self._log.set(tag("ul", items, tabindex=0, aria_label=_("What happened, newest first")))
        if view.show_odds:
            self._update_odds()
            self._update_coach()

    def _update_buttons(self) -> None:
        match = self._match
        bot_waits = match.open_for_move and not match.person_to_move and not match.bots_running
        watching = match.bots_running and not match.state.winners and match.only_bots
        watching = watching and not match.given_up
        self._view.update_moves()
        if bot_waits:
            self._go_on.description = _("Let {name} play", name=match.names[match.state.seat])
        set_visible(self._go_on, bot_waits)
        set_visible(self._pause, watching)
        set_visible(self._choice, bool(match.kept))
        over = bool(match.state.winners or match.given_up)
        set_visible(self._ending, over)
        set_visible(self._score, not over)
        set_visible(self._view.moves, not (bot_waits or watching or match.kept or over))
        self._undo.disabled = not self.game.history

    def _update_score(self) -> None:
        wins = self._match.games_won
        for place in (self._final_score, self._score):
            place.set(scoreboard(self._match.names, wins) if any(wins) else None)

    def _update_rules(self) -> None:
        rules, text = self._match.rules, self._view.rules_text
        if rules != self._explained:
            self._explained = rules
            steps = tag("div", text.how_to_play(rules), tag("p", self._view.on_screen()))
            self._rules.set(steps, tag("div", text.our_rulings(rules, "h3")))

    def _update_link(self) -> None:
        if self.address and self._sharing.is_open:
            query = query_for(self._match.rules, self._usual, self._view.settings)
            self._link.set(sharing(f"{self.address}?{query}"))

    def _update_odds(self) -> None:
        state = self._match.state
        if not state.winners:
            self._review_timer.cancel()
            self._reviewed = self._reviewer = None
            self._odds.set(self._view.odds())
            self._details.set()
            set_visible(self._every_move, False)
        elif self._reviewed is not state:
            self._reviewed, self._reviewer = state, None
            self._odds.set(tag("h3", _("Review")))
            # Later, so that the banner does not wait for a simulation.
            self._review_timer.start(0.05, self.guard(self._review, by_user=False))
        elif self._reviewer:
            self._review()

    def _review(self) -> None:
        if not self._reviewer:
            with self.progress() as progress:
                self._reviewer = self._view.review(progress)
        review = self._reviewer(self._match.names)
        self._odds.set(review.summary)
        self._details.set(tag("div", review.details, tabindex=0))
        set_visible(self._every_move, True)

    def _update_coach(self) -> None:
        wanted = self._coach.value and not self._match.state.winners
        set_visible(self._coach_card, wanted)
        if not wanted:
            return
        advice = Advice(note(_("The coach speaks when a person has to move.")), None)
        if self._match.person_to_move:
            try:
                advice = self._view.advice()
            except GameError as error:
                advice = Advice(str(error), None)
        self._verdict.set(advice.verdict)
        self._working.set(advice.working)
        set_visible(self._why, advice.working is not None)

    def _prompt(self) -> Child:
        match = self._match
        name = match.names[match.state.seat]
        if match.kept:
            return _("Go back to it, or start this new game instead?")
        if match.given_up:
            return _(
                "The bots are stopped after {turns:,} turns. This game is unfinished.",
                turns=BOT_TURN_CAP,
            )
        if match.state.winners:
            return [self._result(), " ", _("Press Rematch to play again.")]
        if match.person_to_move:
            return self._view.prompt()
        if match.bots_running or match.animating:
            return _("Now playing: {name}…", name=name)
        return _("Press “Let {name} play”.", name=name)

    def _result(self) -> str:
        winners = [self._match.names[seat] for seat in self._match.state.winners]
        if len(winners) == 1:
            return _("{name} won!", name=winners[0])
        return _("{names} share the win!", names=" & ".join(winners))

    def _entries(self) -> list[list[str]]:
        """The log's latest entries, oldest first, without an event that is still being shown."""
        game, names = self.game, self._match.names
        history, states = game.history, game.states
        end = len(history) - self._match.animating
        start = max(0, end - LOGGED_EVENTS)
        entries = []
        if not start:
            for again, faces in enumerate(game.start_rolls):
                rolled = (_("{name} got {face}", name=names[s], face=face) for s, face in faces)
                template = (
                    _("A tie, so they roll again: {faces}.")
                    if again
                    else _("Roll for who starts: {faces}.")
                )
                entries.append([template.format(faces=", ".join(rolled))])
            entries.append([_("First to play: {name}.", name=names[states[0].seat])])
        told = (self._view.sentences(history[at], states[at]) for at in range(start, end))
        return [*entries, *map(list, told)]
