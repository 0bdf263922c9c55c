"""Quotes conditions, values and steps in the words that the story's writer used."""

from collections.abc import Iterable
from typing import assert_never

from rebellion.check.model.graph import Edge
from rebellion.check.model.model import Model
from rebellion.check.model.moves import HERO, Cell
from rebellion.check.model.state_packing import BitField
from rebellion.engine import actions as act
from rebellion.loader.quoting import shorten
from rebellion.story import logic
from rebellion.story.logic import Const, Count, Expr, Var, Visited
from rebellion.story.story import Story

_MOST_LISTED = 4


def some_of(things: Iterable[str]) -> str:
    listed = list(dict.fromkeys(things))
    if len(listed) > _MOST_LISTED:
        listed[_MOST_LISTED - 1 :] = [f"{len(listed) - _MOST_LISTED + 1} more"]
    return " and ".join(filter(None, [", ".join(listed[:-1]), *listed[-1:]]))


def is_own(cell: Cell) -> bool:
    """Whether the story names it, as it does not name the mark of a `once` choice."""
    return not (isinstance(cell, Var) and " " in cell.name)


def value_of(story: Story, cell: Expr, value: int) -> str:
    variable = story.vars.get(cell.name) if isinstance(cell, Var) else None
    if isinstance(cell, Visited) or (variable and variable.kind == "flag"):
        return "true" if value else "false"
    words = list(story.heroes) if cell == HERO else variable.words if variable else ()
    return words[value] if 0 <= value < len(words) else str(value)


def holding(story: Story, slot: BitField, state: int) -> str:
    return f"`{spelt(story, slot.cell)}` is {value_of(story, slot.cell, slot.get(state))}"


def spelt(story: Story, expr: Expr) -> str:
    def inner(part: Expr) -> str:
        loose = isinstance(part, logic.And | logic.Or) or (
            isinstance(expr, logic.Not) and isinstance(part, logic.Compare)
        )
        return f"({spelt(story, part)})" if loose else spelt(story, part)

    match expr:
        case Const(value):
            return str(value)
        case Var(name):
            return "hero" if expr == HERO else name
        case logic.Level():
            return "level"
        case Count(item):
            return f"count({item})"
        case logic.Has(item):
            return f"has({item})"
        case Visited(scene):
            return f"visited({scene})"
        case logic.HeroIs(hero):
            return f"hero == {hero}"
        case logic.Compare(left, op, Const(value)):
            return f"{inner(left)} {op} {value_of(story, left, value)}"
        case logic.Sum(left, "-", logic.Sum() as right):
            return f"{inner(left)} - ({inner(right)})"
        case logic.Sum() | logic.Compare():
            return f"{inner(expr.left)} {expr.op} {inner(expr.right)}"
        case logic.Not(operand):
            return f"not {inner(operand)}"
        case logic.And(operands) | logic.Or(operands):
            return (" and " if isinstance(expr, logic.And) else " or ").join(map(inner, operands))
        case _:
            assert_never(expr)


def step_taken(model: Model, edge: Edge, node: int) -> str:
    """Such as: choosing “Open the door” in `hall`."""
    move, scene = edge.move, model.nodes[node].scene
    match move.action:
        case act.Choose() if move.choice:
            doing = f"choosing “{shorten(move.choice.text.source)}”"
        case act.Roll():
            doing = f"drawing the row to `{move.goto}`"
        case act.Use(item):
            doing = f"using `{item}`"
        case act.Trade(buy, sell):
            doing = f"{'buying' if buy else 'selling'} `{next(iter(buy or sell))}`"
        case act.Answer() | act.Settle():
            doing = f"answering {'wrongly' if move.action == act.Settle(False) else 'rightly'}"
        case act.Hire():
            doing = "hiring a companion"
        case act.Fought(result):
            doing = {"win": "winning", "flee": "fleeing", "lose": "losing"}[result.verdict] + " the battle"
        case _ if move.amount:
            doing = f"the `{move.amount[1] or move.amount[0]}` that a win brings"
        case _:
            doing = f"going on to `{edge.enters}`"
    return f"{doing} in `{scene}`" if scene else "starting the game"
