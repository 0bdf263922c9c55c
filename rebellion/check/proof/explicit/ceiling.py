"""Bounds the most that a number, such as money, can ever come to.

Of all the games that agree in some other cells only the richest is kept, and it is allowed whatever a poorer one is.
"""

from bisect import bisect_left
from collections import deque
from collections.abc import Generator, Mapping
from operator import itemgetter
from typing import NamedTuple

from rebellion.check.model.graph import Edge
from rebellion.check.model.model import Model
from rebellion.check.model.state_packing import BitField
from rebellion.check.model.traces import Trace
from rebellion.check.proof.bdd.state_sets import StateSets
from rebellion.check.proof.explicit.projection import Projection
from rebellion.check.proof.long_job import Job
from rebellion.check.proof.playouts.stepper import Stepper
from rebellion.story.logic import Compare, Const, Count, Sum

_MOST_POSITIONS = 1_000_000
_NEVER = -(1 << 62)
_MOST_SHARED_BITS = 16
_A_PIECE = 64


class _Terms(NamedTuple):
    """An edge asks for `need` at least, and leaves at most the greater of `floor` and what there was plus `gain`."""

    need: int
    gain: int
    floor: int


class _Plan(NamedTuple):
    edge: Edge
    position: int
    before: "_Plan | None"


_FREE = _Terms(_NEVER, 0, _NEVER)


def cells_that_bound(model: Model, number: BitField, tracked: int) -> int:
    """What must be had to raise the number, and any counts of days and the like, if they are not too many."""
    asked = spent = 0
    for edge in (*model.graph.edges, *model.uses):
        asked |= edge.reads
        spent |= edge.reads if edge.writes & number.mask else 0
    cells = model.with_inputs(tracked | spent | _clocks(model, asked & ~number.mask))
    others = [slot for slot in model.layout.slots_in(cells & ~number.mask) if not _is_a_good(model, slot)]
    return cells if sum(slot.width for slot in others) <= _MOST_SHARED_BITS else tracked


def _is_a_good(model: Model, slot: BitField) -> bool:
    return isinstance(slot.cell, Count) or bool(slot.mask & model.once_mask)


def _clocks(model: Model, cells: int) -> int:
    """A guess, on which no proof depends."""
    slots = model.layout.slots_in(cells)
    return sum(slot.mask for slot in slots if slot.width > 1 and not _is_a_good(model, slot))


