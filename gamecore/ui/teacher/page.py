"""A part of a guide. It needs no styles or pictures, so it can be read wherever it is saved."""

from dataclasses import dataclass

from gamecore.drawing.markup import Markup, tag
from gamecore.drawing.unstyled import unstyled


@dataclass(frozen=True, repr=False)
class Page:
    title: str
    body: Markup

    def __repr__(self) -> str:
        return self.title

    def _repr_html_(self) -> str:
        return tag("div", unstyled(self.body), style="max-width:62em")
