"""Traces a game that is stuck back to its point of no return."""

from dataclasses import dataclass, replace

from rebellion.check.model.traces import Trace, shortened
from rebellion.check.proof.backward_search import HOPELESS
from rebellion.check.proof.reachability import ReachabilitySearch, SearchResult
from rebellion.check.proof.soft_locks.destination import Destination

_WORK_A_QUESTION = 700_000


@dataclass(frozen=True)
class SoftLock:
    trail: Trace
    """A game from whose end no ending can be reached."""
    cells: int
    """Those that the proof of that tracked."""
    exact: bool = False
    """Whether that is known to be untrue a step earlier."""
    way_on: Trace | None = None
    """From a step earlier to an ending."""
    lost: int = 0
    """The cells that the last step changed and that matter: with their old values there would be hope."""


def traced(search: ReachabilitySearch, destination: Destination, trail: Trace, cells: int) -> SoftLock:
    """In a short search it may stop at a later step, since to use up the turn would lose the finding."""
    lock = SoftLock(trail, cells)
    with search.budget.at_most(search.budget.left_in_turn * 0.8):
        return _earliest(search, destination, lock)
    return lock


def _earliest(search: ReachabilitySearch, destination: Destination, lock: SoftLock) -> SoftLock:
    lock = _shorter(search, destination, lock)
    # Whether a game can leave its component is much quicker to ask, and nearly always has the same answer.
    lock = _first_stuck(search, destination, _first_stuck(search, destination, lock, nearby=True))
    if (shorter := _shorter(search, destination, lock)) is not lock:
        lock = _first_stuck(search, destination, shorter)
    if lock.way_on and lock.trail.before:
        lock = replace(lock, way_on=shortened(search.model, lock.way_on.since(lock.trail.before), 0, bool))
    with search.budget.if_cheap(_WORK_A_QUESTION):
        return replace(lock, lost=_lost(search, destination, lock))
    return replace(lock, lost=(lock.trail.state ^ (lock.trail.before or lock.trail).state) & lock.cells)


def _ask(
    search: ReachabilitySearch, destination: Destination, trail: Trace, cells: int, nearby: bool
) -> SearchResult | None:
    """Whether an ending can be reached, or only the next component, if that is quickly decided."""
    goal = destination.way_out(search.model.nodes[trail.node].component) if nearby else destination.goal
    with search.budget.if_cheap(_WORK_A_QUESTION):
        return search.reach(goal, trail, cells)
    return None


def _shorter(search: ReachabilitySearch, destination: Destination, lock: SoftLock) -> SoftLock:
    """A game that ends as this one does in all that the proof tracked, if it can be proved stuck too."""
    end = lock.trail
    trail = shortened(search.model, end, lock.cells, lambda other: not (other.state ^ end.state) & lock.cells)
    for nearby in (True, False) if len(trail.steps()) < len(end.steps()) else ():
        if (answer := _ask(search, destination, trail, lock.cells, nearby)) and answer.impossible:
            return SoftLock(trail, answer.cells)
    return lock


def _first_stuck(
    search: ReachabilitySearch, destination: Destination, lock: SoftLock, nearby: bool = False
) -> SoftLock:
    """Steps back ever further, since the cause is usually near, and then halves what is left."""
    steps, cells = lock.trail.steps(), lock.cells
    # The root is no state of any game: the step from it chooses the hero.
    free, stuck, stride, way_on = 0, len(steps) - 1, 1, None
    while stuck - free > 1:
        middle = max(stuck - stride, (free + stuck) // 2)
        answer = _ask(search, destination, steps[middle], cells, nearby)
        if answer and answer.impossible:
            stuck, cells, stride = middle, answer.cells, stride * 4
        else:
            free, way_on = middle, answer.trail if answer else None
    return SoftLock(steps[stuck], cells, free == 0 or way_on is not None, way_on)


def _lost(search: ReachabilitySearch, destination: Destination, lock: SoftLock) -> int:
    model, after = search.model, lock.trail
    before = after.before or after
    moved = (before.state ^ after.state) & ~model.hero_mask
    # A proof need not track what was lost: it may be enough that nothing can change any more without it.
    changed = model.layout.slots_in(moved & lock.cells or moved)

    def hope_without(cells: int) -> bool:
        undone = Trace(after.node, after.state & ~cells | before.state & cells)
        guide = search.guide(destination.goal, lock.cells, search.origin(undone), undone)
        guide.cover(model.nodes[undone.node].component)
        return guide.rank(undone.node, undone.state) != HOPELESS

    every = sum(slot.mask for slot in changed)
    return sum(slot.mask for slot in changed if hope_without(slot.mask)) or (
        every if every and hope_without(every) else 0
    )
