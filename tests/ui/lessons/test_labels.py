"""At every end of every control, in both languages, a figure can be read."""

import re
from html import unescape
from itertools import combinations, product
from xml.etree import ElementTree

import ipywidgets
import pytest

from gamecore.classroom.notebooks import course
from gamecore.core.language import languages, speaking
from gamecore.drawing.shapes import FONT_SIZE
from gamecore.ui import figures
from gamecore.ui.lessons.loader import load
from tests.ui.driving import control, markup, on_show, words
from tests.ui.lessons import pupil

TWO_SIGNS = re.compile(r"[≈=≤≥<>] ?[≈=<>]")
NO_SIGN = re.compile(r"P\([^)]*\) \d")
"""Within one line. A table or a card may have a number next."""
NARROW_EM = 0.45
"""No font is narrower on average, so labels that meet at this width meet on every device."""


def lines(panel):
    return unescape(re.sub("<[^>]+>", "", re.sub("</(th|li|div|p)>", "|", markup(panel))))


def label_boxes(element, size=FONT_SIZE, anchor="start"):
    """Left, right, top and bottom of each label that no transform has moved."""
    size, anchor = float(element.get("font-size", size)), element.get("text-anchor", anchor)
    if element.get("transform"):
        return
    if element.tag == "text" and (text := "".join(element.itertext())):
        width, x, y = NARROW_EM * size * len(text), float(element.get("x")), float(element.get("y"))
        left = x - width * {"start": 0, "middle": 0.5, "end": 1}[anchor]
        yield text, (left, left + width, y - 0.7 * size, y)
    for child in element:
        yield from label_boxes(child, size, anchor)


def meet(one, other):
    return all(max(one[at], other[at]) < min(one[at + 1], other[at + 1]) for at in (0, 2))


def pictures(panel):
    return [ElementTree.fromstring(each) for each in re.findall("<svg.*?</svg>", markup(panel))]


def ends(widget):
    if isinstance(widget, ipywidgets.Dropdown):
        return [value for _, value in widget.options][:: max(1, len(widget.options) - 1)]
    return [pupil.stops(widget)[at] for at in (0, -1)]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("number", course())
def test_no_labels_overprint_and_no_signs_pile_up(number, language):
    with speaking(language):
        lesson = load(number)
        for step in (step for step in lesson.steps if step.kind == "explore"):
            panel = pupil.opened(lesson, step.id)
            menus = [each for each in on_show(panel) if isinstance(each, ipywidgets.Dropdown)]
            controls = [*menus, *pupil.sliders(panel)][:4]
            for corner in product((0, -1), repeat=len(controls)):
                for widget, end in zip(controls, corner, strict=True):
                    widget.value = ends(widget)[end]
                assert not TWO_SIGNS.findall(words(panel)), step.id
                assert not NO_SIGN.findall(lines(panel)), step.id
                for picture in pictures(panel):
                    pairs = combinations(label_boxes(picture), 2)
                    assert not [(a, b) for (a, one), (b, other) in pairs if meet(one, other)]


def test_a_chance_that_is_written_as_a_bound_brings_its_own_sign():
    panel = pupil.built(figures.emptying_bag(20, 14, 1, slider="Draws", name="red"))
    slider = pupil.sliders(panel)[0]
    slider.value = slider.max
    assert "1/15 <0.01%" in words(panel)
    panel = pupil.built(figures.area_under_curve(0, 3, "x"))
    control(panel, "From").value = control(panel, "To").value = 1
    assert "P(1 ≤ X ≤ 1) = 0%" in words(panel)


def test_no_dot_of_a_venn_diagram_touches_a_count():
    for counts in [[10, 20], [20, 10]], [[4, 12], [24, 20]], [[12, 2], [30, 16]]:
        two_way = figures.TwoWay(["A", "not A"], ["B", "not B"], counts)
        (diagram,) = pictures(pupil.built(figures.venn(two_way)))
        paths = "".join(path.get("d") for path in diagram.iter("path"))
        dots = [(int(x), int(y)) for x, y in re.findall(r"M(\d+) (\d+)h0", paths)]
        assert len(dots) == 60
        for text, (left, right, top, bottom) in label_boxes(diagram):
            with_air = left - 8, right + 8, top - 8, bottom + 8
            assert not any(meet(with_air, (x - 3, x + 3, y - 3, y + 3)) for x, y in dots), text
