"""Multiplication, division and their kin, for numbers whose bits are decision diagrams."""

from collections.abc import Callable
from math import isqrt

from rebellion.check.proof.bdd.arithmetic import Number, States, added, at_least, either, negated

_ZERO = Number([], 0, 0)


class Products:
    def __init__(self, false: States, pause: Callable[[list[States]], None], between: Callable[[], None]) -> None:
        """`pause` is given what has been built between steps, and may raise to stop work that is taking too long.

        So may `between`, which is called more often.
        """
        self._false, self._pause, self._between = false, pause, between

    def chosen(self, condition: States, one: Number, other: Number) -> Number:
        """`one` where the condition holds, and elsewhere `other`."""
        if condition.valid() or not condition.satisfiable():
            return one if condition.valid() else other
        low = min(one.low, other.low)
        span = max(one.low + one.span, other.low + other.span) - low
        pairs = zip(self._bits(one, low, span.bit_length()), self._bits(other, low, span.bit_length()), strict=True)
        return self._trimmed([condition.ite(a, b) for a, b in pairs], low)

    def lesser(self, one: Number, other: Number) -> Number:
        return self.chosen(self._is_at_least(one, other), other, one)

    def greater(self, one: Number, other: Number) -> Number:
        return self.chosen(self._is_at_least(one, other), one, other)

    def product(self, one: Number, other: Number, cap: int | None) -> Number:
        """Its size stops at `cap`. The high bits of a wide product are what no diagram can hold."""
        (one, minus), (other, other_minus) = self._size_and_sign(one), self._size_and_sign(other)
        one, other = sorted((one, other), key=lambda number: -number.span)
        one, total = self._capped(one, cap), _ZERO
        width = (one.low + one.span).bit_length()
        bits = self._bits(one, 0, width)
        for bit in reversed(self._bits(other, 0, (other.low + other.span).bit_length())):
            self._pause(total.bits)
            doubled = self._trimmed([self._false, *total.bits], 0)
            full = self._false if cap is None else at_least(doubled, cap, self._false)
            part = self._trimmed([each & (bit & ~full) for each in bits], 0)
            total = self._capped(self._added(doubled, part), cap)
        return self._signed(total, minus ^ other_minus)

    def product_at_least(self, one: Number, other: Number, least: int) -> States:
        """Without working the product out: a staircase with a step for each factor up to the square root."""
        if least <= 0:
            return ~self.product_at_least(negated(one), other, 1 - least)
        (one, minus), (other, other_minus) = self._size_and_sign(one), self._size_and_sign(other)
        found = self._false
        for small, large in ((one, other), (other, one)):
            first = max(1, small.low, -(-least // max(1, large.low + large.span)))
            for factor in range(first, min(small.low + small.span, max(first, isqrt(least) + 1)) + 1):
                self._pause([])
                found |= at_least(small, factor, self._false) & at_least(large, -(-least // factor), self._false)
        return found & minus.equiv(other_minus)

    def quotient_and_remainder(self, one: Number, other: Number) -> tuple[Number, Number]:
        """Rounded down, so the remainder has the divisor's sign. Both are 0 where the divisor is."""
        false = self._false
        (one, minus), (other, other_minus) = self._size_and_sign(one), self._size_and_sign(other)
        digits, rest, by_zero = list[States](), _ZERO, ~at_least(other, 1, false)
        for bit in reversed(self._bits(one, 0, (one.low + one.span).bit_length())):
            self._pause(rest.bits)
            rest = self._trimmed([bit & ~by_zero, *self._bits(rest, 0, (rest.low + rest.span).bit_length())], 0)
            less = self._added(rest, negated(other))
            digits.insert(0, fits := at_least(less, 0, false) & ~by_zero)
            rest = self._tight(self.chosen(fits, less, rest))
        whole, negative = self._trimmed(digits, 0), minus ^ other_minus
        rounded = negative & at_least(rest, 1, false)
        whole = self._added(whole, self._trimmed([rounded], 0))
        rest = self.chosen(rounded, self._added(other, negated(rest)), rest)
        return self._signed(whole, negative), self._signed(rest, other_minus)

    def _added(self, one: Number, other: Number) -> Number:
        return added(one, other, self._false, self._between)

    def _is_at_least(self, one: Number, other: Number) -> States:
        return at_least(self._added(one, negated(other)), 0, self._false)

    def _size_and_sign(self, number: Number) -> tuple[Number, States]:
        minus = ~at_least(number, 0, self._false)
        return self._signed(number, minus), minus

    def _signed(self, number: Number, minus: States) -> Number:
        return self._tight(self.chosen(minus, negated(number), number))

    def _capped(self, number: Number, cap: int | None) -> Number:
        if cap is None or number.low + number.span <= cap:
            return number
        if number.low >= cap:
            return Number([], cap, 0)
        return self._trimmed(either(at_least(number, cap, self._false), cap, number).bits, number.low)

    def _bits(self, number: Number, low: int, width: int) -> list[States]:
        """Of how far the number lies above `low`."""
        bits = number.bits
        if offset := number.low - low:
            digits = [~self._false if offset >> place & 1 else self._false for place in range(width)]
            bits = self._added(number, Number(digits, 0, (1 << width) - 1)).bits
        return (bits + [self._false] * width)[:width]

    def _trimmed(self, bits: list[States], low: int) -> Number:
        span = self._most(bits)
        return Number(bits[: span.bit_length()], low, span)

    def _tight(self, number: Number) -> Number:
        """With the least and the greatest value that it really takes, which keeps later sums narrow."""
        least = (1 << len(number.bits)) - 1 - self._most([~bit for bit in number.bits])
        return self._trimmed(self._bits(number, number.low + least, len(number.bits)), number.low + least)

    def _most(self, bits: list[States]) -> int:
        most, where = 0, ~self._false
        for place in reversed(range(len(bits))):
            self._between()
            if (narrower := where & bits[place]).satisfiable():
                most, where = most | 1 << place, narrower
        return most
