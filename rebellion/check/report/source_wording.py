"""Quotes conditions, values and steps in the words that the story's writer used."""

from collections.abc import Iterable
from typing import assert_never

from rebellion.check.model.graph import Edge
from rebellion.check.model.model import Model
from rebellion.check.model.moves import HERO, Cell, Move
from rebellion.check.model.state_packing import BitField
from rebellion.engine import actions as act
from rebellion.loader.quoting import shorten
from rebellion.story import logic
from rebellion.story.logic import Condition, Const, Count, Effect, Expr, Var, Visited
from rebellion.story.scenes import Ask, Choice
from rebellion.story.story import Story

_MOST_LISTED = 4


def some_of(things: Iterable[str]) -> str:
    listed = list(dict.fromkeys(things))
    if len(listed) > _MOST_LISTED:
        listed[_MOST_LISTED - 1 :] = [f"{len(listed) - _MOST_LISTED + 1} more"]
    return " and ".join(filter(None, [", ".join(listed[:-1]), *listed[-1:]]))


def the_scene(story: Story, name: str) -> str:
    """Its id or, if it is written in place, where that is."""
    scene = story.scenes[name]
    if not scene.origin:
        return f"`{name}`"
    owner = scene.origin.owner
    while owner in story.scenes and (origin := story.scenes[owner].origin):
        owner = origin.owner
    return f"the scene at {scene.at} under `{owner.rpartition(':')[2]}`"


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
        case logic.Visits(scene):
            return f"visits({scene})"
        case logic.Random(low, high):
            return f"random({spelt(story, low)}, {spelt(story, high)})"
        case logic.HeroIs(hero):
            return f"hero == {hero}"
        case logic.Compare(left, op, Const(value)):
            return f"{inner(left)} {op} {value_of(story, left, value)}"
        case logic.Sum(left, "min" | "max" as function, right):
            return f"{function}({spelt(story, left)}, {spelt(story, right)})"
        case logic.Sum(left, sign, right):
            one = f"({inner(left)})" if _binding(left) < _binding(expr) else inner(left)
            other = f"({inner(right)})" if _binding(right) <= _binding(expr) else inner(right)
            return f"{one} {sign} {other}"
        case logic.Compare():
            return f"{inner(expr.left)} {expr.op} {inner(expr.right)}"
        case logic.Not(logic.HeroIs(hero)):
            return f"hero != {hero}"
        case logic.Not(operand):
            return f"not {inner(operand)}"
        case logic.And(operands) | logic.Or(operands):
            return (" and " if isinstance(expr, logic.And) else " or ").join(map(inner, operands))
        case _:
            assert_never(expr)


def _binding(expr: Expr) -> int:
    return {"+": 1, "-": 1, "*": 2, "/": 2, "%": 2}.get(expr.op, 3) if isinstance(expr, logic.Sum) else 3


def step_with_line(model: Model, edge: Edge, node: int) -> str:
    return f"{step_taken(model, edge, node)} ({edge.move.at})"


def step_taken(model: Model, edge: Edge, node: int) -> str:
    """Such as: choosing “Open the door” in `hall`."""
    move, scene, story = edge.move, model.nodes[node].scene, model.story
    if not scene:
        return "starting the game"
    match move.action:
        case None if move.trigger:
            doing = f"the firing of the trigger `{move.trigger.id}`"
        case None if isinstance(move.cause, Choice | Condition | Effect):
            doing = _deciding(move, move.cause)
        case act.Answer() if isinstance(story.scenes[scene].exit, Ask):
            doing = "answering"
        case act.Choose() if move.choice:
            doing = f"choosing “{shorten(move.choice.text.source)}”"
        case act.Roll():
            doing = f"drawing the row to {the_scene(story, move.leads_to[0])}"
        case act.Use(item):
            doing = f"using `{item}`"
        case act.Trade(buy, sell) if buy or sell:
            doing = f"{'buying' if buy else 'selling'} `{next(iter(buy or sell))}`"
        case act.Answer() | act.Settle():
            doing = f"answering {'wrongly' if move.action == act.Settle(False) else 'rightly'}"
        case act.Hire():
            doing = "hiring a companion"
        case act.Fought(result):
            doing = {"win": "winning", "flee": "fleeing", "lose": "losing"}[result.verdict] + " the battle"
        case act.Played(played):
            doing = {"win": "winning", "lose": "losing", "draw": "drawing"}[played.verdict] + " the game"
        case _ if move.amount:
            doing = f"the `{move.amount[1] or move.amount[0]}` that a win brings"
        case _:
            doing = f"going on to {the_scene(story, edge.enters)}" if edge.enters else "going on"
    return f"{doing} in {the_scene(story, scene)}"


def _deciding(move: Move, cause: Choice | Condition | Effect) -> str:
    what = f"the test of “{shorten(cause.text.source)}”" if isinstance(cause, Choice) else f"`{cause.source}`"
    if move.amount or (move.dice and move.passes is None):
        return f"the roll of the dice for {what}"
    return f"what follows from {what}" if move.passes is None else f"{'passing' if move.passes else 'failing'} {what}"
