"""Work a sum out, with the usual precedence."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto
import math
import operator

LARGEST = 1e15


class Sign(StrEnum):
    """What is done with numbers."""

    PLUS = auto()
    MINUS = auto()
    TIMES = auto()
    OVER = auto()
    OFF = auto()  # "20 percent off 50"
    POWER = auto()
    ROOT = auto()
    CUBE_ROOT = auto()
    PERCENT = auto()
    SQUARED = auto()
    CUBED = auto()


type Term = float | Sign

_BEFORE: dict[Sign, Callable[[float], float]] = {
    Sign.MINUS: operator.neg,
    Sign.ROOT: math.sqrt,
    Sign.CUBE_ROOT: math.cbrt,
}
_AFTER: dict[Sign, Callable[[float], float]] = {
    Sign.PERCENT: lambda number: number / 100,
    Sign.SQUARED: lambda number: math.pow(number, 2),
    Sign.CUBED: lambda number: math.pow(number, 3),
}
_PRODUCTS: dict[Sign, Callable[[float, float], float]] = {
    Sign.TIMES: operator.mul,
    Sign.OVER: operator.truediv,
    Sign.OFF: lambda share, whole: whole * (1 - share),
}


class MalformedError(Exception):
    """Some terms are no sum."""


@dataclass(frozen=True, slots=True)
class Sum:
    """Numbers and signs, in the order spoken."""

    terms: tuple[Term, ...]

    @property
    def is_well_formed(self) -> bool:
        """Tell whether it is a sum, even one that has no answer."""
        try:
            Sum(tuple(term if isinstance(term, Sign) else 1.0 for term in self.terms)).value()
        except MalformedError:
            return False
        except ArithmeticError, ValueError:
            pass
        return True

    def value(self) -> float:
        """Return the answer. Raise `OverflowError` if it is huge, and as `math` does otherwise."""
        terms = deque(self.terms)
        total = _total(terms)
        if terms:
            raise MalformedError
        return _within_limits(total)


@dataclass(frozen=True, slots=True)
class Draw:
    """Some whole numbers to be picked at random, as by dice."""

    times: int
    lowest: int
    highest: int


def _within_limits(number: float) -> float:
    if not abs(number) < LARGEST:
        raise OverflowError
    return number


def _next_of(terms: deque[Term], *signs: Sign) -> Sign | None:
    """Take the next term, if it is one of some signs."""
    if terms and isinstance(sign := terms[0], Sign) and sign in signs:
        terms.popleft()
        return sign
    return None


def _total(terms: deque[Term]) -> float:
    total = _product(terms)
    while sign := _next_of(terms, Sign.PLUS, Sign.MINUS):
        is_a_share = list(terms)[1:] == [Sign.PERCENT]  # "80 plus 10 percent"
        step = _product(terms) * (total if is_a_share else 1)
        total += step if sign is Sign.PLUS else -step
    return total


def _product(terms: deque[Term]) -> float:
    product = _power(terms)
    while sign := _next_of(terms, *_PRODUCTS):
        product = _PRODUCTS[sign](product, _power(terms))
    return product


def _power(terms: deque[Term]) -> float:
    base = _operand(terms)
    return math.pow(base, _power(terms)) if _next_of(terms, Sign.POWER) else base


def _operand(terms: deque[Term]) -> float:
    if sign := _next_of(terms, *_BEFORE):
        return _BEFORE[sign](_operand(terms))
    if not terms or isinstance(number := terms.popleft(), Sign):
        raise MalformedError
    while sign := _next_of(terms, *_AFTER):
        number = _AFTER[sign](number)
    return _within_limits(number)
