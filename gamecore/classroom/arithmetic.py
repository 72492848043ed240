"""Works out a pupil's sum exactly, by a small parser. Nothing is ever passed to `eval`."""

import math
import re
from fractions import Fraction

MAX_BITS = 20_000
MAX_FACTORIAL = 200
_TOKEN = re.compile(r"[0-9]+\.?[0-9]*|\.[0-9]+|\S")


class NotASumError(ValueError):
    """The text is no sum that we can read."""


class TooBigError(ValueError):
    """The sum would take too long to work out."""


def evaluate(written: str) -> Fraction:
    """The value of numbers joined by + - * / ^ ! % and round brackets."""
    parser = _Parser(_TOKEN.findall(written))
    value = parser.sum()
    if parser.tokens:
        raise NotASumError
    return value


class _Parser:
    def __init__(self, tokens: list[str]) -> None:
        self.tokens = tokens

    def take(self, symbols: str) -> str:
        return self.tokens.pop(0) if self.tokens and self.tokens[0] in symbols else ""

    def sum(self) -> Fraction:
        value = self.product()
        while sign := self.take("+-"):
            value += self.product() * (1 if sign == "+" else -1)
        return value

    def product(self) -> Fraction:
        value = self.signed()
        while (symbol := self.take("*/")) or self.tokens[:1] == ["("]:
            value = value / self.signed() if symbol == "/" else value * self.signed()
        return value

    def signed(self) -> Fraction:
        if sign := self.take("+-"):
            return self.signed() * (1 if sign == "+" else -1)
        base = self.suffixed()
        return _power(base, self.signed()) if self.take("^") else base

    def suffixed(self) -> Fraction:
        value = self.number()
        if self.take("!"):
            if value > MAX_FACTORIAL:
                raise TooBigError
            if value < 0 or value.denominator != 1:
                raise NotASumError
            value = Fraction(math.factorial(int(value)))
        return value / 100 if self.take("%") else value

    def number(self) -> Fraction:
        if self.take("("):
            value = self.sum()
            if self.take(")"):
                return value
        elif self.tokens and re.match(r"\.?[0-9]", self.tokens[0]):
            return Fraction(self.tokens.pop(0))
        raise NotASumError


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator != 1:
        raise NotASumError
    if abs(exponent) * max(base.numerator.bit_length(), base.denominator.bit_length()) > MAX_BITS:
        raise TooBigError
    return base ** int(exponent)
