"""Works out a pupil's sum exactly, by a small parser. Nothing is ever passed to `eval`."""

import math
import re
from fractions import Fraction

MAX_BITS = 20_000
MAX_RESULT_BITS = 1_000
MAX_FACTORIAL = 200
MAX_CHOOSE = 1_000
ROOT_DIGITS = 30
_TOKEN = re.compile(r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?|\S")


class NotASumError(ValueError):
    """The text is no sum that we can read."""


class TooBigError(ValueError):
    """The sum would take too long to work out, or its result is of no use to anyone."""


def evaluate(written: str) -> Fraction:
    """The value of numbers joined by + - * / ^ ! % √, c (nCr), p (nPr) and round brackets."""
    parser = _Parser(_TOKEN.findall(written))
    value = parser.sum()
    if parser.tokens:
        raise NotASumError
    if abs(value.numerator.bit_length() - value.denominator.bit_length()) > MAX_RESULT_BITS:
        raise TooBigError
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
        while (symbol := self.take("*/")) or self.tokens[:1] in (["("], ["√"]):
            value = value / self.signed() if symbol == "/" else value * self.signed()
        return value

    def signed(self) -> Fraction:
        if sign := self.take("+-"):
            return self.signed() * (1 if sign == "+" else -1)
        base = self.suffixed()
        return _power(base, self.signed()) if self.take("^") else base

    def suffixed(self) -> Fraction:
        value = self.number()
        if ways := self.take("cp"):
            among, chosen = _counted(value, MAX_CHOOSE), _counted(self.number(), MAX_CHOOSE)
            if chosen > among:
                raise NotASumError
            value = Fraction((math.comb if ways == "c" else math.perm)(among, chosen))
        elif self.take("!"):
            value = Fraction(math.factorial(_counted(value, MAX_FACTORIAL)))
            if self.tokens[1:2] == ["!"]:  # In 5!/2!3! both stand below the line.
                value *= self.suffixed()
        return value / 100 if self.take("%") else value

    def number(self) -> Fraction:
        if self.take("√"):
            return _root(self.number())
        if self.take("("):
            value = self.sum()
            if self.take(")"):
                return value
        elif self.tokens and re.match(r"\.?[0-9]", self.tokens[0]):
            digits, _, exponent = self.tokens.pop(0).partition("e")
            return Fraction(digits) * _power(Fraction(10), Fraction(exponent or 0))
        raise NotASumError


def _counted(value: Fraction, most: int) -> int:
    if value > most:
        raise TooBigError
    if value < 0 or value.denominator != 1:
        raise NotASumError
    return int(value)


def _root(value: Fraction) -> Fraction:
    """Exact where it can be."""
    if value < 0:
        raise NotASumError
    scale = 10**ROOT_DIGITS
    root = math.isqrt(value.numerator * value.denominator * scale**2)
    return Fraction(root, value.denominator * scale)


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator == 2:
        return _power(_root(base), exponent * 2)
    if exponent.denominator != 1:
        raise NotASumError
    if abs(exponent) * max(base.numerator.bit_length(), base.denominator.bit_length()) > MAX_BITS:
        raise TooBigError
    return base ** int(exponent)
