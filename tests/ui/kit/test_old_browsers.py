"""Our styles and scripts keep to what Safari 16.0 has. The versions are from MDN's tables."""

import re
from pathlib import Path

import pytest

import gamecore

SOURCES = [
    path
    for path in sorted(Path(gamecore.__file__).parent.rglob("*"))
    if path.suffix in (".css", ".style", ".js", ".html", ".j2")
]
TOO_NEW = {
    "color-mix, 16.2": (r"color-mix\(", "a { color: color-mix(in srgb, red, blue) }"),
    "lookbehind, 16.4": (r"\(\?<[=!]", "/(?<=a)b/"),
    "a static block, 16.4": (r"\bstatic\s*\{", "class A { static { } }"),
    "a range in a media query, 16.4": (r"@media[^{]*[<>]", "@media (width < 9px) {}"),
    "nested styles, 16.5": (r"[{;]\s*&[\s.:>]", "a { & b { top: 0 } }"),
    "light-dark, 17.5": (r"light-dark\(", "a { color: light-dark(red, blue) }"),
    "user-select without -webkit-": (
        r"\{(?![^{}]*-webkit-user-select)[^{}]*user-select",
        "a { user-select: none }",
    ),
    "content's spoken form without a fallback, 17.4": (
        r'\{(?![^{}]*content: "[^"]*";)[^{}]*content: "[^"]*" /',
        'a::before { content: "x" / ""; }',
    ),
    "a method of 16.4 or later": (
        r"\b(AbortSignal\.any|withResolvers|groupBy|fromAsync|canParse|checkVisibility|showPopover"
        r"|requestIdleCallback|union|intersection|isSubsetOf|setHTMLUnsafe)\(",
        "AbortSignal.any([])",
    ),
}


@pytest.mark.parametrize("feature", TOO_NEW)
def test_no_source_needs(feature):
    pattern, example = TOO_NEW[feature]
    assert re.search(pattern, example)
    assert {"bridge.js", "panel.css"} <= {path.name for path in SOURCES}
    assert [path.name for path in SOURCES if re.search(pattern, path.read_text("utf-8"))] == []
