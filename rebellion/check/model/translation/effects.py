"""Turns effects into moves. Plain ones share a move; a die, a condition or a mark starts another."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import assert_never

from rebellion.check.model.moves import Cell, CellWrite, Mark, Move, plus, put, with_limits
from rebellion.check.model.translation.dice import Roll, best_faces, with_faces
from rebellion.check.model.translation.divisions import division_marks, may_divide_by_zero
from rebellion.story.logic import (
    Assign,
    Award,
    Condition,
    Conditional,
    Count,
    Effect,
    Give,
    Not,
    SetText,
    Take,
    Var,
    dice_in,
    every_effect,
)
from rebellion.story.story import Story


def cells_written(effects: Iterable[Effect]) -> list[Cell]:
    return [each.cell for effect in every_effect(effects) for each in _puts_of(effect)]


def running(story: Story, effects: Sequence[Effect], rest: Move) -> Move:
    """The effects and then `rest`. Neither `rest` nor the result has a guard, a pick or a mark of its own."""
    for effect in reversed(effects):
        change = effect.change
        if isinstance(change, Conditional):
            rest = _conditional(story, effect, change, rest)
        elif isinstance(change, Award):
            rest = marked((Mark("award", change.achievement, effect.at),), rest)
        elif isinstance(change, Assign) and (dice_in(change.value) or may_divide_by_zero(story, change.value)):
            rest = _calculation(story, effect, change, rest)
        else:
            rest = replace(rest, puts=(*_puts_of(effect), *rest.puts), effects=(effect, *rest.effects))
    return rest


def marked(marks: tuple[Mark, ...], rest: Move) -> Move:
    return Move(at=rest.at, then=(replace(rest, marks=marks),)) if marks else rest


def forking(story: Story, test: Condition, cause: object, onward: Callable[[bool], Move]) -> tuple[Move, ...]:
    """The moves that decide a condition which may hold dice. `onward` gives what follows each outcome."""
    divides = may_divide_by_zero(story, test.expr)
    best, worst = (best_faces(story, test.expr, high) for high in (True, False))
    if best is not None and worst is not None and not divides:
        return (
            replace(onward(True), guard=with_faces(test.expr, best), dice=tuple(best.values()), cause=cause),
            replace(onward(False), guard=Not(with_faces(test.expr, worst)), dice=tuple(worst.values()), cause=cause),
        )
    roll = Roll(story, test.expr, test.at)
    marks = division_marks(roll.expr, test.source, test.at) if divides else ()
    sides = ((roll.expr, onward(True)), (Not(roll.expr), onward(False)))
    moves = (
        replace(rest, guard=guard, puts=(*roll.clearing, *rest.puts), marks=marks, cause=cause) for guard, rest in sides
    )
    return roll.before(tuple(moves), cause)


def _conditional(story: Story, effect: Effect, change: Conditional, rest: Move) -> Move:
    joining = Move(at=effect.at, then=(rest,))

    def side(holds: bool) -> Move:
        return running(story, change.then if holds else change.otherwise, joining)

    return Move(at=rest.at, then=forking(story, change.when, change.when, side))


def _calculation(story: Story, effect: Effect, change: Assign, rest: Move) -> Move:
    roll = Roll(story, change.result, effect.at)
    marks = division_marks(roll.expr, effect.source, effect.at) if may_divide_by_zero(story, change.value) else ()
    puts = (*with_limits(put(Var(change.name), roll.expr)), *roll.clearing, *rest.puts)
    rest = replace(rest, puts=puts, effects=(effect, *rest.effects), marks=marks)
    return Move(at=rest.at, then=roll.before((rest,), effect))


def _puts_of(effect: Effect) -> tuple[CellWrite, ...]:
    match change := effect.change:
        case Assign():
            return with_limits(put(Var(change.name), change.result))
        case Give(item, count):
            return (put(Count(item), plus(Count(item), count)),)
        case Take(item, count):
            return (put(Count(item), plus(Count(item), -count)),)
        case Award() | SetText() | Conditional():
            return ()
        case _:
            assert_never(change)
