"""Conditions, values and effects: a small closed set that the engine and the checker both read.

Every expression has a whole number as its value. False is 0, true is 1, and a word is its index among its variable's
words. The loader has already checked names and types.
"""

import operator
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NewType, assert_never

from rebellion.rules.attributes import ATTRIBUTES
from rebellion.rules.yaml_keys import NOWHERE, Position

STATS = ("gold", "health", "max_health", *ATTRIBUTES)
"""The numbers that every hero has. They are read and changed as variables are."""

MOST_VISITS = 9999
"""Where `visits()` stops counting."""

Arithmetic = Literal["+", "-", "*", "/", "%", "min", "max"]
Assignment = Literal["=", "+=", "-="]
Comparison = Literal["==", "!=", "<", "<=", ">", ">="]


@dataclass(frozen=True, slots=True)
class Const:
    value: int


@dataclass(frozen=True, slots=True)
class Var:
    """A declared variable or one of STATS."""

    name: str


@dataclass(frozen=True, slots=True)
class Level:
    pass


@dataclass(frozen=True, slots=True)
class Count:
    item: str


@dataclass(frozen=True, slots=True)
class Has:
    item: str


@dataclass(frozen=True, slots=True)
class Visited:
    scene: str


@dataclass(frozen=True, slots=True)
class Visits:
    scene: str
    cycle: int = 0
    """If it is given, the count goes round from 0 to just short of this, and never stops."""


@dataclass(frozen=True, slots=True)
class Random:
    """From `low` to `high`, or `low` if `high` is less. Neither holds another Random."""

    low: "Expr"
    high: "Expr"
    index: int = 0
    """Its place among the dice of its expression. All are rolled, from the left, before any of it is worked out."""


@dataclass(frozen=True, slots=True)
class HeroIs:
    hero: str


@dataclass(frozen=True, slots=True)
class Sum:
    """Any arithmetic on two numbers."""

    left: "Expr"
    op: Arithmetic
    right: "Expr"


@dataclass(frozen=True, slots=True)
class Compare:
    left: "Expr"
    op: Comparison
    right: "Expr"


@dataclass(frozen=True, slots=True)
class Not:
    operand: "Expr"


@dataclass(frozen=True, slots=True)
class And:
    operands: tuple["Expr", ...]


@dataclass(frozen=True, slots=True)
class Or:
    operands: tuple["Expr", ...]


Expr = Const | Var | Level | Count | Has | Visited | Visits | Random | HeroIs | Sum | Compare | Not | And | Or


@dataclass(frozen=True, slots=True, eq=False)
class Condition:
    expr: Expr
    source: str
    at: Position = NOWHERE


Rolling = NewType("Rolling", Condition)
"""One that may hold `random()`."""


@dataclass(frozen=True, slots=True)
class Assign:
    name: str
    op: Assignment
    value: Expr

    @property
    def result(self) -> Expr:
        """The new value, before it is held within the variable's range."""
        match self.op:
            case "=":
                return self.value
            case "+=":
                return Sum(Var(self.name), "+", self.value)
            case "-=":
                return Sum(Var(self.name), "-", self.value)
            case _:
                assert_never(self.op)


@dataclass(frozen=True, slots=True)
class Give:
    item: str
    count: int = 1


@dataclass(frozen=True, slots=True)
class Take:
    item: str
    count: int = 1


@dataclass(frozen=True, slots=True)
class Award:
    achievement: str


@dataclass(frozen=True, slots=True)
class SetText:
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class Conditional:
    """`{if, do, else}`. The condition is tested once, and may hold dice."""

    when: Condition
    then: tuple["Effect", ...]
    otherwise: tuple["Effect", ...] = ()


Change = Assign | Give | Take | Award | SetText | Conditional


@dataclass(frozen=True, slots=True, eq=False)
class Effect:
    change: Change
    source: str
    at: Position = NOWHERE


def every_effect(effects: Iterable[Effect]) -> Iterator[Effect]:
    """These, and all those inside the conditional ones."""
    for effect in effects:
        yield effect
        if isinstance(effect.change, Conditional):
            yield from every_effect((*effect.change.then, *effect.change.otherwise))


def dice_in(expr: Expr) -> tuple[Random, ...]:
    return tuple(part for part in subexpressions(expr) if isinstance(part, Random))


def operation(op: Arithmetic | Comparison) -> Callable[[int, int], int]:
    match op:
        case "+":
            return operator.add
        case "-":
            return operator.sub
        case "*":
            return operator.mul
        case "/":
            return lambda left, right: left // right if right else 0
        case "%":
            return lambda left, right: left % right if right else 0
        case "min":
            return min
        case "max":
            return max
        case "==":
            return operator.eq
        case "!=":
            return operator.ne
        case "<":
            return operator.lt
        case "<=":
            return operator.le
        case ">":
            return operator.gt
        case ">=":
            return operator.ge
        case _:
            assert_never(op)


def opposite(op: Comparison) -> Comparison:
    match op:
        case "==":
            return "!="
        case "!=":
            return "=="
        case "<":
            return ">="
        case "<=":
            return ">"
        case ">":
            return "<="
        case ">=":
            return "<"
        case _:
            assert_never(op)


def subexpressions(expr: Expr) -> Iterator[Expr]:
    """`expr` and everything inside it."""
    yield expr
    match expr:
        case Sum() | Compare():
            yield from subexpressions(expr.left)
            yield from subexpressions(expr.right)
        case Random():
            yield from subexpressions(expr.low)
            yield from subexpressions(expr.high)
        case Not():
            yield from subexpressions(expr.operand)
        case And() | Or():
            for operand in expr.operands:
                yield from subexpressions(operand)
        case Const() | Var() | Level() | Count() | Has() | Visited() | Visits() | HeroIs():
            pass
        case _:
            assert_never(expr)
