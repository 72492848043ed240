"""The town at noon, behind every duel."""

from gamecore.ui.games import art
from gamecore.ui.games.high_noon.geometry import HORIZON
from gamecore.ui.kit.pen import Pen, Point

SKY, HAZE, SUN = "#f6cf8f", "#f9deaa", "#fff3d0"
ROCK, SAND, SHADE = "#edb47c", "#dfa56b", "#cf9059"
TIMBER, CACTUS = "#96573a", "#2c7a70"
MESAS = (
    ((0, 0), (0, -96), (40, -96), (54, -118), (150, -118), (176, -44), (214, -40), (226, 0)),
    ((330, 0), (348, -52), (384, -52), (398, -104), (500, -104), (516, -70), (560, -70), (560, 0)),
)
HOUSES = (
    (-8, 74, 86, "#c98a5c"),
    (70, 62, 64, "#d9a06b"),
    (136, 44, 46, "#cf9366"),
    (384, 44, 50, "#d9a06b"),
    (432, 60, 72, "#c48257"),
    (496, 72, 92, "#d29763"),
)
"""Each one's left edge, width, height and colour. They shrink towards the end of the street."""


def paint(pen: Pen) -> None:
    pen.rectangles([(0, 0)], art.SIZE, SKY)
    for radius, colour in ((92, HAZE), (60, SUN)):
        pen.circle((art.WIDTH / 2, 84), radius, colour)
    for mesa in MESAS:
        pen.polygon([(x, HORIZON + y) for x, y in mesa], ROCK)
    pen.lines(
        [[(x - 7, y - 3), (x, y), (x + 7, y - 4)] for x, y in ((372, 40), (394, 28))], TIMBER, 2
    )
    pen.rectangles([(0, HORIZON)], (art.WIDTH, art.HEIGHT), SAND)
    pen.rectangles([(0, HORIZON)], (art.WIDTH, 7), SHADE)
    for house in HOUSES:
        _house(pen, *house)
    _cactus(pen, (238, HORIZON + 2), 0.8)
    _cactus(pen, (322, HORIZON), 0.5)
    # Ruts and pebbles, lower than anything that a die could be thought to hit.
    ruts = (
        (30, 216, 70),
        (400, 206, 90),
        (180, 244, 50),
        (470, 366, 70),
        (20, 362, 46),
        (250, 372, 60),
    )
    pen.lines([[(x, y), (x + length, y)] for x, y, length in ruts], SHADE, 3)
    pen.circles([(128, 200), (352, 226), (536, 240), (166, 368), (402, 352), (14, 262)], 2.2, SHADE)


def _house(pen: Pen, left: float, width: float, height: float, colour: str) -> None:
    """A false front with a sign, windows, a porch and a door."""
    with pen.placed((left, HORIZON + 2)):
        w, h = width, -height
        front = (0, 0), (0, 0.86 * h), (0.2 * w, 0.86 * h), (0.2 * w, h), (0.8 * w, h)
        pen.polygon([*front, (0.8 * w, 0.86 * h), (w, 0.86 * h), (w, 0)], colour, TIMBER, 1)
        pen.rectangles([(0.28 * w, 0.94 * h)], (0.44 * w, -0.11 * h), HAZE)
        pen.rectangles([(x * w, 0.73 * h) for x in (0.16, 0.66)], (0.18 * w, -0.18 * h), TIMBER)
        pen.rectangles([(0.38 * w, 0.32 * h)], (0.24 * w, -0.32 * h), TIMBER)
        pen.lines([[(-1, 0.44 * h), (w + 1, 0.44 * h)]], TIMBER, height / 16)
        pen.lines([[(x * w, 0), (x * w, 0.44 * h)] for x in (0.08, 0.92)], TIMBER, 2)


def _cactus(pen: Pen, at: Point, scale: float) -> None:
    with pen.placed(at, scale=scale):
        arms = [(0, -18), (-12, -18), (-12, -32)], [(0, -12), (12, -12), (12, -26)]
        pen.lines([[(0, -3), (0, -42)], *arms], CACTUS, 8)
