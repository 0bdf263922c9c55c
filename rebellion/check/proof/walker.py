"""Plays the model as a thorough player would, to find real games quickly. It proves nothing by failing."""

from collections import deque
from collections.abc import Callable, Iterator
from random import Random

from rebellion.check.budget import Budget
from rebellion.check.model.graph import STAY, Edge
from rebellion.check.model.model import Model
from rebellion.check.model.moves import conjuncts
from rebellion.check.model.running import Reading
from rebellion.check.model.trail import Trail
from rebellion.check.proof.sightings import Sightings
from rebellion.engine.actions import Trade, Use
from rebellion.story.logic import Count

Judge = Callable[[Trail], bool]

NEAR = 150
"""Nodes looked at before looking at the whole component, which keeps the cost of a step apart from its size."""
EVERYWHERE = 1 << 30
_LONGEST_CLIMB = 200


class Walker:
    def __init__(self, model: Model, sightings: Sightings, budget: Budget) -> None:
        self.model, self.sightings, self.budget = model, sightings, budget
        self.random = Random(0)
        self.effort = 0
        """Nodes looked at so far."""
        self._parts: dict[Edge, list[tuple[int, Reading]]] = {}
        slots = model.layout.slots.values()
        self.amounts = sum(slot.mask for slot in slots if slot.width > 1 or isinstance(slot.cell, Count))
        self.amounts &= ~model.hero_mask

    def parts(self, edge: Edge) -> list[tuple[int, Reading]]:
        """What each part of the guard reads, and how far a state is from meeting it."""
        if edge not in self._parts:
            parts = conjuncts(edge.move.guard) if edge.move.guard else []
            self._parts[edge] = [(self.model.layout.reads(part), self.model.runner.gap(part)) for part in parts]
        return self._parts[edge]

    def lacking(self, edge: Edge, state: int) -> int:
        """The cells in the parts of the guard that fail."""
        cells = 0
        for reads, gap in self.parts(edge):
            if gap(state):
                cells |= reads
        return cells

    def picks(self, edge: Edge, state: int, tracked: int) -> list[int]:
        """Every outcome if it is tracked, and otherwise a likely one and both extremes."""
        if not edge.options:
            return [state]
        options = edge.options(state)
        some = [self.random.choice([options[-1], options[-1], options[0], self.random.choice(options)])]
        return [*some, *options] if edge.writes & tracked else [*some, options[-1], options[0]]

    def around(
        self,
        start: Trail,
        most: int,
        tracked: int = 0,
        admit: Judge | None = None,
        shut: dict[Edge, Trail] | None = None,
        with_uses: bool = True,
    ) -> Iterator[Trail]:
        """Every step from the nearest nodes of the component, each node being entered once."""
        nodes, uses, watched, random = self.model.nodes, self.model.uses, self.sightings.watched, self.random.random
        component = nodes[start.node].component
        seen, queue = {start.node}, deque([start])
        self.budget.spend()
        while queue and most:
            here, most = queue.popleft(), most - 1
            node, state = nodes[here.node], here.state
            edges = node.edges
            if len(edges) > 1:
                cut = int(random() * len(edges))
                edges = edges[cut:] + edges[:cut]
            if with_uses and node.is_menu:
                edges, with_uses = edges + uses, False
            self.effort += 1
            for edge in edges:
                if edge.allows and not edge.allows(state):
                    if shut is not None:
                        shut[edge] = here
                    continue
                target = here.node if edge.target == STAY else edge.target
                for picked in self.picks(edge, state, tracked) if edge.options else (state,):
                    step = Trail(target, edge.apply(picked) if edge.apply else picked, edge, here)
                    if watched[target]:
                        self.sightings.notice(step)
                    if admit and not admit(step):
                        continue
                    yield step
                    if target not in seen and nodes[target].component == component:
                        seen.add(target)
                        queue.append(step)

    def roam(
        self, start: Trail, tracked: int = 0, admit: Judge | None = None, skip: float = 0, steps: int = EVERYWHERE
    ) -> "Roam":
        return Roam(self, start, tracked, admit, skip, steps)


class Roam:
    """Does everything in a component that changes the state, nearest first. Iterating gives every step it looks at."""

    def __init__(
        self, walker: Walker, start: Trail, tracked: int, admit: Judge | None, skip: float, steps: int
    ) -> None:
        self.here = start
        self._walker, self._tracked, self._admit, self._skip, self._steps = walker, tracked, admit, skip, steps
        self._done: set[Edge] = set()
        self._tried: set[Edge] = set()

    def __iter__(self) -> Iterator[Trail]:
        walker, done, leaves = self._walker, self._done, self._walker.model.leaves
        reach = NEAR
        while self._steps > 0:
            shut: dict[Edge, Trail] = {}
            before, effort = self.here, walker.effort
            for step in walker.around(before, reach, self._tracked, self._admit, shut):
                yield step
                edge = step.edge
                if edge in done or edge is None or step.before is None:
                    continue
                if edge.writes and step.state != step.before.state and not leaves(edge):
                    done.add(edge)
                    if self._is_worth_taking(edge):
                        self.here = step
                        break
                elif edge.reads:
                    self._tried.add(edge)
            else:
                whole = walker.effort - effort < reach
                yield from self._work_for(shut, reach)
                if self.here is before and whole:
                    return
            if self.here is before:
                reach *= 4
            else:
                reach, self._steps = NEAR, self._steps - 1
                walker.sightings.keep(self.here)

    def _is_worth_taking(self, edge: Edge) -> bool:
        action = edge.move.action
        wasteful = isinstance(action, Use) or (isinstance(action, Trade) and bool(action.sell))
        return self._walker.random.random() >= (0.9 if wasteful else self._skip)

    def _work_for(self, shut: dict[Edge, Trail], reach: int) -> Iterator[Trail]:
        """Find an edge that lacks only some amount, such as money, which a step nearby brings closer."""
        walker, start = self._walker, self.here
        wanted = {}
        for edge in shut:
            if (
                edge.reads & walker.amounts
                and edge not in self._done
                and edge not in self._tried
                and edge.target != STAY
            ):
                lacking = walker.lacking(edge, start.state)
                if lacking and not lacking & ~walker.amounts:
                    wanted[edge] = lacking
        if not wanted:
            return
        seen = {start.state}
        for step in walker.around(start, reach, self._tracked, self._admit):
            if step.state in seen or (step.edge and walker.model.leaves(step.edge)):
                continue
            seen.add(step.state)
            for edge, lacking in list(wanted.items()):
                if (step.state ^ start.state) & lacking and self._gap(edge, step) < self._gap(edge, start):
                    self._tried.add(edge)
                    del wanted[edge]
                    yield from self._climb(edge, step, reach)
                    if self.here is not start:
                        return
        self._tried.update(wanted if reach > NEAR else ())

    def _gap(self, edge: Edge, trail: Trail) -> int:
        return sum(gap(trail.state) for _, gap in self._walker.parts(edge))

    def _climb(self, edge: Edge, here: Trail, reach: int) -> Iterator[Trail]:
        walker = self._walker
        for _ in range(_LONGEST_CLIMB):
            gap = self._gap(edge, here)
            for step in walker.around(here, reach, self._tracked, self._admit):
                yield step
                leaves = step.edge is not None and walker.model.leaves(step.edge)
                if step.edge is edge and step.before:
                    self._done.add(edge)
                    self.here = step.before if leaves else step
                    return
                if not leaves and (step.state ^ here.state) & edge.reads and self._gap(edge, step) < gap:
                    here = step
                    break
            else:
                return
