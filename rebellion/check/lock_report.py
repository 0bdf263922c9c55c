"""Tells a writer where a soft-lock begins, what is lost there, and what needs it."""

from collections import deque

from rebellion.check.evidence import with_game
from rebellion.check.locks import Lock
from rebellion.check.model.graph import Edge
from rebellion.check.model.layout import Slot, cells_in
from rebellion.check.model.model import Model
from rebellion.check.model.moves import conjuncts
from rebellion.check.model.trail import Trail, played
from rebellion.check.proof.search import Search
from rebellion.check.report import Finding
from rebellion.check.wording import is_own, some_of, spelt, step_taken, value_of


def lock_finding(search: Search, lock: Lock) -> Finding:
    model, trail, lost = search.model, lock.trail, lock.lost(search)
    assert trail.edge and trail.before
    game = played(model, trail)
    if trail.before.before is None:
        told = [f"`{game.hero}` can reach no ending, from the very start."]
    else:
        point = "The point of no return is" if lock.exact else "The point of no return is no later than"
        told = [f"`{game.hero}` can get stuck. {point} {step_taken(model, trail.edge, trail.before.node)}."]
        if losses := _losses(model, trail.before.state, trail.state, lost):
            told.append(f"There {losses}.")
    told.append(_what_is_shut(search, trail, lost, lock.guide.tracked))
    return with_game(model.story, Finding("soft-lock", " ".join(told), trail.edge.move.at, game.scenes[-1]), game)


def _losses(model: Model, before: int, after: int, lost: int) -> str:
    def change(slot: Slot) -> str:
        old, new = (value_of(model.story, slot.cell, slot.get(state)) for state in (before, after))
        return f"`{spelt(model.story, slot.cell)}` goes from {old} to {new}"

    slots = model.layout.slots_in(lost)
    return some_of(change(slot) if is_own(slot.cell) else "a `once` choice is used up" for slot in slots)


def _what_is_shut(search: Search, stuck: Trail, lost: int, tracked: int) -> str:
    model, node = search.model, search.model.nodes[stuck.node]
    if node.is_menu and all(edge.allows and not edge.allows(stuck.state) for edge in node.edges):
        return f"The menu of `{node.scene}` then has nothing left to offer: give it a way out, or a `fallback` choice."
    on_the_way, elsewhere, scenes = _shut_edges(model, stuck)
    if on_the_way is None:
        ring = some_of(f"`{scene}`" for scene in scenes)
        return f"Play can then only go round {ring}, and no link leads on to an ending."
    for edges, cells in ((on_the_way, lost), (elsewhere, lost), (on_the_way, tracked)):
        for edge in edges:
            if search.walker.lacking(edge, stuck.state) & cells:
                return _need(model, edge, stuck.state, cells)
    return "Each way on then undoes something that a later one needs."


def _shut_edges(model: Model, stuck: Trail) -> tuple[list[Edge] | None, list[Edge], list[str]]:
    """Those on the way to an ending that has fewest, if there is a way; all of them, nearest first; and the scenes."""
    queue: deque[tuple[int, list[Edge]]] = deque([(stuck.node, [])])
    seen: dict[int, str] = {}
    best, shut = None, []
    while queue:
        index, passed = queue.popleft()
        if index in seen:
            continue
        node = model.nodes[index]
        seen[index] = node.scene
        if node.is_ending and best is None:
            best = passed
        for edge in node.edges:
            if edge.allows and not edge.allows(stuck.state):
                shut.append(edge)
                queue.append((edge.target, [*passed, edge]))
            else:
                queue.appendleft((edge.target, passed))
    return best, shut, list(seen.values())


def _need(model: Model, edge: Edge, state: int, cells: int) -> str:
    parts = conjuncts(edge.move.guard) if edge.move.guard else []
    failing = [part for part in parts if model.layout.reads(part) & cells and not model.runner.value(part)(state)]
    way = f"The way on, {step_taken(model, edge, edge.source)} ({edge.move.at}),"
    if own := [part for part in failing if all(map(is_own, cells_in(part)))]:
        return f"{way} needs {some_of(f'`{spelt(model.story, part)}`' for part in own)}."
    return f"{way} is no longer offered."
