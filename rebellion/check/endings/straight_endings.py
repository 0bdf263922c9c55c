"""The endings that one choice of a menu leads to, with no further decision and no trigger on the way."""

from collections.abc import Collection
from typing import NamedTuple

from rebellion.check.model.graph import Edge
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.engine.actions import Roll


class Straight(NamedTuple):
    endings: dict[str, States]
    """The states of the menu in which each can be taken."""
    cells: int


def straight_endings(search: ReachabilitySearch, endings: Collection[str]) -> dict[int, Straight]:
    """By the node of each menu that has any."""
    model, sets = search.model, search.sets
    into: dict[int, list[Edge]] = {}
    for edge in model.graph.edges:
        move = edge.move
        if move.choice or not (move.trigger or (move.action and not isinstance(move.action, Roll))):
            into.setdefault(edge.target, []).append(edge)
    found: dict[int, Straight] = {}
    for ending in endings:
        states = dict.fromkeys(model.graph.resting.get(ending, ()), sets.all)
        cells, waiting = dict.fromkeys(states, 0), list(states)
        while waiting:
            for edge in into.get(node := waiting.pop(), ()):
                search.budget.spend(20 + states[node].node_count())
                old, tracked = states.get(edge.source, sets.none), model.with_inputs(cells[node])
                if (new := old | sets.guard(edge) & sets.before(edge, states[node], tracked)) != old:
                    states[edge.source], cells[edge.source] = new, cells.get(edge.source, 0) | tracked | edge.reads
                    waiting += [] if model.nodes[edge.source].is_menu else [edge.source]
        for node in states:
            if model.nodes[node].is_menu:
                others = found.get(node, Straight({}, 0))
                found[node] = Straight({**others.endings, ending: states[node]}, others.cells | cells[node])
    return dict(sorted(found.items()))
