"""Tells what must be done for a door whose needs can be had, but not in time, not enough or not together."""

from collections.abc import Iterable, Iterator, Sequence

from rebellion.check.model.moves import GOLD, HERO, Cell, CellWrite, all_of, conjuncts
from rebellion.check.model.state_packing import cells_in, step_of
from rebellion.check.model.translation.effects import cells_written
from rebellion.check.report.causes.prospects import Prospects
from rebellion.check.report.causes.supply import help_given
from rebellion.check.report.causes.ways import Way
from rebellion.check.report.causes.wording import the_way
from rebellion.check.report.source_wording import is_own, some_of, spelt
from rebellion.story.logic import Assign, Const, Effect, Expr, Not, Var

_FEW_HELPERS = 3
_LAST_GATES = 2
_MOST_ERRANDS = 8
_MOST_TOLD = 4


def errands_for(world: Prospects, door: Way, told: str) -> list[str]:
    """Any of these may hold the slip, and the story cannot say which. What `told` has said is left out."""
    parts = [part for need in world.needs(door) if need.is_helped for part in need.parts]
    if not parts:
        return []
    approach = world.ways.approach(door)
    errands = _errands(world, parts, [door, *approach])
    asked = {cell for way in errands for part in _asks(world, way) for cell in cells_in(part)}
    asked = (asked | {write.cell for way in errands for write in way.puts}) - {GOLD, HERO}
    # A condition on the way to the door itself matters if it is about the same things, and comes no earlier.
    nodes = world.ways.model.nodes
    first = min((nodes[node].component for way in (door, *errands) for node in way.nodes), default=0)
    since = [way for way in approach if all(nodes[node].component >= first for node in way.nodes)]
    related = [way for way in since if any(not asked.isdisjoint(cells_in(part)) for part in _asks(world, way))]
    errands += related[-_LAST_GATES:]
    gates = [
        f"{the_way(world, way)} needs `{spelt(world.ways.model.story, asks)}`"
        for way in errands
        if (asks := all_of(_asks(world, way))) and f"{the_way(world, way)}," not in told
    ]
    sentences = [f"On the way to that, {'; '.join(gates[:_MOST_TOLD])}."] * bool(gates)
    limits = [part for way in (door, *errands) for part in _asks(world, way)]
    sentences += _no_way_back(world, door, parts, told)
    return [*sentences, *_costs(world, limits, [*errands, *approach[-_LAST_GATES:]], told)]


def ways_toward(world: Prospects, door: Way) -> list[Way]:
    """The last few on the way to the door, and the errands for what it and they ask."""
    gates = [way for way in world.ways.approach(door) if _asks(world, way)][-_LAST_GATES:]
    parts = [part for need in world.needs(door) for part in need.parts]
    return [*gates, *_errands(world, [*parts, *(part for way in gates for part in _asks(world, way))], [door, *gates])]


def how_it_is_counted(world: Prospects, door: Way, told: str) -> Iterator[str]:
    """For a count that the door waits for, every step of it, if they are few."""
    story = world.ways.model.story
    for cell in dict.fromkeys(cell for need in world.needs(door) for cell in need.cells):
        if isinstance(cell, Var) and cell.name in story.vars and f"`{cell.name}` is changed only" not in told:
            steps = [effect for effect in world.ways.model.contents.effects if _step(effect, cell)]
            if 0 < len(steps) <= _MOST_TOLD:
                yield f"`{cell.name}` is counted by {_listed(steps)}."


def _no_way_back(world: Prospects, door: Way, parts: Sequence[Expr], told: str) -> list[str]:
    """Where games do get the one thing that a door wants, close by, a link back to the door may be missing."""
    model = world.ways.model
    if len(parts) > 1 or not door.nodes or "holds earlier" in told:
        return []
    near = model.components[model.nodes[door.nodes[0]].component].nodes
    holds, here = model.runner.test(parts[0]), world.games.states(door.nodes)
    if not here or any(map(holds, here)) or not any(map(holds, world.games.states(near))):
        return []
    choices = [way for way in world.ways.approach(door) if way.move and way.move.choice and way.nodes]
    route = [the_way(world, way) for way in choices[-_LAST_GATES:] if way.nodes[0] in near]
    seen = f"`{spelt(model.story, parts[0])}` does come to hold, but no such game was seen to come here."
    way_here = f"The way here is {', and then '.join(route)}."
    return [way_here if HERO in cells_in(parts[0]) else f"{seen} {way_here}"] * bool(route)


def _errands(world: Prospects, parts: Iterable[Expr], known: Sequence[Way]) -> list[Way]:
    """What supplies the parts, the ways there, and what supplies those in turn. The nearest are first."""
    found, wanted = list[Way](), list(parts)
    for part in wanted:
        helpers = [way for way in world.ways.helpers(part) if way.scene or (way.move and way.move.trigger)]
        for helper in helpers if len(helpers) <= _FEW_HELPERS and len(found) < _MOST_ERRANDS else ():
            route = [way for way in (*world.ways.approach(helper), helper) if way not in known and way not in found]
            gates = [way for way in route if _asks(world, way)][-_LAST_GATES - 1 :]
            found += reversed(route[route.index(gates[0]) :] if gates else route[-_LAST_GATES:])
            wanted += [each for way in reversed(gates) for each in _asks(world, way) if not isinstance(each, Not)]
    return found


def _asks(world: Prospects, way: Way) -> list[Expr]:
    """The condition as its writer gave it, without the bar on doing a thing twice."""
    move = way.move
    if not move or not way.guard or (move.action and not move.choice):
        return []
    own = move.choice or move.trigger
    guard = (own.when.expr if own.when else None) if own else way.guard
    parts = conjuncts(guard) if guard and move.passes is None else []
    return [
        part
        for part in parts
        if all(is_own(cell) or cell == HERO for cell in cells_in(part))
        and not (isinstance(part, Not) and any(help_given(write, part.operand) for write in way.puts))
    ]


def _costs(world: Prospects, limits: Sequence[Expr], errands: Sequence[Way], told: str) -> Iterator[str]:
    """What these errands spend of the counts that they are limited by, the dearest first."""
    story, graph = world.ways.model.story, world.ways.model.graph
    moves = [move for way in errands for move in (way.move or graph.entries.get(way.scene),) if move]
    effects = dict.fromkeys(effect for move in moves for effect in move.effects)
    watched = [Not(trigger.when.expr) for trigger in story.triggers.values() if trigger.goto]
    spent: dict[Effect, int] = {}
    for effect in effects:
        for cell in cells_written([effect]):
            if (step := _step(effect, cell)) and isinstance(effect.change, Assign):
                write = CellWrite(cell, effect.change.result, effect.change.result)
                is_sought = any(help_given(write, part) for part in limits if not _is_ceiling(write, part))
                if any(_is_ceiling(write, part) for part in (*limits, *watched)) and not (is_sought and step == 1):
                    spent[effect] = step
    dearest = [effect for effect in sorted(spent, key=lambda e: -spent[e]) if f"`{effect.source}` (" not in told]
    if dearest:
        yield f"It costs {_listed(dearest)}."


def _is_ceiling(write: CellWrite, part: Expr) -> bool:
    return bool(help_given(write, part, wanted=False))


def _step(effect: Effect, cell: Cell) -> int:
    change = effect.change
    if not (isinstance(change, Assign) and Var(change.name) == cell and isinstance(change.value, Const)):
        return 0
    return abs(step_of(cell, change.result) or 0)


def _listed(effects: Iterable[Effect]) -> str:
    return some_of(f"`{effect.source}` ({effect.at})" for effect in effects)
