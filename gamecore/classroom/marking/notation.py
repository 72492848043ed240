"""Rewrites the ways in which pupils type a sum into the few symbols that `arithmetic` reads."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from fractions import Fraction

from gamecore.classroom.marking.arithmetic import NotASumError
from gamecore.core.numbers import decimal_sign

_Rule = tuple[str, str | Callable[[re.Match[str]], str]]
_NUMBER = r"(?:[0-9]*[.,])?[0-9]+"
_ABOUT = r"about|approximately|approx\.?|around|roughly|ca\.?|circa|etwa|rund|ungefähr"
_ROUNDED = r"\(?(?:rounded|gerundet|(?:(?<= )|(?<=\())(?:to )?[0-9] ?(?:d\.? ?p|s\.? ?f)\.?)\)?"
_BEFORE = rf"{_ABOUT}|at least|it is|it's|an? |mindestens|±|\+/?-|[$£€]"
_AFTER = (
    r"points?|pts|hits?|shots?|games?|races?|duels?|wins?|turns?|rolls?|throws?|dice|die|discs?"
    r"|chips?|squares?|ways?|outcomes?|times|cm|chance|probability|of the time|on average|or more"
    r"|punkten?|punkt|treffer|schüsse|spielen?|spiel|rennen|duelle|siege|würfel?|würfeln|züge"
    r"|runden|scheiben|felder|möglichkeiten|mal|-mal|schuss|wurf|siegen|partien|duellen|ergebnisse|wege|pfade"
    rf"|wahrscheinlichkeit|[$£€]|euros?|dollars?|pounds?|{_ROUNDED}"
)
_WORDS = {
    "per ?cent|prozent": "%",
    "fifty[- ]fifty|(?:one |a )?half|(?:ein ?)?halb|(?:die )?hälfte": "1/2",
    "times|mal|multiplied by": "*",
    "plus": "+",
    "minus": "-",
    "divided by|(?:geteilt )?durch": ":",
    "over": "/",
    "to the power(?: of)?|hoch": "^",
    "squared|(?:zum )?quadrat": "^2",
    "cubed": "^3",
    "sqrt|(?:square )?root(?: of)?|wurzel(?: aus)?": "√",
    "choose|ncr|über|ueber": "c",
    "npr": "p",
    "out ?of|aus": "in",
    "von": "of",
}
_SYMBOLS = str.maketrans("−–—‐×x✕✖∗÷➗⁄∕⌟┘」\\[]{}’⋅∙•➕➖ᴇ", "----*****:://////()()'···+-e")
_MAYBE_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")


_GROUP = r" ?(\{(?:[^{}]|\{[^{}]*\})*\}|[0-9])"
_LATEX: list[_Rule] = [
    (r"^(?:\$+|\\[(\[])(.*?)(?:\$+|\\[)\]])$", r"\1"),
    (r"\\(?:left|right|[,;! ]|(?=%))|\{(?=,\})|(?<=\{,)\}", ""),
    (r"(?<![0-9.,])([0-9]+) ?\\[dt]?frac ?\{([0-9]+)\} ?\{([0-9]+)\}", r"\1(\2/\3)"),
    (rf"\\[dt]?frac{_GROUP}{_GROUP}", r"(\1/\2)"),
    (rf"\\[dt]?binom{_GROUP}{_GROUP}", r"(\1c\2)"),
    (r"\\overline\{([0-9]+)\}", r"periode\1"),
    (r"\\(?:cdot|times)", "*"),
    (r"\\div", "÷"),
    (r"\\sqrt", "√"),
    (r"\\approx", "≈"),
]


def plain(typed: str) -> str:
    """The same answer in ASCII symbols. Folding alone would turn 1½ into 11/2 and 6² into 62."""
    typed = re.sub(r"([0-9]*) ?([¼-¾⅐-⅞])", r"(0\1+\2)", typed)
    typed = re.sub(r"[⁻⁰¹²³⁴-⁹]+(?![⁰¹²³⁴-⁹]*(?:[CcPp][₀-₉0-9]|[⁄/][₀-₉]))", r"^(\g<0>)", typed)
    typed = re.sub(r"(?<=[0-9])(?=[⁰¹²³⁴-⁹]+[⁄/])", " ", typed)
    typed = re.sub(r"(?<=[×x])₁₀\^?", "10^", typed)
    folded = unicodedata.normalize("NFKC", typed).lower()
    visible = "".join(c for c in folded if unicodedata.category(c) != "Cf" and c != "\ufe0f")
    return _rewritten(" ".join(visible.split()), *_LATEX, *_LATEX)  # Twice, for nested fractions.


def says_rounded(typed: str) -> bool:
    return re.search(rf"[≈~]|\.\.|{_ABOUT}|{_ROUNDED}", plain(typed)) is not None


def in_symbols(side: str) -> str:
    """One side of an equation without its words. "of", "in", "·" and commas are still to settle."""
    side = re.sub(rf"^(?:(?:{_BEFORE}) ?)+(?=.)", "", side.strip())
    side = re.sub(rf"(?<![a-zäöü])(?: ?(?:{_AFTER}))+\.?$", "", side)
    for words, symbol in _WORDS.items():
        side = re.sub(rf"(?<![a-zäöü])(?:{words})(?![a-zäöü])", symbol, side)
    return _rewritten(
        side.translate(_SYMBOLS).replace("**", "^"),
        (r"\.+(?=\s*%?$)", ""),
        (r"(?:c|binom|comb)\( ?([0-9]+) ?[,;] ?([0-9]+) ?\)", r"(\1c\2)"),
        (r"(?:p|perm)\( ?([0-9]+) ?[,;] ?([0-9]+) ?\)", r"(\1p\2)"),
        (r"(?<=[0-9]) ?e ?(?=[-+]?[0-9])", "e"),
        (r" ?([.,]) ?", r"\1"),
        (r"(?<![0-9.,])0·(?=[0-9(])", "0."),
        (r"(?<=[0-9])[ '](?=[0-9]{3}(?![0-9]))", ""),
        # Recurring digits: 0.(6), a dot or a bar above them, or in words.
        (r"([0-9]+)[.,]()\(([0-9]+)\)", _recurring),
        (r"([0-9]+)[.,]([0-9]*?)([0-9][̄̅̇](?:[0-9̄̅̇]*[̄̅̇])?)", _recurring),
        (r"([0-9]+)[.,]([0-9]*) ?periode ?([0-9]+)", _recurring),
        (r"([0-9]+)[.,]([0-9]*)([0-9]) ?(?:recurring|repeating|periode|r)\b", _recurring),
        (r"^(-?)([0-9]+)(?: | and | und |_)([0-9]{1,2} ?/ ?[0-9]+)(?= ?%?$)", r"\1(\2+\3)"),
        (r"^([0-9]+ ?/ ?[0-9]+) ?%$", r"(\1)%"),
        (rf"^({_NUMBER}) ?[*·] ?10 ?\^ ?\(?(-?[0-9]+)\)?$", r"\1e\2"),
        (r"(?<=[0-9]) ?(?:k|thousand|tausend)$", "*1000"),
        (r" ?‰", "/1000"),
    )


def spellings(symbols: str) -> list[str]:
    """Each sum that these symbols can properly mean, the most usual first."""
    groupings = (".", "", ",") if decimal_sign() == "," else ("", ",", ".")
    found = (
        _rewritten(
            _with_decimal_points(ratios, grouping),
            ("·", "*"),
            (r": ?([0-9.]+/[0-9.]+)", r"/(\1)"),  # ÷ parts two fractions.
            (":", "/"),
        )
        for ratios in _with_ratios(symbols)
        for grouping in groupings
    )
    return list(dict.fromkeys(found))


def misspellings(symbols: str) -> Iterator[str]:
    """What a pupil may have meant, though it is not what they wrote."""
    rules: list[_Rule] = [
        (r"(?<![0-9.,)^])([0-9]+/[0-9]+) ?\^", r"(\1)^"),
        (r"([0-9]+/[0-9]+) ?/ ?([0-9]+/[0-9]+)", r"(\1)/(\2)"),
        # A mixed number, also as a calculator's 3⌟1⌟2.
        (r"^(-?)([0-9]+) ?[-/(] ?([0-9]+ ?/ ?[0-9]+) ?\)?(?= ?%?$)", r"\1(\2+\3)"),
        (r"(?<![0-9.,])([0-9]+) ?\(([0-9]+/[0-9]+)\)", r"(\1+\2)"),
        # A calculator's power of ten, which has lost its ^ or its 10.
        (r"^([0-9](?:[.,][0-9]+|(?= ?[*·])))(?: ?[*·] ?10)? ?\^? ?\(?(-[0-9]+)\)?$", r"\1e\2"),
        (r"(?<=[0-9])·(?=[0-9])", "."),
        (r"([0-9]+)[.,]([0-9]+)\(([0-9]+)\)", _recurring),
        (rf"^(100 ?- ?{_NUMBER}) ?%$", r"(\1)%"),
        (r"^50 ?[-/] ?50$", "1/2"),
        (r"^([^!]+)!$", r"\1"),
        (r"^.+\S \(([^()]+)\)$", r"\1"),  # The same again in brackets, as a percentage.
    ]
    for rule in rules:
        if (meant := _rewritten(symbols, rule)) != symbols:
            yield meant


def _rewritten(written: str, *rules: _Rule) -> str:
    for pattern, replacement in rules:
        written = re.sub(pattern, replacement, written).strip()
    return written


def _recurring(match: re.Match[str]) -> str:
    whole, once, again = match[1], match[2], re.sub("[^0-9]", "", match[3])
    tail = Fraction(int(again), 10 ** len(again) - 1)
    return f"({(int(whole + once) + tail) / 10 ** len(once)})"


def _with_ratios(symbols: str) -> Iterator[str]:
    """A part "of" something multiplies; a count "of" or "in" another divides."""
    part = r"(%|/ ?[0-9]+\)?|(?<![0-9])0?[.,][0-9]+)(\^[0-9]+)? ?of(?![a-z])"
    symbols = re.sub(part, r"\1\2*", symbols)
    sides = re.split(r"(?<![a-z])(?:in|of)(?![a-z])", symbols)
    if len(sides) == 2 and re.search(r"[-+*·]", symbols):
        yield "/".join(sides)  # 1 - 1 in 6
        yield "({})/({})".format(*sides)  # 5*5 in 6*6
    else:
        yield "/".join(sides)


def _with_decimal_points(symbols: str, grouping: str) -> str:
    """`grouping` is the sign that parts the thousands in a numeral such as 1,296, if any does."""

    def rewritten(match: re.Match[str]) -> str:
        numeral, after = match[0], symbols[match.end() :].lstrip()
        if _MAYBE_THOUSANDS.fullmatch(numeral) and not after.startswith(("%", "e")):
            return numeral.replace(grouping, "").replace(",", ".")
        if len(re.findall("[.,]", numeral)) <= 1:
            return numeral.replace(",", ".")
        for group, point in (",.", ".,"):
            if re.fullmatch(rf"[1-9][0-9]{{0,2}}([{group}][0-9]{{3}})+([{point}][0-9]+)?", numeral):
                return numeral.replace(group, "").replace(point, ".")
        raise NotASumError

    return re.sub(r"[0-9.,]*[0-9]", rewritten, symbols)
