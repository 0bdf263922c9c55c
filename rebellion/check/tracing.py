"""Traces a game that is stuck back to its point of no return."""

from dataclasses import dataclass, replace

from rebellion.check.model.trail import Trail, shortened
from rebellion.check.proof.guide import HOPELESS, Guide
from rebellion.check.proof.search import Answer, Search

_SECONDS_A_QUESTION = 0.7


@dataclass(frozen=True)
class Lock:
    trail: Trail
    """A game from whose end no ending can be reached."""
    cells: int
    """Those that the proof of that tracked."""
    exact: bool = False
    """Whether that is known to be untrue a step earlier."""
    way_on: Trail | None = None
    """From a step earlier to an ending."""
    lost: int = 0
    """The cells that the last step changed and that matter: with their old values there would be hope."""


def traced(search: Search, trail: Trail, proof: Guide) -> Lock:
    lock = _first_stuck(search, _shorter(search, Lock(trail, proof.tracked)))
    if (shorter := _shorter(search, lock)) is not lock:
        lock = _first_stuck(search, shorter)
    if lock.way_on and lock.trail.before:
        lock = replace(lock, way_on=shortened(search.model, lock.way_on.since(lock.trail.before), 0, bool))
    with search.budget.at_most(_SECONDS_A_QUESTION):
        return replace(lock, lost=_lost(search, lock))
    return lock


def _ask(search: Search, trail: Trail, cells: int) -> Answer | None:
    """Whether an ending can be reached, if that is quickly decided."""
    with search.budget.at_most(_SECONDS_A_QUESTION):
        return search.reach(search.endings, trail, cells)
    return None


def _shorter(search: Search, lock: Lock) -> Lock:
    """A game that ends as this one does in all that the proof tracked, if it can be proved stuck too."""
    end = lock.trail
    trail = shortened(search.model, end, lock.cells, lambda other: not (other.state ^ end.state) & lock.cells)
    if len(trail.steps()) < len(end.steps()) and (answer := _ask(search, trail, lock.cells)) and answer.impossible:
        return Lock(trail, answer.guide.tracked)
    return lock


def _first_stuck(search: Search, lock: Lock) -> Lock:
    """Steps back ever further, since the cause is usually near, and then halves what is left."""
    steps, cells = lock.trail.steps(), lock.cells
    # The root is no state of any game: the step from it chooses the hero.
    free, stuck, stride, way_on = 0, len(steps) - 1, 1, None
    while stuck - free > 1:
        middle = max(stuck - stride, (free + stuck) // 2)
        answer = _ask(search, steps[middle], cells)
        if answer and answer.impossible:
            stuck, cells, stride = middle, answer.guide.tracked, stride * 4
        else:
            free, way_on = middle, answer.trail if answer else None
    return Lock(steps[stuck], cells, free == 0 or way_on is not None, way_on)


def _lost(search: Search, lock: Lock) -> int:
    model, after = search.model, lock.trail
    before = after.before or after
    changed = model.layout.slots_in((before.state ^ after.state) & lock.cells & ~model.hero_mask)

    def hope_without(cells: int) -> bool:
        undone = Trail(after.node, after.state & ~cells | before.state & cells)
        guide = search.guide(search.endings, lock.cells, search.origin(undone))
        guide.cover(model.nodes[undone.node].component)
        return guide.rank(undone.node, undone.state) != HOPELESS

    every = sum(slot.mask for slot in changed)
    return sum(slot.mask for slot in changed if hope_without(slot.mask)) or (
        every if every and hope_without(every) else 0
    )
