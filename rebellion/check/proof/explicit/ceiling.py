"""Bounds the most that a number, such as money, can ever come to.

Of all the games that agree in some other cells only the richest is kept, and it is allowed whatever a poorer one is.
"""

from collections import deque
from collections.abc import Generator, Mapping
from operator import itemgetter

from rebellion.check.model.graph import Edge
from rebellion.check.model.model import Model
from rebellion.check.model.state_packing import BitField
from rebellion.check.model.traces import Trace
from rebellion.check.proof.bdd.state_sets import StateSets
from rebellion.check.proof.explicit.projection import Projection
from rebellion.check.proof.explicit.terms import NEVER, Plan, Terms, nearly_full_at, terms_of
from rebellion.check.proof.long_job import Job
from rebellion.check.proof.playouts.stepper import Stepper
from rebellion.story.logic import Count

_MOST_POSITIONS = 1_000_000
_MOST_SHARED_BITS = 16
_A_PIECE = 64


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
        self._plans: dict[int, Plan] = {}
        self._walker, self._model, self._sets = walker, walker.model, sets
        self._number, self._cells, self._start = number, cells & ~number.mask, start
        self.job = self._lower()

    @property
    def most(self) -> int:
        return max(self.most_at.values(), default=self._number.high)

    def richest_game(self, node: int) -> Trace | None:
        """The game that set the ceiling there, if it is a real one."""
        here, steps = self._start, self._plans[node].steps() if node in self._plans else []
        moves = Projection(self._walker, self._cells)
        for edge, position, _ in steps:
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
                terms[edge] = terms_of(self._model, self._sets, edge, number)
                yield 200
        nearly_full = nearly_full_at(number, terms.values())
        usual = {edge: each for edge, each in terms.items() if each.need <= nearly_full}
        rough = yield from self._good_by_good(usual, terms.keys() - usual.keys())
        if rough and max(rough.values()) <= nearly_full:
            self.most_at = rough
        plans: dict[int, Plan] = {}
        if richest := (yield from self._richest(self._cells, terms, number.get(self._start.state), plans)):
            node_mask = Projection(self._walker, 0).node_mask
            best = {position & node_mask: position for position in sorted(richest, key=richest.__getitem__)}
            self._plans = {node: plans[position] for node, position in best.items() if position in plans}
            self.most_at = {node: min(richest[position], number.high) for node, position in best.items()}

    def _good_by_good(self, terms: dict[Edge, Terms], shut: set[Edge]) -> Generator[int, None, dict[int, int]]:
        """Each good is traded as if it were the only one, and on credit. The profits are added up."""
        model, goods = self._model, 0
        for edge in terms:
            if edge.writes & self._number.mask:
                changed = model.layout.slots_in(edge.writes & self._cells)
                goods |= sum(slot.mask for slot in changed if _is_a_good(model, slot))
        shared = model.with_inputs(self._cells & ~goods)
        accounts: dict[int, dict[Edge, Terms]] = {0: {}}
        for edge, each in terms.items():
            good = next((slot.mask for slot in model.layout.slots_in(edge.writes & goods)), 0)
            accounts.setdefault(good, {})[edge] = Terms(gain=each.most_gained)
        barred = dict.fromkeys(shut, Terms(need=-NEVER))
        common = Projection(self._walker, shared)
        totals: dict[int, int] | None = None
        for good, account in accounts.items():
            if not (richest := (yield from self._richest(model.with_inputs(shared | good), account | barred, 0))):
                return {}
            best: dict[int, int] = {}
            for position, profit in richest.items():
                key = position & common.position(common.node_mask, shared)
                best[key] = max(profit, best.get(key, NEVER))
            totals = best if totals is None else {key: totals[key] + best[key] for key in totals if key in best}
        held = self._number.get(self._start.state)
        return {
            key & common.node_mask: held + total for key, total in sorted((totals or {}).items(), key=itemgetter(1))
        }

    def _richest(
        self, cells: int, terms: Mapping[Edge, Terms], held: int, plans: dict[int, Plan] | None = None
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
                    (mask, table, *terms.get(edge, Terms()), bool(edge.writes & clocks), edge)
                    for mask, table, edge in moves.moves_at(node)
                ]
            tried += len(priced[node])
            plan = plans.get(position) if plans else None
            for mask, table, need, gain, floor, waits, edge in priced[node]:
                if held >= need:
                    left = held + gain if held + gain > floor else floor
                    for flips in table[position & mask]:
                        if left > richest.get(reached := position ^ flips, NEVER):
                            richest[reached], lengths[reached] = left, length
                            if plans is not None:
                                plans[reached] = Plan(edge, reached, plan)
                            if reached not in queued:
                                queued.add(reached)
                                (later if waits else queue).append(reached)
            if (count := count + 1) % _A_PIECE == 0:
                work = 2 * count + tried // 3 + 4 * moves.worked_out
                yield work - paid
                paid = work
        return richest
