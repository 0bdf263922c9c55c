"""Finds the condition on the hero that keeps one from what is written for that very hero."""

from collections.abc import Iterator, Sequence

from rebellion.check.model.moves import HERO, conjuncts
from rebellion.check.model.state_packing import cells_in
from rebellion.check.report.causes.barriers import BarrierSearch
from rebellion.check.report.causes.hindrances import Hindrance
from rebellion.check.report.causes.prospects import Prospects
from rebellion.check.report.causes.ways import Way
from rebellion.check.report.causes.wording import earlier_rows, way_there
from rebellion.rules.yaml_keys import Position
from rebellion.story.logic import HeroIs, Not
from rebellion.story.scenes import Branch, BranchRow, Choice

_FEW_HELPERS = 3


def heroes_for(world: Prospects, door: Way) -> list[str]:
    """Those whom its condition names, or else those who are seen to get what it needs, if none is seen at the door."""
    model = world.ways.model
    parts = [part for need in world.needs(door) for part in need.parts]
    if named := [part.hero for part in parts if isinstance(part, HeroIs)]:
        return named
    helpers = _open_helpers(world, door)
    places = [node for way in helpers for node in way.nodes or model.graph.arriving.get(way.scene, ())]
    tests = [model.runner.test(part) for part in parts]
    after = [*places, *(edge.target for way in helpers for edge in way.edges)]
    having = {model.hero_of(state) for state in world.games.states(after) if any(test(state) for test in tests)}
    return [hero for hero in model.heroes if hero in having] if having.isdisjoint(_present(world, door)) else []


def gate_to(
    world: Prospects, barriers: BarrierSearch, doors: Sequence[Way], meant: Sequence[tuple[str, str]]
) -> Hindrance | None:
    """`meant` are the heroes who miss an ending behind the doors, each with that ending."""
    if not any(need.is_helped or HERO in need.cells for need in world.needs(doors[0])):
        return None
    found = None
    for hero, scene in _journeys(world, doors[0], meant):
        barrier = barriers.keeping_out(hero, scene)
        own, gate = barrier.world, barrier.root
        if gate and gate not in doors and any(HERO in need.cells for need in own.needs(gate)):
            told = f"{way_there(own, gate)}{earlier_rows(own, gate)}"
            if at := _bar_on_a_hero(own, gate):
                return Hindrance(at, told, True, is_enough=True)
            found = found or Hindrance(gate.at, told, True)
    return found


def _bar_on_a_hero(world: Prospects, gate: Way) -> Position | None:
    """A `hero !=` in the gate or in a row before it. Writers mostly say whom a way is for, so it is a likely slip."""
    way = world.ways.model.story.scenes[gate.scene].exit if gate.scene else None
    rows: Sequence[BranchRow | Choice] = [gate.move.choice] if gate.move and gate.move.choice else []
    if isinstance(way, Branch):
        rows = [row for row in way.rows if row.at <= gate.at]
    for row in reversed(rows):
        parts = conjuncts(row.when.expr) if row.when else []
        if any(isinstance(part, Not) and isinstance(part.operand, HeroIs) for part in parts):
            return row.at
    return None


def _journeys(world: Prospects, door: Way, meant: Sequence[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """Either the hero who has the thing should come to the door, or the hero at the door should come to the thing."""
    heroes = heroes_for(world, door)
    yield from [*meant, *((hero, door.scene) for hero in heroes if door.scene)][:1]
    is_named = any(isinstance(part, HeroIs) for need in world.needs(door) for part in need.parts)
    present = _present(world, door)
    waiting = [hero for hero in heroes if hero in present] if is_named else present * bool(heroes)
    scenes = list(dict.fromkeys(way.scene for way in _open_helpers(world, door) if way.scene))
    if waiting and len(scenes) <= _FEW_HELPERS:
        yield from ((waiting[0], scene) for scene in scenes)


def _open_helpers(world: Prospects, door: Way) -> list[Way]:
    parts = (part for need in world.needs(door) for part in need.parts if HERO not in cells_in(part))
    return [way for part in parts for way in world.ways.helpers(part) if way in world.open]


def _present(world: Prospects, door: Way) -> list[str]:
    model = world.ways.model
    seen = set(map(model.hero_of, world.games.states(door.nodes)))
    return [hero for hero in model.heroes if hero in seen]
