"""What has happened in a game, in sentences."""

from gamecore.core.language import _
from gamecore.ui.games.view import AnyView


def entries(view: AnyView, most: int) -> list[list[str]]:
    """The latest entries, oldest first, without an event that is still being shown."""
    game, names = view.match.game, view.names
    history, states = game.history, game.states
    end = len(history) - view.match.animating
    start = max(0, end - most)
    opening = []
    if not start:
        for again, faces in enumerate(game.start_rolls):
            rolled = (_("{name} got {face}", name=names[s], face=face) for s, face in faces)
            template = (
                _("A tie, so they roll again: {faces}.")
                if again
                else _("Roll for who starts: {faces}.")
            )
            opening.append([template.format(faces=", ".join(rolled))])
        opening.append([_("First to play: {name}.", name=names[states[0].seat])])
    return [*opening, *(list(view.sentences(history[at], states[at])) for at in range(start, end))]
