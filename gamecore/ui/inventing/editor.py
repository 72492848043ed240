"""The controls with which a game is built. They stay in place, so that no tap or key is lost."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import ipywidgets

from gamecore.classroom.inventions import invention
from gamecore.classroom.inventions.invention import Invention, Part, Prize
from gamecore.classroom.inventions.plays import oddities, outcomes_picture
from gamecore.classroom.inventions.wording import RULES, results_of
from gamecore.core.errors import GameError
from gamecore.core.language import _
from gamecore.core.numbers import decimal
from gamecore.drawing.device_pictures import devices_at_rest
from gamecore.drawing.markup import tag
from gamecore.drawing.outcomes import COLOURS
from gamecore.drawing.prose import heading
from gamecore.drawing.typeset import note
from gamecore.probability.experiment import paths_of
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.taps import Taps
from gamecore.ui.kit.widgets import Box, Html, column, row, set_visible

T = TypeVar("T")
POINTS = range(invention.MOST_POINTS + 1)


class Editor(Box):
    """Each control proposes a changed game. One that is refused is put back as it was."""

    def __init__(self, panel: Panel, changed: Callable[[Invention], None]) -> None:
        self.panel, self._changed = panel, changed
        self._said = Html(live=True, style="gc-refusal")
        self._odd = Html(live=True)
        self._name = self.text(_("Name of the game"), lambda name: replace(self.game, name=name))
        self._stake = self.menu(_("A play costs"), lambda stake: replace(self.game, stake=stake))
        self._parts, self._prizes = row(style="gc-top gc-parts"), column()
        self._add_part = self.button(_("Add a device"), lambda: self.with_("parts", None, Part()))
        self._add_prize = self.button(
            _("Add a prize"), lambda: self.with_("prizes", None, Prize("same"))
        )
        super().__init__(
            row(self._name),
            Html(heading(_("The devices, in the order in which they are used"))),
            self._parts,
            self._add_part,
            Html(
                heading(_("What wins, and what it pays")),
                note(_("Only the first prize that fits is paid.")),
            ),
            row(self._stake),
            self._prizes,
            self._add_prize,
            self._odd,
            self._said,
            style="gc-column gc-editor",
        )

    def draw(self, _shelf: object, game: Invention) -> None:
        self.game = game
        with self.panel.quietly():
            self._name.value = game.name
            self.numbers(self._stake, POINTS, game.stake)
            for at, card in enumerate(
                _enough(self._parts, len(game.parts), partial(_PartCard, self))
            ):
                card.write(game.parts[at])
            for at, card in enumerate(
                _enough(self._prizes, len(game.prizes), partial(_PrizeCard, self))
            ):
                card.write(game.prizes[at])
        self._odd.set(tag("p", each, class_="gc-advice") for each in oddities(game))
        set_visible(self._add_part, len(game.parts) < invention.MOST_PARTS)
        set_visible(self._add_prize, len(game.prizes) < invention.MOST_PRIZES)

    def propose(self, make: Callable[..., Invention], *given: object) -> None:
        self._said.set()
        try:
            self._changed(make(*given))
        except GameError as error:
            self.draw(None, self.game)
            self._said.set(
                tag("p", str(error), " ", _("So the game stays as it was."), class_="gc-advice")
            )

    def with_(self, field: str, at: int | None, new: object) -> Invention:
        """The game with a part or a prize added, replaced, or with None taken out."""
        changes: dict[str, Any] = {field: _with(getattr(self.game, field), at, new)}
        return replace(self.game, **changes)

    def button(
        self, label: str, make: Callable[[], Invention], style: str = ""
    ) -> ipywidgets.Widget:
        return self.panel.button(label, partial(self.propose, make), style=f"gc-once {style}")

    def watched(self, control: Any, make: Callable[[Any], Invention]) -> Any:
        return self.panel.watch(control, lambda: self.propose(make, control.value))

    def menu(self, label: str, make: Callable[[Any], Invention]) -> Any:
        return self.watched(ipywidgets.Dropdown(description=label), make)

    def text(self, label: str, make: Callable[[str], Invention]) -> Any:
        return self.watched(ipywidgets.Text(description=label, continuous_update=False), make)

    def numbers(self, menu: Any, offered: Iterable[int], value: int) -> None:
        self.panel.offer(menu, [(decimal(n), n) for n in sorted({*offered, value})], value)

    def results(self, menu: Any, names: dict[str, str], value: str) -> None:
        """One that the devices no longer have stays on show, since the rule still names it."""
        self.panel.offer(
            menu, [(name, label) for label, name in ({value: value} | names).items()], value
        )


class _PartCard(Box):
    def __init__(self, editor: Editor, at: int) -> None:
        self._editor, self._at, self._picture, self._things = editor, at, Html(), column()
        self._kind = editor.menu(_("Device {number}", number=at + 1), self._with_kind)
        self._times = editor.menu(_("How often"), lambda n: self._with(times=n))
        self._sides = editor.menu(_("Sides"), lambda n: self._with(sides=n))
        self._after = editor.menu(_("Only straight after"), lambda label: self._with(after=label))
        back = ipywidgets.Checkbox(description=_("Put each one back"), indent=False)
        self._back = editor.watched(back, lambda ticked: self._with(put_back=ticked))
        self._more = editor.button(_("Add another kind"), self._with_more)
        self._remove = editor.button(
            _("Remove"), lambda: editor.with_("parts", at, None), "gc-quiet"
        )
        super().__init__(
            row(self._kind, self._remove, style="gc-spread"),
            self._picture,
            self._things,
            self._more,
            row(self._times, self._sides, self._back, self._after),
            style="gc-column gc-card",
        )

    def write(self, part: Part) -> None:
        editor, self._part, is_filled = self._editor, part, part.kind in ("bag", "spinner")
        kinds = {
            _("A die"): "die",
            _("A coin"): "coin",
            _("A spinner"): "spinner",
            _("A bag"): "bag",
        }
        editor.panel.offer(self._kind, [*kinds.items()], part.kind)
        editor.numbers(self._times, range(1, invention.MOST_DRAWS + 1), part.times)
        editor.numbers(self._sides, range(2, invention.MOST_SIDES + 1), part.sides)
        editor.results(
            self._after, {"": _("anything")} | results_of(editor.game, self._at), part.after
        )
        self._back.value = part.put_back
        self._picture.set(devices_at_rest(part.device))
        for line, (label, count) in zip(
            _enough(self._things, len(part.contents), self._line), part.contents, strict=True
        ):
            line.children[0].value = label
            editor.numbers(line.children[1], POINTS, count)
        set_visible(self._things, is_filled)
        set_visible(self._more, is_filled and len(part.contents) < invention.MOST_KINDS)
        set_visible(self._sides, part.kind == "die")
        set_visible(self._back, part.kind == "bag" and part.times > 1)
        set_visible(self._after, self._at > 0)
        set_visible(self._remove, len(editor.game.parts) > 1)

    def _line(self, at: int) -> Box:
        name = self._editor.text(_("Name"), partial(self._with_name, at))
        return row(
            name,
            self._editor.menu(_("How many of it"), partial(self._with_count, at)),
            style="gc-thing",
        )

    def _with(self, **changes: Any) -> Invention:
        return self._editor.with_("parts", self._at, replace(self._part, **changes))

    def _with_kind(self, kind: str) -> Invention:
        return self._with(
            kind=kind, contents=self._part.contents or ((_("red"), 4), (_("blue"), 2))
        )

    def _with_more(self) -> Invention:
        used = dict(self._part.contents)
        are_numbers = all(isinstance(invention.result_for(label), int) for label in used)
        free = (
            each
            for each in (map(str, POINTS[1:]) if are_numbers else map(_, COLOURS))
            if each not in used
        )
        return self._with(contents=(*self._part.contents, (next(free), 1)))

    def _with_count(self, at: int, count: int) -> Invention:
        contents = self._part.contents
        return self._with(contents=_with(contents, at, (contents[at][0], count) if count else None))

    def _with_name(self, at: int, typed: str) -> Invention:
        """The rules follow, unless something else still has the old name."""
        old, count = self._part.contents[at]
        game = self._with(contents=_with(self._part.contents, at, (typed, count)))
        new = str(invention.result_for(game.parts[self._at].contents[at][0]))
        old = str(invention.result_for(old))

        def renamed(label: str) -> str:
            return new if label == old and old not in results_of(game) else label

        prizes = (
            replace(
                p, thing=renamed(p.thing), outcomes=(*((*map(renamed, o),) for o in p.outcomes),)
            )
            for p in game.prizes
        )
        parts = (replace(part, after=renamed(part.after)) for part in game.parts)
        return replace(game, parts=(*parts,), prizes=(*prizes,))


class _PrizeCard(Box):
    def __init__(self, editor: Editor, at: int) -> None:
        self._editor, self._at, self._outcomes = editor, at, Html()
        self._pays = editor.menu(_("The bank pays"), lambda n: self._with(pays=n))
        self._when = editor.menu(_("if"), self._with_rule)
        self._thing = editor.menu(_("Result"), lambda label: self._with(thing=label))
        self._number = editor.menu(_("Number"), lambda n: self._with(number=n))
        self._remove = editor.button(
            _("Remove"), lambda: editor.with_("prizes", at, None), "gc-quiet"
        )
        taps = Taps(editor.panel, partial(editor.propose, self._with_tap))
        controls = row(self._pays, self._when, self._thing, self._number, self._remove)
        super().__init__(controls, self._outcomes, taps, style="gc-column gc-card")

    def write(self, prize: Prize) -> None:
        editor, self._prize, game = self._editor, prize, self._editor.game
        blanks = {"number": "…", "thing": "…", "outcomes": "…", "times": _("… times")}
        editor.panel.offer(
            self._when,
            [(_(RULES[when][0], **blanks), when) for when in RULES],
            prize.when,
        )
        editor.numbers(self._pays, POINTS, prize.pays)
        editor.results(self._thing, results_of(game), prize.thing or next(iter(results_of(game))))
        editor.numbers(self._number, self._numbers(prize.when), prize.number)
        self._outcomes.set(self._to_tap() if prize.when == "tapped" else None)
        set_visible(self._thing, "{thing}" in RULES[prize.when][0])
        set_visible(self._number, "{number}" in RULES[prize.when][1])
        set_visible(self._remove, len(game.prizes) > 1)

    def _numbers(self, when: str) -> Sequence[int]:
        """How often a result can come, or the sums that the devices can make."""
        parts, sums = self._editor.game.parts, {0}
        if not when.startswith("sum"):
            return range(sum(part.times for part in parts) + 1)
        for part in parts:
            values = {each if isinstance(each, int) else 0 for each in part.device.weights}
            before = sums
            for __ in range(part.times):
                sums = {total + value for total in sums for value in values}
            sums |= before if part.after else set()
        return sorted(sums)

    def _to_tap(self) -> Any:
        try:
            paths = paths_of(self._editor.game.experiment, invention.MOST_TAPPED)
        except GameError:
            return note(
                _(
                    "This game has more than {most} outcomes, too many to tap. Pick another rule.",
                    most=invention.MOST_TAPPED,
                )
            )
        lit = [outcome for outcome in paths if outcome in self._prize.tapped]
        return note(_("Tap the outcomes that win.")), outcomes_picture(paths, [lit], taps=True)

    def _with(self, **changes: Any) -> Invention:
        return self._editor.with_("prizes", self._at, replace(self._prize, **changes))

    def _with_rule(self, when: str) -> Invention:
        """A sum of 8 makes no sense as “comes 8 times”, nor the other way round."""
        numbers, number = self._numbers(when), self._prize.number
        usual = numbers[len(numbers) // 2] if when.startswith("sum") else 1
        return self._with(
            when=when, thing=self._thing.value, number=number if number in numbers else usual
        )

    def _with_tap(self, tapped: str) -> Invention:
        outcomes = enumerate(paths_of(self._editor.game.experiment, invention.MOST_TAPPED))
        lit = (each for at, each in outcomes if (each in self._prize.tapped) != (str(at) == tapped))
        return self._with(outcomes=(*((*map(str, each),) for each in lit),))


def _with(items: Sequence[T], at: int | None, new: T | None) -> tuple[T, ...]:
    at = len(items) if at is None else at
    return (*items[:at], *([] if new is None else [new]), *items[at + 1 :])


def _enough(box: Any, count: int, make: Callable[[int], ipywidgets.Widget]) -> Sequence[Any]:
    """So many of the box's children, which are made when first needed. The others are hidden."""
    box.children += (*map(make, range(len(box.children), count)),)
    for at, child in enumerate(box.children):
        set_visible(child, at < count)
    children: Sequence[Any] = box.children[:count]
    return children
