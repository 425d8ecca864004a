"""The habits of real lamps."""

from dataclasses import dataclass
from typing import override

type Reports = list[tuple[float, int]]  # after so many seconds, this level


@dataclass(frozen=True, slots=True)
class Order:
    """A command, as the lamp gets it."""

    level: int
    own_level: int  # what it would come on at, or stay at, if it were given none
    fades: bool
    changes_colour: bool


class Quirk:
    """A lamp with no habits: it obeys, and says so at once."""

    def level_after(self, order: Order) -> int:
        """Return the level that it really goes to."""
        return order.level

    def comes_back_at(self, order: Order) -> int:
        """Return the level that it will next come on at, if it is given none."""
        return self.level_after(order) or order.own_level

    def reports(self, before: int, after: int) -> Reports:
        """Return what it says of a change."""
        return [(0, after)]


class ColourFirst(Quirk):
    """As IKEA's bulbs: while the colour fades, a level that came with it is dropped."""

    @override
    def level_after(self, order: Order) -> int:
        return order.own_level if order.fades and order.changes_colour else order.level


class Forgetful(Quirk):
    """As a Hue bulb: after a fade to off, it comes on at its lowest."""

    @override
    def comes_back_at(self, order: Order) -> int:
        return 1 if order.fades and not order.level else super().comes_back_at(order)


@dataclass(frozen=True, slots=True)
class MidFade(Quirk):
    """As Z-Wave dimmers: on going off it reports a level on the way, until it is asked again."""

    asked_again_after_s: float | None

    @override
    def reports(self, before: int, after: int) -> Reports:
        if after or not before:
            return [(0, after)]
        correction = [(self.asked_again_after_s, 0)] if self.asked_again_after_s else []
        return [(0, before // 2), *correction]


@dataclass(frozen=True, slots=True)
class Slow(Quirk):
    """Obeys at once, and says so later."""

    delay_s: float

    @override
    def reports(self, before: int, after: int) -> Reports:
        return [(self.delay_s, after)]


class Bouncing(Quirk):
    """Is taken to be on at once, says off as its ramp begins, and on when that has ended."""

    @override
    def reports(self, before: int, after: int) -> Reports:
        return [(0, after), (1, 0), (7, after)] if after and not before else [(0, after)]
