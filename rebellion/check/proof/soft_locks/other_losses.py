"""Finds more ways into a trap, by which something else is lost.

Once a trap is known the proof sets all of it aside, so it would never show a second slip that leads there too.
"""

from rebellion.check.proof.backward_search import Goal
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.soft_locks.destination import Destination
from rebellion.check.proof.soft_locks.point_of_no_return import SoftLock, traced
from rebellion.story.logic import HeroIs

_WORK = 300_000
_MOST = 4


def other_losses(search: ReachabilitySearch, destination: Destination, lock: SoftLock) -> list[SoftLock]:
    """For the same hero, as far as a short search goes."""
    model, sets, lost, found = search.model, search.sets, lock.lost, list[SoftLock]()
    edges = [e for e in model.graph.edges if e.writes & lock.cells & ~model.once_mask and e.source and not e.options]
    if model.is_long or not lost or all(edge.writes & lost for edge in edges):
        return []
    with search.budget.if_cheap(min(_WORK, search.budget.left_in_turn / 2)):
        hope = search.guide(destination.goal, lock.cells, search.origin(None), None)
        hope.cover()
        is_hero = sets.where(HeroIs(model.hero_of(lock.trail.state)))
        for edge in edges:
            if edge.writes & lost or len(found) == _MOST:
                continue
            search.budget.spend(50)
            losing = is_hero & sets.guard(edge) & hope.states_at(edge.source)
            losing &= ~sets.before(edge, hope.states_at(edge.target), hope.tracked)
            goal = Goal({edge.source: losing}, hope.tracked | edge.reads)
            if not (losing.satisfiable() and (game := search.reach(goal).trail)):
                continue
            game = game.then(edge, game.state)
            is_linked = model.nodes[game.node].component in destination.linked
            if is_linked and search.reach(destination.goal, game, hope.tracked).impossible:
                other = traced(search, destination, game, hope.tracked)
                if other.lost and not other.lost & lost:
                    found.append(other)
                    lost |= other.lost
    return found
