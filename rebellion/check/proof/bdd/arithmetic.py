"""Whole numbers whose bits are decision diagrams."""

from collections.abc import Callable
from typing import NamedTuple, assert_never

from oxidd.bcdd import BCDDFunction

from rebellion.story.logic import Comparison

States = BCDDFunction
"""A set of states."""


class Number(NamedTuple):
    """`low` plus the bits, least significant first, which come to at most `span`."""

    bits: list[States]
    low: int
    span: int


def negated(number: Number) -> Number:
    span = (1 << len(number.bits)) - 1
    return Number([~bit for bit in number.bits], -number.low - span, span)


def added(one: Number, other: Number, false: States, between: Callable[[], None] | None = None) -> Number:
    """`between` is called for each bit, and may raise to stop a sum that is taking too long."""
    bits, carry, span = [], false, one.span + other.span
    for place in range(span.bit_length()):
        a, b = (number.bits[place] if place < len(number.bits) else false for number in (one, other))
        if between:
            between()
        differ = a ^ b
        bits.append(differ ^ carry)
        carry = differ.ite(carry, a)
    return Number(bits, one.low + other.low, span)


def at_least(number: Number, least: int, false: States) -> States:
    least -= number.low
    if least <= 0 or least > number.span:
        return ~false if least <= 0 else false
    holds = ~false
    for place, bit in enumerate(number.bits):
        holds = bit & holds if least >> place & 1 else bit | holds
    return holds


def compared(op: Comparison, exceeds: Callable[[int], States]) -> States:
    """`exceeds` tells where the left side is at least so much more than the right."""
    no_less, more = exceeds(0), exceeds(1)
    match op:
        case "==":
            return no_less ^ more
        case "!=":
            return no_less.equiv(more)
        case ">=":
            return no_less
        case "<":
            return ~no_less
        case ">":
            return more
        case "<=":
            return ~more
        case _:
            assert_never(op)


def either(condition: States, value: int, otherwise: Number) -> Number:
    """`value`, which lies within the other's span, where the condition holds."""
    offset = value - otherwise.low
    bits = [bit | condition if offset >> place & 1 else bit & ~condition for place, bit in enumerate(otherwise.bits)]
    return otherwise._replace(bits=bits)
