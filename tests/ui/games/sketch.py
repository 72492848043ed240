"""Looks at what a game's picture is made of."""

from contextlib import contextmanager
from types import SimpleNamespace

from gamecore.ui.games.match import Scene

NAMES = ["Ada", "Ben", "Cy", "Di"]


class Sketch:
    """A pen that notes what it is asked to draw."""

    def __init__(self):
        self.calls = []

    def __getattr__(self, shape):
        return lambda *args, **_: self.calls.append((shape, *args))

    @contextmanager
    def placed(self, *args, **_):
        self.calls.append(("placed", *args))
        yield

    only_within = faintly = placed

    def drawn(self, shape, colour):
        return [call[1:] for call in self.calls if call[0] == shape and colour in call]

    @property
    def words(self):
        return " ".join(call[1] for call in self.calls if call[0] == "text")


def sketch_of(paint, game, *more, progress=1):
    """The picture when the game's last move has come so far."""
    scene = Scene(game.states[-2], game.history[-1], progress) if game.history else None
    match = SimpleNamespace(
        game=game,
        rules=game.rules,
        state=game.state if progress == 1 else scene.before,
        scene=scene,
        names=NAMES[: game.rules.players],
        animating=progress < 1,
        person_to_move=progress == 1,
    )
    paint(pen := Sketch(), match, *more)
    return pen
