"""Evaluates conditions, values and text against a state."""

from collections.abc import Callable, Mapping
from typing import Protocol, assert_never

from rebellion.rules.attributes import level_of
from rebellion.story import logic
from rebellion.story.logic import Assign, Condition, Effect, Expr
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
            apply, left, right = logic.operation(expr.op), reading(expr.left), reading(expr.right)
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


class Evaluator:
    def __init__(self, story: Story) -> None:
        self.story = story
        self._conditions: dict[Condition, Reading] = {}
        self._results: dict[Effect, Reading] = {}
        self._inserts: dict[int, tuple[Insert, Reading]] = {}
        """By identity, since hashing one walks its expression. Holding it keeps that identity from being reused."""

    def holds(self, condition: Condition | None, facts: Facts) -> bool:
        if condition is None:
            return True
        read = self._conditions.get(condition) or self._conditions.setdefault(condition, reading(condition.expr))
        return bool(read(facts))

    def result(self, effect: Effect, change: Assign, facts: Facts) -> int:
        read = self._results.get(effect) or self._results.setdefault(effect, reading(change.result))
        return int(read(facts))

    def fill(self, text: Text, facts: Facts) -> str:
        words = ""
        for part in text.parts:
            words += part if isinstance(part, str) else self._insert(part, facts)
        return words

    def words(self, line: Line, facts: Facts, times: int = 1) -> str:
        """What a line says on its `times`th showing; empty if it is not shown."""
        text = line.variant(times) if line.when is None or self.holds(line.when, facts) else None
        return self.fill(text, facts) if text else ""

    def _insert(self, part: Insert | HeroName, facts: Facts) -> str:
        match part:
            case Insert():
                _, read = self._inserts.get(id(part)) or self._inserts.setdefault(id(part), (part, reading(part.expr)))
                value = int(read(facts))
                return part.words[value] if part.words else str(value)
            case HeroName():
                name = self.story.label("heroes", facts.hero, "name")
                return self.fill(name, facts) if name else self.story.heroes[facts.hero].name
            case _:
                assert_never(part)
