"""Works out conditions, values and text against a state."""

import operator
from collections.abc import Callable, Mapping
from typing import Protocol, assert_never

from rebellion.rules.attributes import level_of
from rebellion.story import logic
from rebellion.story.logic import Condition, Effect, Expr
from rebellion.story.story import Story
from rebellion.story.text import HeroName, Insert, Line, Text


class Facts(Protocol):
    @property
    def hero(self) -> str: ...
    @property
    def numbers(self) -> Mapping[str, int]: ...
    @property
    def items(self) -> Mapping[str, int]: ...
    @property
    def visits(self) -> Mapping[str, int]: ...


Reading = Callable[[Facts], int]

OPERATORS: Mapping[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def reading(expr: Expr) -> Reading:
    """The expression as nested closures, which run several times faster than walking the tree."""
    match expr:
        case logic.Const(value):
            return lambda facts: value
        case logic.Var(name):
            return lambda facts: facts.numbers[name]
        case logic.Level():
            return lambda facts: level_of(facts.numbers)
        case logic.Count(item):
            return lambda facts: facts.items.get(item, 0)
        case logic.Has(item):
            return lambda facts: item in facts.items
        case logic.Visited(scene):
            return lambda facts: scene in facts.visits
        case logic.HeroIs(hero):
            return lambda facts: facts.hero == hero
        case logic.Sum() | logic.Compare():
            apply, left, right = OPERATORS[expr.op], reading(expr.left), reading(expr.right)
            return lambda facts: apply(left(facts), right(facts))
        case logic.Not(operand):
            inner = reading(operand)
            return lambda facts: not inner(facts)
        case logic.And() | logic.Or():
            combine = all if isinstance(expr, logic.And) else any
            parts = [reading(part) for part in expr.operands]
            return lambda facts: combine(part(facts) for part in parts)
        case _:
            assert_never(expr)


class Reader:
    def __init__(self, story: Story) -> None:
        self.story = story
        self._readings: dict[Condition | Effect | Insert, Reading] = {}

    def holds(self, condition: Condition | None, facts: Facts) -> bool:
        return condition is None or bool(self.value(condition, condition.expr, facts))

    def value(self, owner: Condition | Effect | Insert, expr: Expr, facts: Facts) -> int:
        read = self._readings.get(owner)
        if read is None:
            read = self._readings[owner] = reading(expr)
        return int(read(facts))

    def fill(self, text: Text, facts: Facts) -> str:
        if len(text.parts) == 1 and isinstance(only := text.parts[0], str):
            return only
        return "".join([part if isinstance(part, str) else self._insert(part, facts) for part in text.parts])

    def words(self, line: Line, facts: Facts, times: int = 1) -> str:
        """What a line says on its `times`th showing; empty if it is not shown."""
        text = line.variant(times) if line.when is None or self.holds(line.when, facts) else None
        return self.fill(text, facts) if text else ""

    def _insert(self, part: Insert | HeroName, facts: Facts) -> str:
        if isinstance(part, HeroName):
            return self.story.heroes[facts.hero].name
        value = self.value(part, part.expr, facts)
        return part.words[value] if part.words else str(value)
