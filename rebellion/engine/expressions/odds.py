"""What a choice's `test` tests, and the exact chance of passing it."""

from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import reduce
from typing import NamedTuple

from rebellion.engine.expressions.evaluation import Evaluator, Facts, TextFacts, faces, reading
from rebellion.story import logic
from rebellion.story.logic import Condition, Expr


class Odds(NamedTuple):
    what: str
    chance: Fraction

    @property
    def percent(self) -> int:
        """0 or 100 only if it is certain."""
        return round(100 * self.chance) if self.chance in (0, 1) else max(1, min(99, round(100 * self.chance)))


def chance_of(test: Condition, facts: Facts) -> Fraction:
    ways = _ways(test.expr, facts)
    return 1 - Fraction(ways[0], ways.total())


def what_is_tested(reader: Evaluator, test: Condition, facts: TextFacts) -> str:
    *others, last = dict.fromkeys(_names(reader, test.expr, facts)) or ["luck"]
    return f"{', '.join(others)} and {last}" if others else last


def _names(reader: Evaluator, expr: Expr, facts: TextFacts) -> Iterator[str]:
    story = reader.story
    for part in logic.subexpressions(expr):
        match part:
            case logic.Var("gold"):
                yield reader.label(story.about.money, facts, "about", "money")
            case logic.Var(name):
                label = story.vars[name].show if name in story.vars else ""
                yield reader.label(label, facts, "vars", name, "show") or name.replace("_", " ")
            case logic.Level():
                yield "level"
            case logic.Has(item) | logic.Count(item):
                yield reader.label(story.items[item].name, facts, "items", item, "name")
            case logic.Visited() | logic.Visits():
                yield "experience"
            case logic.HeroIs():
                yield "who you are"


def _ways(expr: Expr, facts: Facts) -> Counter[int]:
    """In how many ways the dice give each value. No die stands in two places, so the parts are independent."""
    match expr:
        case logic.Random():
            return Counter(faces(expr, facts))
        case logic.Sum() | logic.Compare():
            return _paired(_ways(expr.left, facts), logic.operation(expr.op), _ways(expr.right, facts))
        case logic.Not(operand):
            return Counter({int(not value): count for value, count in _ways(operand, facts).items()})
        case logic.And() | logic.Or():
            combine = logic.operation("min" if isinstance(expr, logic.And) else "max")
            return reduce(lambda a, b: _paired(a, combine, b), (_ways(part, facts) for part in expr.operands))
        case _:
            return Counter([int(reading(expr)(facts))])


def _paired(left: Counter[int], apply: Callable[[int, int], int], right: Counter[int]) -> Counter[int]:
    ways: Counter[int] = Counter()
    for one, count in left.items():
        for other, times in right.items():
            ways[int(apply(one, other))] += count * times
    return ways
