"""Greedy playouts, which try everything in a component to find witnesses quickly. Failure proves nothing."""

from collections.abc import Iterator
from typing import NamedTuple

from rebellion.check.model.graph import STAY, Edge
from rebellion.check.model.moves import GOLD
from rebellion.check.model.traces import Trace
from rebellion.check.proof.playouts.stepper import EVERYWHERE, Judge, Stepper
from rebellion.engine.actions import Fought, Played, Settle, Trade, Use

NEAR = 60
"""Nodes looked at before looking further, which keeps the cost of a step apart from the size of the story."""
_LONGEST_CLIMB = 200


class PlayoutPolicy(NamedTuple):
    skip: float = 0
    """The share of things left undone, since some scenes are for those who did not do them."""
    wasteful: bool = False
    """Uses up whatever can be used up, as soon as it can: the quickest way into many a lock."""
    thrifty: bool = False
    """Parts with no money that it can keep, and so sees what is for the rich."""
    able: bool = False
    """Wins every fight and solves every riddle, as someone who asks for a walkthrough would wish."""
    steps: int = EVERYWHERE


def _is_no_failure(step: Trace) -> bool:
    action = step.edge and step.edge.move.action
    return not (
        action == Settle(right=False) or (isinstance(action, Fought | Played) and action.result.verdict != "win")
    )


class GreedyPlayout:
    """Does everything in a component that changes the state, nearest first. Iterating gives every step it looks at."""

    def __init__(
        self, walker: Stepper, start: Trace, habits: PlayoutPolicy, tracked: int = 0, admit: Judge | None = None
    ) -> None:
        self.here = start
        self._walker, self._habits, self._tracked, self._admit = walker, habits, tracked, admit
        self._steps = habits.steps
        if habits.able:
            self._admit = _is_no_failure
        self._spent = ~start.state
        """The last state in which nothing was left to waste."""
        self._done: set[Edge] = set()
        self._tried: set[Edge] = set()

    def __iter__(self) -> Iterator[Trace]:
        walker, done, leaves = self._walker, self._done, self._walker.model.leaves
        reach = NEAR
        self._waste()
        while self._steps > 0:
            shut: dict[Edge, Trace] = {}
            before, effort = self.here, walker.effort
            for step in walker.around(before, reach, self._tracked, self._admit, shut):
                yield step
                edge = step.edge
                if edge in done or edge is None or step.before is None:
                    continue
                if edge.writes and step.state != step.before.state and not leaves(edge):
                    done.add(edge)
                    if self._is_worth_taking(edge, step):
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
                self._waste()
                walker.witnesses.keep(self.here)

    def _waste(self) -> None:
        walker = self._walker
        for _ in range(_LONGEST_CLIMB if self._habits.wasteful else 0):
            here = self.here
            if not (here.state ^ self._spent) & walker.amounts:
                return
            self.here = next(filter(self._is_a_loss, walker.around(here, NEAR)), here)
            if self.here is here:
                self._spent = here.state

    def _is_a_loss(self, step: Trace) -> bool:
        model, edge = self._walker.model, step.edge
        if (
            not (edge and step.before and edge.reads & edge.writes & self._walker.amounts)
            or edge.once
            or model.leaves(edge)
        ):
            return False
        changed = model.layout.slots_in((step.state ^ step.before.state) & edge.reads)
        return any(slot.get(step.state) < slot.get(step.before.state) for slot in changed)

    def _is_worth_taking(self, edge: Edge, step: Trace) -> bool:
        if self._habits.thrifty:
            purse = self._walker.model.layout.slots[GOLD].mask
            if (change := (step.state & purse) - (self.here.state & purse)) != 0:
                return change > 0
        action = edge.move.action
        wasteful = isinstance(action, Use) or (isinstance(action, Trade) and bool(action.sell))
        return self._walker.random.random() >= (0.9 if wasteful else self._habits.skip)

    def _work_for(self, shut: dict[Edge, Trace], reach: int) -> Iterator[Trace]:
        """Find an edge that lacks only some amount, such as money, which a step nearby brings closer."""
        walker, start = self._walker, self.here
        wanted = {}
        for edge in shut:
            if (
                edge.reads & walker.amounts
                and edge not in self._done
                and edge not in self._tried
                and edge.target != STAY
                and not edge.move.incidental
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

    def _gap(self, edge: Edge, trail: Trace) -> int:
        return sum(gap(trail.state) for _, gap in self._walker.parts(edge))

    def _climb(self, edge: Edge, here: Trace, reach: int) -> Iterator[Trace]:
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