class Ceiling:
    def __init__(self, walker: Stepper, sets: StateSets, number: BitField, cells: int, start: Trace) -> None:
        """For games that go on from `start`, going by what else `cells` holds."""
        self.most_at: dict[int, int] = {}
        """Empty until something is known, and replaced as more is. No game comes to a node that is left out."""
        self._plans: dict[int, _Plan] = {}
        self._walker, self._model, self._sets = walker, walker.model, sets
        self._number, self._cells, self._start = number, cells & ~number.mask, start
        self.job = self._lower()

    @property
    def most(self) -> int:
        return max(self.most_at.values(), default=self._number.high)

    def richest_game(self, node: int) -> Trace | None:
        """The game that set the ceiling there, if it is a real one."""
        steps, plan, here = [], self._plans.get(node), self._start
        while plan:
            steps.append(plan)
            plan = plan.before
        moves = Projection(self._walker, self._cells)
        for edge, position, _ in reversed(steps):
            if edge.allows and not edge.allows(here.state):
                return None
            picks = reversed(edge.options(here.state)) if edge.options else (here.state,)
            outcomes = (here.then(edge, picked) for picked in picks)
            if not (step := next((s for s in outcomes if moves.position(s.node, s.state) == position), None)):
                return None
            here = step
        return here if steps else None

    def _lower(self) -> Job:
        model, number = self._model, self._number
        if model.with_inputs(self._cells) & number.mask:
            return
        terms = {}
        for edge in (*model.graph.edges, *model.uses):
            if (edge.reads | edge.writes) & number.mask:
                terms[edge] = self._terms(edge)
                yield 200
        # Shops have moves for a purse that is nearly full. If it never gets so without them, they never come about.
        nearly_full = number.high - max([0, *(each.gain for each in terms.values())])
        usual = {edge: each for edge, each in terms.items() if each.need <= nearly_full}
        rough = yield from self._good_by_good(usual, terms.keys() - usual.keys())
        if rough and max(rough.values()) <= nearly_full:
            self.most_at = rough
        plans: dict[int, _Plan] = {}
        if richest := (yield from self._richest(self._cells, terms, number.get(self._start.state), plans)):
            node_mask = Projection(self._walker, 0).node_mask
            best = {position & node_mask: position for position in sorted(richest, key=richest.__getitem__)}
            self._plans = {node: plans[position] for node, position in best.items() if position in plans}
            self.most_at = {node: min(richest[position], number.high) for node, position in best.items()}

    def _terms(self, edge: Edge) -> _Terms:
        number, guard = self._number, self._sets.guard(edge)

        def may_pass_with(most: int) -> bool:
            return (guard & self._sets.where(Compare(number.cell, "<=", Const(most)))).satisfiable()

        need, gain, floor = number.low, 0, number.low
        if not may_pass_with(need):
            need += bisect_left(range(number.low, number.high + 1), True, key=may_pass_with)
        for value in (put.most for put in edge.puts if put.cell == number.cell and put.most != number.cell):
            if isinstance(value, Sum) and value.left == number.cell and isinstance(value.right, Const):
                if step := {"+": value.right.value, "-": -value.right.value}.get(value.op):
                    gain, floor = gain + step, max(number.low, floor + step)
                elif step is None:
                    gain, floor = _NEVER, number.high
            else:
                gain, floor = _NEVER, max(number.low, value.value) if isinstance(value, Const) else number.high
        return _Terms(need, gain, floor)

    def _good_by_good(self, terms: dict[Edge, _Terms], shut: set[Edge]) -> Generator[int, None, dict[int, int]]:
        """Each good is traded as if it were the only one, and on credit. The profits are added up."""
        model, goods = self._model, 0
        for edge in terms:
            if edge.writes & self._number.mask:
                changed = model.layout.slots_in(edge.writes & self._cells)
                goods |= sum(slot.mask for slot in changed if _is_a_good(model, slot))
        shared = model.with_inputs(self._cells & ~goods)
        accounts: dict[int, dict[Edge, _Terms]] = {0: {}}
        for edge, (need, gain, floor) in terms.items():
            good = next((slot.mask for slot in model.layout.slots_in(edge.writes & goods)), 0)
            accounts.setdefault(good, {})[edge] = _FREE._replace(gain=max(gain, floor - need))
        barred = dict.fromkeys(shut, _FREE._replace(need=-_NEVER))
        common = Projection(self._walker, shared)
        totals: dict[int, int] | None = None
        for good, account in accounts.items():
            if not (richest := (yield from self._richest(model.with_inputs(shared | good), account | barred, 0))):
                return {}
            best: dict[int, int] = {}
            for position, profit in richest.items():
                key = position & common.position(common.node_mask, shared)
                best[key] = max(profit, best.get(key, _NEVER))
            totals = best if totals is None else {key: totals[key] + best[key] for key in totals if key in best}
        held = self._number.get(self._start.state)
        return {
            key & common.node_mask: held + total for key, total in sorted((totals or {}).items(), key=itemgetter(1))
        }

    def _richest(
        self, cells: int, terms: Mapping[Edge, _Terms], held: int, plans: dict[int, _Plan] | None = None
    ) -> Generator[int, None, dict[int, int]]:
        """By position, the most that can be held there. Empty if there is no end to it, or too many positions."""
        moves = Projection(self._walker, cells)
        first = moves.position(self._start.node, self._start.state)
        richest, lengths, queue, queued = {first: held}, {first: 0}, deque([first]), {first}
        # Moves that advance a clock wait until all else is done, so that each day is dealt with once.
        clocks, later = _clocks(self._model, cells), deque[int]()
        priced: dict[int, list[tuple[int, Mapping[int, tuple[int, ...]], int, int, int, bool, Edge]]] = {}
        count = tried = paid = 0
        while queue or (queue := later):
            if queue is later:
                later = deque()
            queued.remove(position := queue.popleft())
            node, held, length = position & moves.node_mask, richest[position], lengths[position] + 1
            # A chain of gains that is longer than the count of positions goes round a loop that pays.
            if length > len(richest) or len(richest) > _MOST_POSITIONS:
                return {}
            if node not in priced:
                priced[node] = [
                    (mask, table, *terms.get(edge, _FREE), bool(edge.writes & clocks), edge)
                    for mask, table, edge in moves.moves_at(node)
                ]
            tried += len(priced[node])
            plan = plans.get(position) if plans else None
            for mask, table, need, gain, floor, waits, edge in priced[node]:
                if held >= need:
                    left = held + gain if held + gain > floor else floor
                    for flips in table[position & mask]:
                        if left > richest.get(reached := position ^ flips, _NEVER):
                            richest[reached], lengths[reached] = left, length
                            if plans is not None:
                                plans[reached] = _Plan(edge, reached, plan)
                            if reached not in queued:
                                queued.add(reached)
                                (later if waits else queue).append(reached)
            if (count := count + 1) % _A_PIECE == 0:
                work = 2 * count + tried // 3 + 4 * moves.worked_out
                yield work - paid
                paid = work
        return richest
