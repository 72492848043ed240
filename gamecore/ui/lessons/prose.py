"""Turns a lesson's templates into markup, and typesets its working."""

import html
import re
from fractions import Fraction

from gamecore.formatting import percent
from gamecore.markup import Child, Markup, join, tag
from gamecore.ui.typeset import fill, over, stacked

LONGEST_NUMBER_DENOMINATOR = 10**5


def say(template: str, /, **parts: Child) -> Markup:
    """One sentence. `**Two stars**` make a term bold; parts may be markup."""
    pieces = (fill(piece, **parts) for piece in template.split("**"))
    return join(tag("b", piece) if at % 2 else piece for at, piece in enumerate(pieces))


def prose(template: str, /, **parts: Child) -> Markup:
    """Paragraphs, parted by empty lines. One that starts with `> ` is set apart as a formula."""
    return join(
        formula(say(block[2:], **parts))
        if block.startswith("> ")
        else tag("p", say(block, **parts))
        for block in template.strip().split("\n\n")
    )


def formula(*children: Child) -> Markup:
    return tag("p", *children, class_="gc-formula")


def heading(*children: Child) -> Markup:
    return tag("h3", *children)


def power(base: "Child | Fraction", exponent: Child) -> Markup:
    """A fraction as the base gets its brackets."""
    if isinstance(base, Fraction):
        bracketed = tag("span", _unseen("("), stacked(base), _unseen(")"), class_="gc-bracketed")
        return join(bracketed, _unseen("^"), tag("sup", exponent, class_="gc-high"))
    return join(base, _unseen("^"), tag("sup", exponent))


def share(part: int, whole: int) -> Markup:
    """A fraction as it was counted, not cancelled down, and its percentage."""
    value = Fraction(part, whole)
    written = percent(value).replace(".0%", "%") if 100 % value.denominator == 0 else percent(value)
    sign = " " if written[0] in "<>" else " ≈ " if 1000 % value.denominator else " = "
    return join(over(f"{part:,}", f"{whole:,}"), sign, written)


def decimal(value: Fraction | float, places: int = 2) -> str:
    """Halves round up, as at school, and zeros at the end are dropped."""
    steps = int(abs(Fraction(value)) * 10**places + Fraction(1, 2))
    whole, rest = divmod(steps, 10**places)
    sign = "−" if value < 0 and steps else ""
    return f"{sign}{whole:,}.{rest:0{places}}".rstrip("0").rstrip(".")


def equals(value: Fraction | float, places: int = 2) -> str:
    """The end of a sum: "= 7.5", or "≈ 9.21" where that is rounded."""
    exact = (Fraction(value) * 10**places).denominator == 1
    return f"{'=' if exact else '≈'} {decimal(value, places)}"


def written_number(value: Fraction | float) -> Markup:
    if isinstance(value, Fraction) and 1 < value.denominator <= LONGEST_NUMBER_DENOMINATOR:
        return join(stacked(value), " ", equals(value))
    return join(equals(value).removeprefix("= "))


def plain_text(markup: Markup) -> str:
    """The words alone, with each picture's description in its place."""
    words = re.sub(r'<svg [^>]*?aria-label="([^"]*)".*?</svg>', r" \1 ", markup, flags=re.S)
    words = re.sub(r"</?(span|b|sup)\b[^>]*>", "", words.replace("</span><b>", " "))
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", words)).split())


def _unseen(words: str) -> Markup:
    return tag("span", words, class_="gc-unseen")
