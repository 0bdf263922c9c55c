"""Explains a soft-lock to a writer: where it begins, what is lost there, and what needs it."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from rebellion.check.model.graph import Edge
from rebellion.check.model.model import Model
from rebellion.check.model.moves import HERO, ONE, Move, conjuncts
from rebellion.check.model.playthrough import played
from rebellion.check.model.state_packing import cells_in
from rebellion.check.model.traces import Trace
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.soft_locks.point_of_no_return import SoftLock
from rebellion.check.report.evidence import with_game
from rebellion.check.report.results import Finding
from rebellion.check.report.source_wording import is_own, some_of, step_taken, step_with_line, the_scene
from rebellion.check.report.state_phrases import change_in, needed, sentence, the_hero
from rebellion.story.logic import Expr

_STATES_LOOKED_AT = 300
_WORK = 1_000_000


def lock_finding(search: ReachabilitySearch, lock: SoftLock) -> Finding:
    model, trail = search.model, lock.trail
    assert trail.edge and trail.before
    game = played(model, trail)
    finding = Finding("soft-lock", point_of_no_return(model, lock), trail.edge.move.at, game.scenes[-1], about=lock)
    return replace(with_game(model.story, finding, game), message=f"{finding.message} {_what_is_shut(search, lock)}")


def point_of_no_return(model: Model, lock: SoftLock) -> str:
    trail = lock.trail
    assert trail.edge and trail.before
    who = the_hero(model.story, model.hero_of(trail.state))
    if trail.before.before is None:
        told = [sentence(f"{who} can reach no ending, from the very start")]
    else:
        point = "The point of no return is" if lock.exact else "The point of no return is no later than"
        told = [sentence(f"{who} can get stuck. {point} {step_taken(model, trail.edge, trail.before.node)}")]
        lost = model.layout.slots_in(lock.lost)
        if losses := some_of(change_in(model.story, s, trail.edge, trail.before.state, trail.state) for s in lost):
            told.append(f"There {losses}.")
    return " ".join(told)


def where_play_stops(model: Model, lock: SoftLock) -> str:
    """If it does, in an empty menu or among triggers."""
    if firing := _firing_for_ever(model, lock.trail):
        names = some_of(f"`{name}`" for name in firing)
        return f"Triggers then fire for ever, and no menu is offered again: {names}."
    if scene := menu_left_empty(model, lock):
        name = the_scene(model.story, scene)
        return f"The menu of {name} is then left with nothing to offer: give it a way out, or a `fallback` choice."
    return ""


def menu_left_empty(model: Model, lock: SoftLock) -> str | None:
    """Where a loss is to blame it is not told, unless the menu is this one or a trigger carries play to it."""
    if not (menu := _menu_run_dry(model, lock.trail)):
        return None
    is_carried = any(step.edge and step.edge.move.diverts for step in menu.since(lock.trail).steps())
    return model.nodes[menu.node].scene if menu.node == lock.trail.node or not lock.lost or is_carried else None


def _what_is_shut(search: ReachabilitySearch, lock: SoftLock) -> str:
    model, stuck = search.model, lock.trail
    if _firing_for_ever(model, stuck):
        return where_play_stops(model, lock)
    on_the_way, _, scenes = _guarded_edges(model, stuck)
    need = _need(model, *found) if (found := what_needs_the_loss(model, lock)) else ""
    if dry := where_play_stops(model, lock):
        return f"{need} {dry}".lstrip()
    if on_the_way is None:
        ring = some_of(the_scene(model.story, scene) for scene in scenes)
        return f"Play can then only go round {ring}, and no link leads on to an ending."
    return need or shut_way(search, stuck) or "No way on that is left leads to an ending."


def shut_way(search: ReachabilitySearch, stuck: Trace, ending: str | None = None) -> str:
    """The first step that is proved shut on the least shut way to that ending, or to any."""
    model = search.model
    if not (barrier := _first_impassable(search, stuck, _guarded_edges(model, stuck, ending)[0] or [])):
        return ""
    parts = conjuncts(barrier.move.guard or ONE)
    return _need(model, barrier, [part for part in parts if not model.runner.value(part)(stuck.state)] or parts)


def what_needs_the_loss(model: Model, lock: SoftLock) -> tuple[Edge, list[Expr]] | None:
    """The way on, and the parts of its guard."""
    stuck, lost = lock.trail, lock.lost
    on_the_way, guarded, _ = _guarded_edges(model, stuck)
    if on_the_way is None:
        return None
    later = [step.edge for step in lock.way_on.steps() if step.edge] if lock.way_on else guarded
    later = [edge for edge in later if not _is_wait(model, edge)]
    # The choices among which something was lost ask for it too, but they are seldom what it was needed for.
    others = [e for e in later if not (e.writes & lost and stuck.edge and e.source == stuck.edge.source)]
    for edges, failing in ((on_the_way, True), (others, True), (others, False), (later, True)):
        for edge in edges:
            parts = [part for part in conjuncts(edge.move.guard or ONE) if model.layout.reads(part) & lost]
            if parts := [part for part in parts if not (failing and model.runner.value(part)(stuck.state))]:
                return edge, parts
    return None


def _firing_for_ever(model: Model, here: Trace) -> list[str]:
    """The triggers in a loop that play falls into with no decision on the way."""
    seen: dict[tuple[int, int], int] = {}
    moves: list[Move] = []
    while (here.node, here.state) not in seen:
        seen[here.node, here.state] = len(moves)
        edges = [edge for edge in model.nodes[here.node].edges if not edge.allows or edge.allows(here.state)]
        if len(edges) != 1 or edges[0].move.action or len(moves) > _STATES_LOOKED_AT:
            return []
        moves.append(edges[0].move)
        here = here.then(edges[0], here.state)
    return [move.trigger.id for move in moves[seen[here.node, here.state] :] if move.trigger]


def _menu_run_dry(model: Model, stuck: Trace) -> Trace | None:
    """A menu with nothing on offer, if one is near and play can do little else."""
    found, seen, waiting = None, set[tuple[int, int]](), deque([stuck])
    while waiting and len(seen) < _STATES_LOOKED_AT:
        if ((here := waiting.popleft()).node, here.state) not in seen:
            seen.add((here.node, here.state))
            node = model.nodes[here.node]
            open_edges = [edge for edge in node.edges if not edge.allows or edge.allows(here.state)]
            found = found or (here if node.is_menu and not any(edge.move.choice for edge in open_edges) else None)
            waiting += (here.then(edge, here.state) for edge in open_edges)
    return None if waiting else found


def _first_impassable(search: ReachabilitySearch, stuck: Trace, edges: Sequence[Edge]) -> Edge | None:
    with search.budget.if_cheap(_WORK):
        for edge in edges:
            if search.reach(search.goal_of(Query([edge.source], edge.move.guard)), stuck).impossible:
                return edge
    return None


def _guarded_edges(
    model: Model, stuck: Trace, ending: str | None = None
) -> tuple[list[Edge] | None, list[Edge], list[str]]:
    """Those on the least shut way to an ending, if there is a way; all of them, nearest first; and the scenes."""
    queue: deque[tuple[int, list[Edge]]] = deque([(stuck.node, [])])
    seen: dict[int, str] = {}
    best, guarded = None, []
    while queue:
        index, passed = queue.popleft()
        if index in seen:
            continue
        node = model.nodes[index]
        seen[index] = node.scene
        if node.is_ending and best is None and ending in (None, node.scene):
            best = passed
        for edge in node.edges:
            allows = None if _is_wait(model, edge) else edge.allows
            guarded += [edge] if allows else []
            add = queue.append if allows and not allows(stuck.state) else queue.appendleft
            add((edge.target, [*passed, edge] if allows else passed))
    return best, guarded, list(seen.values())


def _is_wait(model: Model, edge: Edge) -> bool:
    """Whether it only waits for no trigger to be due, which is no condition of the writer's."""
    move = edge.move
    return model.nodes[edge.target].is_menu and not (move.action or move.trigger or move.cause or move.goto)


def _need(model: Model, edge: Edge, parts: list[Expr]) -> str:
    way = f"The way on, {step_with_line(model, edge, edge.source)},"
    if own := [part for part in parts if all(is_own(cell) or cell == HERO for cell in cells_in(part))]:
        return f"{way} needs {some_of(needed(model.story, part) for part in own)}."
    is_once = edge.move.choice and edge.move.choice.once
    return f"{way} {'is marked `once`, and has been used up' if is_once else 'is no longer offered'}."
