"""Lists every position that play may come to, as far as some cells show. This suits puzzles of few states."""

from collections.abc import Callable, Iterable, Iterator

from rebellion.check.model.graph import ROOT
from rebellion.check.model.traces import Trace
from rebellion.check.proof.explicit.projection import Projection
from rebellion.check.proof.long_job import Job, advance
from rebellion.check.proof.playouts.stepper import Stepper

_MOST_POSITIONS = 1_000_000
_MOST_STEPS = 8_000_000
_MOST_TABLED = 500_000
_MOST_BITS = 80
_MOST_ONE_OFFS = 20
"""Each may double the count."""
_A_PIECE = 256

Ways = dict[int, int]
"""For each position that can lead to a goal, the next on a shortest way there. A goal is its own next."""


class StateSpace:
    """It holds every real position, and more only where a condition reads other cells."""

    def __init__(self, walker: Stepper, cells: int) -> None:
        self.cells, self.whole, self.too_large = cells, False, False
        self._model, self._budget, self._moves = walker.model, walker.budget, Projection(walker, cells)
        self._sources: dict[int, list[int]] = {}
        self._by_node: dict[int, list[int]] = {}
        self.listing = self._list()

    def _list(self) -> Job:
        moves, sources, by_node = self._moves, self._sources, self._by_node
        found = [moves.position(ROOT, self._model.layout.start)]
        sources[found[0]] = []
        steps = tried = paid = 0
        for count, position in enumerate(found, 1):
            node = position & moves.node_mask
            by_node.setdefault(node, []).append(position)
            tabled = moves.moves_at(node)
            tried += len(tabled)
            for mask, table, _ in tabled:
                for flips in table[position & mask]:
                    steps += 1
                    if (reached := position ^ flips) in sources:
                        sources[reached].append(position)
                    else:
                        sources[reached] = [position]
                        found.append(reached)
            if count % _A_PIECE == 0:
                if len(found) > _MOST_POSITIONS or steps > _MOST_STEPS or moves.worked_out > _MOST_TABLED:
                    self.too_large = True
                    return
                work = 2 * count + tried // 10 + steps // 2 + 2 * moves.worked_out
                yield work - paid
                paid = work
        self.whole = True

    def positions(self, nodes: Iterable[int], test: Callable[[int, int], object] | None = None) -> Iterator[int]:
        """Those at these nodes whose node and state pass the test."""
        for node in nodes:
            here = self._by_node.get(node, [])
            for first in range(0, len(here), _A_PIECE):
                piece = here[first : first + _A_PIECE]
                self._budget.spend(len(piece))
                yield from (each for each in piece if test(node, self._moves.state_of(each))) if test else piece

    def state_of(self, position: int) -> int:
        return self._moves.state_of(position)

    def position_of(self, trail: Trace) -> int:
        return self._moves.position(trail.node, trail.state)

    def holds(self, trail: Trace) -> bool:
        return self.position_of(trail) in self._sources

    def ways_to(self, goals: Iterable[int]) -> Ways:
        ways = {goal: goal for goal in goals}
        found = list(ways)
        for position in found:
            for source in self._sources[position]:
                if source not in ways:
                    ways[source] = position
                    found.append(source)
        self._budget.spend(len(found))
        return ways

    def way_from_the_root(self, goal: int | None) -> Ways:
        """Only that one way, which the listing has found already."""
        ways = {} if goal is None else {goal: goal}
        while goal is not None and (sources := self._sources[goal]):
            ways[sources[0]] = goal
            goal = sources[0]
        return ways

    def follow(self, ways: Ways, here: Trace) -> Trace | None:
        """A real game along the ways, unless a condition on other cells stops it."""
        while (onward := ways[self.position_of(here)]) != self.position_of(here):
            self._budget.spend()
            steps = (
                here.then(edge, picked)
                for _, _, edge in self._moves.moves_at(here.node)
                if not edge.allows or edge.allows(here.state)
                for picked in (reversed(edge.options(here.state)) if edge.options else (here.state,))
            )
            if (step := next((step for step in steps if self.position_of(step) == onward), None)) is None:
                return None
            here = step
        return here


class StateSpaces:
    """Keeps one listing going across many questions, and remembers which cells were too many."""

    def __init__(self, walker: Stepper) -> None:
        self._walker = walker
        self._space: StateSpace | None = None
        self._too_many: list[int] = []

    def listed(self, cells: int, work: float) -> StateSpace | None:
        """A whole space over at least these cells, if that much more work finishes one."""
        if not (self._space and not cells & ~self._space.cells):
            one_offs = (cells & self._walker.model.once_mask).bit_count()
            if (
                cells.bit_count() > _MOST_BITS
                or one_offs > _MOST_ONE_OFFS
                or any(not m & ~cells for m in self._too_many)
            ):
                return None
            self._space = StateSpace(self._walker, cells)
        space = self._space
        advance(space.listing, self._walker.budget, work)
        if space.too_large:
            self._too_many.append(space.cells)
            self._space = None
        return space if space.whole else None
