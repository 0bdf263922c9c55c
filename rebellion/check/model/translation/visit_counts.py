"""How far the visits to each scene need to be counted."""

from collections.abc import Iterable

from rebellion.check.model.moves import CellWrite, plus, put
from rebellion.story.logic import MOST_VISITS, Compare, Const, Expr, Sum, Visits, subexpressions
from rebellion.story.ranges import range_of
from rebellion.story.story import Story


def visit_limits(story: Story, expressions: Iterable[Expr]) -> dict[Visits, int]:
    """A count that is only ever compared can stop just past the most that it is compared with."""
    limits: dict[Visits, int] = {}
    for expr in expressions:
        uses: list[tuple[Visits, int]] = []
        for part in subexpressions(expr):
            if isinstance(part, Compare):
                sides = ((part.left, part.right), (part.right, part.left))
                uses += [(one, range_of(other, story.bounds)[1] + 1) for one, other in sides if isinstance(one, Visits)]
        every = [part for part in subexpressions(expr) if isinstance(part, Visits)]
        if len(every) > len(uses):
            uses += [(part, MOST_VISITS) for part in every]
        for count, limit in uses:
            limits[count] = min(MOST_VISITS, max(limits.get(count, 1), limit))
    return {count: count.cycle - 1 if count.cycle else limit for count, limit in limits.items()}


def counted_as(count: Visits, limit: int, visits: int) -> int:
    return visits % count.cycle if count.cycle else min(limit, visits)


def one_more(count: Visits) -> CellWrite:
    return put(count, Sum(plus(count, 1), "%", Const(count.cycle)) if count.cycle else plus(count, 1))
