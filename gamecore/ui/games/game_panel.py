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
from gamecore.ui.games import art, log
from gamecore.ui.games.ending import Ending
from gamecore.ui.games.links import leave_link, query_for, sharing
from gamecore.ui.games.match import BOT_PAUSE, FAST_BOT_PAUSE, Match, is_replay
from gamecore.ui.games.odds import OddsCard, in_full
from gamecore.ui.games.saved_games import game_data, game_from
from gamecore.ui.games.score import scoreboard
from gamecore.ui.games.seats import SeatControls, checked_seats
from gamecore.ui.games.view import Advice, AnyView
from gamecore.ui.kit.canvas import Board, Sound
from gamecore.ui.kit.notebook_cell import in_app
from gamecore.ui.kit.panel import Action, Panel
from gamecore.ui.kit.pen import Pen
from gamecore.ui.kit.widgets import Box, Html, column, row, set_visible
from gamecore.ui.session.autosave import Autosave, Data
from gamecore.ui.session.page_session import page_session
from gamecore.ui.session.pupil_prompt import add_pupil_prompt

LOGGED_EVENTS = 60
HURRIED = 0.3
"""Without animation, a move's sounds follow one another in this share of the time."""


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
        self.on_rules: list[Action] = []
        """Called when the table has other rules."""
        self._may_ask = self._asking = seats is None and not (scripted or within)
        """Whether it asks who is playing. A first move answers that too."""
        self._sounds: list[Sound] = []
        self._lay_out(coach and odds)
        self._match.seconds_for = self._seconds
        self._match.bot_pause = self._bot_pause
        self._match.on_change = self._refresh
        self._match.on_frame = partial(self._board.redraw, unless_same=True)
        self._match.on_event = self._sound_out
        self.on_wake.append(self._follow_motion_preference)
        self._refresh()
        if not scripted:  # Those are demonstrations, which begin at their beginning.
            people = [isinstance(seat, str) and seat for seat in given]
            self._keep(lambda rules: kind.kept_name("game", within, rules, people, first))

    @property
    def game(self) -> AnyGame:
        """The game on the table, to look at from another cell."""
        return self._match.game

    def looking_at(self, game: AnyGame) -> AnyView:
        """Put a game with the same rules in the place of the table's own."""
        self._match.game = game
        self._board.redraw()
        return self._view

    def when_saved(self) -> Child:
        """The odds of the first move. Who starts is left to chance, so here it is seat 0."""
        game = self.game
        self._match.game = self._view.game(game.rules, first=0)
        odds, self._match.game = self._view.odds(), game
        return in_full(odds) if self._view.show_odds else None

    def _keep(self, name_for: Callable[[AnyRules], str]) -> None:
        """A page has one table, whatever link leads to it. Store 1 also has a table per link."""
        name = plain = name_for(self._usual)
        if (here := page_session()) and not self.nested:
            add_pupil_prompt(self, "beside")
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
        self._follow_motion_preference()
        self._asking = self._may_ask
        self._match.seats = self._seats.read(self._settings.rules.players)
        self._match.run_bots(False)

    def _lay_out(self, coach: bool) -> None:
        match, view = self._match, self._view
        self._status = Html(style="gc-status", live=True)
        self._board = Board(self, art.SIZE, self._paint, view.pointer, view.backdrop())
        self._go_on = self.button("", lambda: match.run_bots(True), style="gc-primary gc-move")
        self._pause = self.button(_("Pause"), lambda: match.run_bots(False), style="gc-move")
        self._choice = row(
            self.button(
                _("Back to my game"), lambda: self._choose(True), style="gc-primary gc-move"
            ),
            self.button(_("Start the new game"), lambda: self._choose(False)),
        )
        self._question = row(
            self.button(
                _("With friends"), lambda: self._begin(True), style="gc-gold gc-big gc-move"
            ),
            self.button(
                _("Against a bot"), lambda: self._begin(False), style="gc-primary gc-big gc-move"
            ),
        )
        self._rules, self._score = Html(style="gc-card gc-rules"), Html(style="gc-score")
        self._ending = Ending(view, lambda: self._offer(new_dice=True), match.replay_from)
        self._undo = self.button(_("Undo"), match.undo)
        self._coach = self.checkbox(_("Coach"), coach, self._refresh)
        self._animation = self.checkbox(_("Animation"), True, self._choose_motion)
        self._motion_chosen = False
        self._fast = self.checkbox(_("Fast bots"), False, self._refresh)
        self._sound = self.checkbox(_("Sound"), False, self._refresh).add_class("gc-sound")
        switches = {"coach": self._coach, "animation": self._animation, "fast": self._fast}
        self._switches: dict[str, Any] = {**switches, "sound": self._sound, **view.switches}
        self._odds = OddsCard(self, view.assumptions())
        self._verdict, self._working = Html(live=True), Html()
        self._why = self.fold(_("Why?"), self._working)
        self._coach_card = column(self._verdict, self._why, style="gc-card gc-coach")
        self._log = Html(style="gc-log")
        for part in (self._coach, self._coach_card, self._odds):
            set_visible(part, view.show_odds)
        moves = view.moves, self._go_on, self._pause, self._choice, self._question
        new_game = self.button(_("New game"), self._new_game)
        tools = row(self._undo, new_game, row(self._coach, self._sound))
        self._who = self.fold(_("Who plays"), self._seats.widget)
        main = row(*self._settings.main, self._who)
        rest = column(self._coach_card, self._score, tools, main, self._log, style="gc-rest")
        more = row(*self._settings.more, *view.switches.values(), self._animation, self._fast)
        self._link = Html()
        self._sharing = self.fold(_("Share these settings"), self._link, toggled=self._update_link)
        set_visible(self._sharing, in_app() and not self.nested)
        options = row(self.fold(_("More options"), more), self._sharing, style="gc-top gc-options")
        play = column(
            self._board, row(*moves, style="gc-moves"), self.notice, options, style="gc-play"
        )
        side = column(self._odds, self._ending, rest, style="gc-side")
        # links.js gives it its address.
        home = Html(None if self.nested else tag("a", _("All games")), style="gc-home")
        rules = self.fold(_("How to play"), self._rules)
        self.show(home, rules, self._status, Box(play, side, style="gc-stage"))

    def _begin(self, with_friends: bool) -> None:
        match, self._asking = self._match, False
        self._seats.seat_everyone(match.rules.players, with_friends=with_friends)
        match.seats = self._seats.read(match.rules.players)
        if with_friends != self._who.is_open:  # For their names.
            self._who.toggle()
        match.run_bots(not with_friends)

    def _new_game(self) -> None:
        self._asking = self._may_ask
        self._offer(new_dice=True)

    @property
    def _is_asking(self) -> bool:
        return self._asking and not self._match.kept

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
            self._asking = False
            match.run_bots(False)

    def _bot_pause(self) -> float:
        return FAST_BOT_PAUSE if self._fast.value else BOT_PAUSE

    def _seconds(self, event: object) -> float:
        hurried = self._fast.value and self._match.seats[self.game.states[-2].seat].bot
        return self._view.seconds(event) if self._animation.value and not hurried else 0

    def _sound_out(self, event: object, seconds: float) -> None:
        if self._sound.value:
            ending = [("fanfare", self._view.seconds(event))] if self.game.state.winners else []
            pace = 1 if seconds else HURRIED
            self._sounds = [(name, at * pace) for name, at in (*self._view.sounds(event), *ending)]

    def _choose_motion(self) -> None:
        self._motion_chosen = True
        self._match.carry_on()

    def _follow_motion_preference(self) -> None:
        if self.prefers_calm and not self._motion_chosen:
            with self.quietly():  # It is no work of the pupil's, so nothing is saved.
                self._animation.value = False

    def _paint(self, pen: Pen) -> None:
        self._view.paint(pen)
        if self._match.state.winners:
            art.banner(pen, self._result(), self._match.state.winners, self._view.banner_at)

    def _refresh(self) -> None:
        match, view = self._match, self._view
        if self._autosave:
            self._autosave.save()
        self._asking = self._asking and not (self.game.history or is_replay(self.game))
        sounds, self._sounds = self._sounds, []
        self._board.redraw(sounds)
        self._board.describe(view.description(), view.handle())
        entries = log.entries(view, LOGGED_EVENTS)
        latest = match.remark or " ".join(
            entries[-1] if self.game.history else chain(*entries[-2:])
        )
        if match.kept and match.kept.state.winners:
            latest = _("Your finished game is kept for you, with its story.")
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
        self._ending.update()
        if view.show_odds:
            set_visible(self._odds, not match.state.winners)
            if not match.state.winners:
                self._odds.set(view.odds())
            self._update_coach()

    def _update_buttons(self) -> None:
        match = self._match
        bot_waits = match.open_for_move and not match.person_to_move and not match.bots_running
        watching = match.bots_running and not match.state.winners and match.only_bots
        watching = watching and not match.given_up
        self._view.update_moves()
        if bot_waits:
            self._go_on.description = _("Let {name} play", name=match.names[match.state.seat])
        set_visible(self._go_on, bot_waits and not self._is_asking)
        set_visible(self._pause, watching)
        set_visible(self._choice, bool(match.kept))
        set_visible(self._question, self._is_asking)
        over = bool(match.state.winners or match.given_up)
        paused = bot_waits or watching or match.kept or over or self._is_asking
        set_visible(self._view.moves, not paused)
        self._undo.disabled = not self.game.history

    def _update_score(self) -> None:
        wins = self._match.games_won
        self._score.set(scoreboard(self._match.names, wins) if any(wins) else None)

    def _update_rules(self) -> None:
        rules, text = self._match.rules, self._view.rules_text
        if rules != self._explained:
            self._explained = rules
            steps = tag("div", text.how_to_play(rules), tag("p", self._view.on_screen()))
            self._rules.set(steps, tag("div", text.our_rulings(rules, "h3")))
            for action in self.on_rules:
                action()

    def _update_link(self) -> None:
        if self.address and self._sharing.is_open:
            query = query_for(self._match.rules, self._usual, self._view.settings)
            about = _("This link opens the game with these settings. It holds no names or moves.")
            self._link.set(sharing(f"{self.address}?{query}", about))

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
            return self._result()
        if self._is_asking:
            return _("Friends or a bot?")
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
