"""Finds soft-locks, and traces each back to its point of no return."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from rebellion.check.model.trail import Trail, shortened
from rebellion.check.proof.escape import Escape
from rebellion.check.proof.guide import HOPELESS, Guide
from rebellion.check.proof.search import Search

_DEAD_ENDS_TRIED = 3
_MOST_CELLS_TO_GO_ON = 24
_MOST_CAUSES = 5
_SECONDS_TO_TRACE = 2.0


@dataclass(frozen=True)
class Lock:
    trail: Trail
    """It ends with the first step after which no ending can be reached."""
    guide: Guide
    """The proof of that."""
    exact: bool
    """False if it was not decided whether an ending could still be reached a step earlier."""

    def lost(self, search: Search) -> int:
        """The cells that the last step changed and that matter: with their old values the guide would see hope."""
        before, after = self.trail.before or self.trail, self.trail
        changed = search.model.layout.slots_in(
            (before.state ^ after.state) & self.guide.tracked & ~search.model.hero_mask
        )

        def hope_without(cells: int) -> bool:
            return self.guide.rank(after.node, after.state & ~cells | before.state & cells) != HOPELESS

        every = sum(slot.mask for slot in changed)
        return sum(slot.mask for slot in changed if hope_without(slot.mask)) or (every if hope_without(every) else 0)


def locks_in(search: Search, component: int) -> Iterator[Lock]:
    """If a hero can be stuck in this component, at least one lock for that hero."""
    model = search.model
    escape, causes = Escape(search, component), dict[str, int]()
    dead_ends: dict[str, deque[Trail]] = {}
    for trail in search.dead_ends:
        if model.nodes[trail.node].component == component:
            dead_ends.setdefault(model.hero_of(trail.state), deque(maxlen=_DEAD_ENDS_TRIED)).append(trail)

    def traps() -> Iterator[tuple[Trail, int]]:
        # A walk that got stuck is a much cheaper start than the proof, which would have to track all that went wrong.
        for trails in dead_ends.values():
            for trail in trails:
                if (answer := search.reach(escape.way_out(), trail)).impossible:
                    yield trail, answer.guide.tracked
                    break
        while trap := escape.find_trap():
            yield trap

    for trail, cells in traps():
        proof = search.reach(search.endings, trail, cells).guide
        hero = model.hero_of(trail.state)
        causes[hero] = causes.get(hero, 0) + 1
        simple = causes[hero] < _MOST_CAUSES and len(model.layout.slots_in(proof.tracked)) <= _MOST_CELLS_TO_GO_ON
        escape.set_aside(trail, proof if simple else None)
        yield _traced(search, trail, proof)


def _traced(search: Search, trail: Trail, guide: Guide) -> Lock:
    def hopeless(step: Trail) -> bool:
        return guide.rank(step.node, step.state) == HOPELESS

    def first_hopeless(trail: Trail) -> Trail:
        # The root is no state of any game: the step from it chooses the hero.
        return next(filter(hopeless, trail.steps()[1:]))

    guide.cover()
    exact = False
    with search.budget.at_most(_SECONDS_TO_TRACE):
        while not exact:
            tracked = guide.tracked
            trail = shortened(search.model, first_hopeless(trail), tracked, hopeless)
            trail = first_hopeless(trail)
            if (
                trail.before
                and trail.before.before
                and (answer := search.reach(search.endings, trail.before, tracked)).impossible
            ):
                answer.guide.cover()
                guide = answer.guide
            else:
                exact = True
    return Lock(first_hopeless(trail), guide, exact)
