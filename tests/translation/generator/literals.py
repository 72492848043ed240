"""A Python string as one text for a translator, and as source again."""

import ast
import re
from dataclasses import dataclass

PIECE = re.compile(r"""(\b[rRfFuU]{1,2})?("{3}|'{3}|"|')((?:\\.|[^\\])*?)\2""", re.S)
# A field can hold an f-string with a field, whose format has a field again.
_FIELD = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
_BRACES = re.compile(r"(\{\{|\}\}|" + _FIELD + ")")
_FOR_A_FIELD = "\ue000"


def _is_field(part):
    return part.startswith("{") and part.endswith("}")


def _doubled(text):
    return text.replace("{", "{{").replace("}", "}}")


def _template(prefix, quote, body):
    """Of one piece, with its escapes read. A field stays as it is written."""
    if "f" not in prefix:
        return _doubled(ast.literal_eval(prefix + quote + body + quote))
    parts = _BRACES.split(body)
    fields = filter(_is_field, parts)
    body = "".join(_FOR_A_FIELD if _is_field(part) else part for part in parts)
    text = ast.literal_eval(prefix.replace("f", "") + quote + body + quote)
    return re.sub(_FOR_A_FIELD, lambda _found: next(fields), text)


@dataclass(frozen=True)
class Literal:
    text: str
    """Of an f-string, with its fields and with its other braces doubled."""
    formatted: bool

    @classmethod
    def read(cls, source):
        """From one piece, or from several that Python joins."""
        pieces = [(prefix.lower(), *rest) for prefix, *rest in PIECE.findall(source)]
        template = "".join(_template(*piece) for piece in pieces)
        formatted = any(map(_is_field, _BRACES.split(template)))
        return cls(template if formatted else template.format(), formatted)

    @property
    def parts(self):
        """Each stretch of it, and whether that is a field."""
        if not self.formatted:
            return [(self.text, False)]
        return [(part, _is_field(part)) for part in _BRACES.split(self.text) if part]

    @property
    def wording(self):
        """Without its fields, and with single braces."""
        text = "".join(part for part, is_field in self.parts if not is_field)
        return text.replace("{{", "{").replace("}}", "}")

    @property
    def placeholders(self):
        """Its fields, and the names in braces that `str.format` may fill in later."""
        later = re.findall(r"\{\w+\}", self.wording)
        fields = {part for part, is_field in self.parts if is_field}
        return fields | {_doubled(name) if self.formatted else name for name in later}

    @property
    def has_a_lone_brace(self):
        between = _BRACES.split(self.text)[::2]
        return self.formatted and any(brace in text for text in between for brace in "{}")

    def with_fields(self, change):
        parts = (change(part) if is_field else part for part, is_field in self.parts)
        return Literal("".join(parts), self.formatted)

    def words(self):
        """Its text, cut wherever a line may end: after spaces and line breaks, outside fields."""
        words = [""]
        for part, is_field in self.parts:
            for bit in [part] if is_field else re.findall(r"[ \n]+|[^ \n]+", part):
                if words[-1].endswith((" ", "\n")):
                    words.append("")
                words[-1] += bit
        return words

    def piece(self, text, quote='"'):
        """The source of this stretch of its text."""
        parts = Literal(text, self.formatted).parts
        if not any(is_field for _part, is_field in parts):
            text = text.format() if self.formatted else text
            return quote + escaped(text, quote) + quote
        body = "".join(part if is_field else escaped(part, quote) for part, is_field in parts)
        return f"f{quote}{body}{quote}"

    def lines(self, first, further, width, after):
        """Its pieces, filled from these columns on. So many characters come after the last."""
        words, lines = self.words(), [""]
        for at, word in enumerate(words, 1):
            room = width - (first if len(lines) == 1 else further) - after * (at == len(words))
            if lines[-1] and (lines[-1][-1] == "\n" or len(self.piece(lines[-1] + word)) > room):
                lines.append("")
            lines[-1] += word
        return [self.piece(line) for line in lines]


def escaped(text, quote):
    signs = {"\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t", quote: "\\" + quote}
    return text.translate(str.maketrans(signs))
