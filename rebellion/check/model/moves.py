"""A move: a guard and a list of assignments to the cells of the state."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple, assert_never

from rebellion.engine.actions import Unforced
from rebellion.rules.yaml_keys import Position
from rebellion.story import logic, scenes
from rebellion.story.logic import And, Condition, Const, Count, Effect, Expr, Not, Or, Sum, Var, Visited, Visits
from rebellion.story.scenes import Scene

Cell = Var | Count | Visited | Visits
"""One number of the state. A space in a `Var`'s name marks one that the story cannot name."""

Amount = Literal["wage", "health", "gold", "spoils", "outcomes", "die"]

HERO, GOLD, HEALTH, MAX_HEALTH = Var("the hero"), Var("gold"), Var("health"), Var("max_health")
ZERO, ONE = Const(0), Const(1)


@dataclass(frozen=True, slots=True)
class Hidden(Var):
    """A cell of the model's own, which runs from 0."""

    most: int = 1


class Mark(NamedTuple):
    """Something to look out for, which happens where its move starts, whether or not the move is taken."""

    kind: Literal["award", "division"]
    name: str
    """The achievement, or the words that divide."""
    at: Position
    condition: Expr | None = None


@dataclass(frozen=True, slots=True)
class CellWrite:
    """Gives the cell any value from `least` to `most`, held within the cell's range, and health under its maximum."""

    cell: Cell
    least: Expr
    most: Expr


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Move:
    at: Position
    guard: Expr | None = None
    puts: tuple[CellWrite, ...] = ()
    """Only the first may leave a choice of value."""
    goto: str | None = None
    call_from: str | None = None
    """The scene that a `return` will enter."""
    returns: bool = False
    diverts: scenes.Trigger | None = None
    """The trigger whose `goto` or `call` this is."""
    then: tuple["Move", ...] = ()
    """The ways on from a node in the middle of a step. Moves that share the tuple share the node."""
    repeats: bool = False
    """It comes back to such a node, and adds to the order that is being made there."""
    leads_to: tuple[str, ...] = ()
    """On the move that begins a step, the scenes that the step may enter first."""
    action: Unforced | None = None
    amount: tuple[Amount, str] | None = None
    """What the first put's pick means to the action: a field of a battle's result and a key in it, a wage or a die."""
    choice: scenes.Choice | None = None
    trigger: scenes.Trigger | None = None
    """The one that it fires."""
    passes: bool | None = None
    """The outcome of a choice's test."""
    dice: tuple[Expr, ...] = ()
    """The faces that it takes dice to show: after its pick if it has one, and otherwise before its puts."""
    cause: object = None
    """The choice, condition or effect that it rolls or decides for."""
    marks: tuple[Mark, ...] = ()
    effects: tuple[Effect, ...] = ()
    """Those of its puts that a writer wrote."""
    incidental: bool = False
    """It is there to keep the model exact at a limit, and is not worth a playout's while to work toward."""


def put(cell: Cell, value: Expr) -> CellWrite:
    return CellWrite(cell, value, value)


def plus(cell: Cell, amount: int) -> Expr:
    return Sum(cell, "+", Const(amount))


def taken(scene: str, index: int) -> Var:
    return Hidden(f"taken {scene} {index}")


def fired(trigger: str) -> Var:
    return Hidden(f"fired {trigger}")


def sold(scene: str, shop: scenes.Shop, item: str) -> Hidden:
    return Hidden(f"sold {scene} {item}", max(ware.stock or 0 for ware in shop.sells if ware.item == item))


def again(scene: str) -> Var:
    """Whether the scene had been entered before the last time that it was."""
    return Hidden(f"again {scene}")


def counts_visits(scene: Scene) -> bool:
    """Whether it has words for the first visit that a condition may keep back until too late."""
    return any(line.first and line.when for line in scene.text)


def expr_of(condition: Condition | None) -> Expr | None:
    return condition.expr if condition else None


def all_of(parts: Iterable[Expr | None]) -> Expr | None:
    kept = [inner for part in parts if part for inner in conjuncts(part)]
    return And(tuple(kept)) if len(kept) > 1 else next(iter(kept), None)


def conjuncts(expr: Expr) -> list[Expr]:
    match expr:
        case And(operands):
            return [inner for part in operands for inner in conjuncts(part)]
        case Not(Or(operands)):
            return [inner for part in operands for inner in conjuncts(Not(part))]
        case Not(Not(inner)):
            return conjuncts(inner)
        case Const() | Var() | Count() | Visited() | Visits() | Sum() | Not() | Or():
            return [expr]
        case logic.Level() | logic.Has() | logic.Random() | logic.HeroIs() | logic.Compare():
            return [expr]
        case _:
            assert_never(expr)


def with_limits(first: CellWrite) -> tuple[CellWrite, ...]:
    return (first, put(HEALTH, HEALTH)) if first.cell == MAX_HEALTH else (first,)
