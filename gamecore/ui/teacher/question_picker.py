"""A fold for each lesson, with a box to tick for each of its questions."""

from collections.abc import Callable, Mapping, Sequence

import ipywidgets

from gamecore.classroom.questions.variants import Topic, parts_of
from gamecore.core.errors import GameError
from gamecore.core.language import _
from gamecore.drawing.markup import plain_text, tag
from gamecore.drawing.prose import prose
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Box, Fold, Html, column


class QuestionPicker(Box):
    """`pick` gets the topics in the order of ticking. It calls `show`, or refuses them."""

    def __init__(
        self,
        panel: Panel,
        groups: Mapping[str, Sequence[Topic]],
        pick: Callable[[list[Topic]], None],
    ) -> None:
        self._panel, self._groups, self._pick = panel, groups, pick
        self._picked: Sequence[Topic] = ()
        self._boxes: dict[Topic, ipywidgets.Checkbox] = {}
        self._folds = {title: self._fold(title, each) for title, each in groups.items() if each}
        super().__init__(*self._folds.values(), style="gc-column gc-ticks")

    def show(self, picked: Sequence[Topic]) -> None:
        self._picked = picked
        with self._panel.quietly():
            for topic, box in self._boxes.items():
                box.value = topic in picked
        for title, fold in self._folds.items():
            count = sum(topic in picked for topic in self._groups[title])
            counted = _("{title} – ticked: {count}", title=title, count=count)
            fold.button.description = counted if count else title

    def _fold(self, title: str, topics: Sequence[Topic]) -> Fold:
        """Its content is made when it is first opened, or the page would be slow to appear."""
        content = column()

        def fill() -> None:
            if not content.children:
                content.children = [self._offer(topic) for topic in topics]

        return self._panel.fold(title, content, toggled=fill)

    def _offer(self, topic: Topic) -> ipywidgets.Widget:
        def ticked() -> None:
            # A retired question of an old test has no box, and goes with the first change.
            offered = {each for group in self._groups.values() for each in group} - {topic}
            others = [each for each in self._picked if each in offered]
            refusal.set()
            try:
                self._pick([*others, topic] if box.value else others)
            except GameError as error:  # The page's own notice may be far below.
                refusal.set(tag("p", str(error), class_="gc-advice"))
                self.show(self._picked)

        task, refusal = topic.question.tasks[0], Html(live=True)
        example = prose(*dict.fromkeys(each.prompt for each in (task, *parts_of(task))))
        name = topic.listed if topic.title else plain_text(example)
        box = self._boxes[topic] = self._panel.checkbox(name, topic in self._picked, ticked)
        shown = Html(example if topic.title else None, style="gc-example")
        return column(box, shown, refusal, style="gc-ticks")
