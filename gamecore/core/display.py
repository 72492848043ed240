"""The core's values draw themselves in a notebook. The drawing layer registers how."""

from functools import singledispatch


class Output:
    """Shows itself as the last line of a cell. `print` gives it in words."""

    def __init__(self, words: str, bundle: dict[str, str]) -> None:
        self._words, self._bundle = words, bundle

    def __repr__(self) -> str:
        return self._words

    def _repr_mimebundle_(self, **_options: object) -> dict[str, str]:
        return self._bundle


@singledispatch
def draw(value: object) -> Output:
    """A value for which no picture is registered is shown as its text."""
    return Output(repr(value), {})


class DrawsItself:
    def _repr_mimebundle_(self, **_options: object) -> dict[str, str]:
        return draw(self)._repr_mimebundle_()
