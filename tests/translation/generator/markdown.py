"""The messages of a Markdown cell are its paragraphs."""

import re

from tests.translation.generator.wanted import has_wording

_TEXT_IN_HTML = re.compile(r'(?<=>)[^<>]+|(?:(?<= alt=")|(?<= title=")|(?<= aria-label="))[^"]+')
_PICTURE = re.compile(r'(?:(?<=src=")|(?<=\]\())(?=(?:\.\./)*pictures/)')


def translated(source, translate):
    def stretch(text):
        if not has_wording(re.sub(r"</?\w+>", "", text)):
            return text
        return text.replace(text.strip(), translate(text.strip()))

    def paragraph(text):
        # The start page's cards are mostly style, which no translator should have to copy.
        if text.startswith("<div"):
            return _TEXT_IN_HTML.sub(lambda found: stretch(found[0]), text)
        return stretch(text)

    # All languages share the pictures, and a translation lies one folder further down.
    return _PICTURE.sub("../", "\n\n".join(map(paragraph, source.split("\n\n"))))
