"""Bounds a number, such as money, in a large story by adding up all that can ever be earned.

Goods count as the best price that they can still fetch. The gains are then shared out among *accounts*, each with the
few cells that keep its gains from being had again and again. The best that a game can do for each is added up.
"""

from collections import deque
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import product
from math import prod

from rebellion.check.model.component_ranges import component_ranges, range_after
from rebellion.check.model.graph import ROOT, STAY, Edge
from rebellion.check.model.state_packing import BitField
from rebellion.check.model.traces import Trace, root_of
from rebellion.check.proof.bdd.state_sets import StateSets
from rebellion.check.proof.explicit.projection import Projection
from rebellion.check.proof.explicit.terms import Plan, nearly_full_at, terms_of
from rebellion.check.proof.long_job import Job
from rebellion.check.proof.playouts.stepper import Stepper
from rebellion.story.logic import Count

_MOST_POSITIONS = 200_000
_MOST_BITS_TO_JOIN = 10
_MOST_WAYS_IN = 1024
_BITS_OF_A_SMALL_CELL = 3
_LAPS = 20
_A_PIECE = 64


@dataclass(eq=False)
class _Account:
    gains: dict[Edge, int]
    cells: int = 0
    best: dict[str, int] = field(default_factory=dict)
    """By hero. Empty until it has been worked out."""


class Earnings:
    def __init__(self, walker: Stepper, sets: StateSets, number: BitField, last: int) -> None:
        """For games from the start that have not gone past that component."""
        self.most = number.high
        self._walker, self._model, self._sets, self._number, self._last = walker, walker.model, sets, number, last
        self._openings = [
            root_of(walker.model).then(e, walker.model.layout.start) for e in walker.model.nodes[ROOT].edges
        ]
        self._edges = [e for e in walker.model.graph.edges if e.source != ROOT and self._place(e.target) <= last]
        self._edges += walker.model.uses
        self._prices: dict[BitField, list[int]] = {}
        self._goods = sum(slot.mask for slot in walker.model.layout.slots.values() if isinstance(slot.cell, Count))
        self._shut: set[Edge] = set()
        self._ranges = cache(partial(component_ranges, walker.model))
        self.job = self._add_up()

    def _place(self, node: int) -> int:
        return 0 if node == STAY else self._model.nodes[node].component

    def _add_up(self) -> Job:
        model, number, terms = self._model, self._number, {}
        if any(edge.options for edge in model.nodes[ROOT].edges):
            return
        for edge in self._edges:
            if (edge.reads | edge.writes) & number.mask:
                terms[edge] = terms_of(model, self._sets, edge, number)
                yield 100
        nearly_full = nearly_full_at(number, terms.values())
        self._shut = {edge for edge, each in terms.items() if each.need > nearly_full}
        gains = {edge: each.most_gained for edge, each in terms.items() if edge not in self._shut}
        self._price_goods(gains)
        for edge in self._edges:
            for good in (slot for slot in model.layout.slots_in(edge.writes) if slot in self._prices):
                gained = terms_of(model, self._sets, edge, good).most_gained
                if edge not in self._shut and (gained > 0 or edge.source != STAY):
                    gains[edge] = gains.get(edge, 0) + gained * self._prices[good][self._place(edge.source)]
                yield 100
        accounts = yield from self._share_out(gains)
        if accounts is None:
            return
        most = number.low
        for opening in self._openings:
            hero, state = model.hero_of(opening.state), opening.state
            held = number.get(state) + sum(good.get(state) * prices[0] for good, prices in self._prices.items())
            most = max(most, held + sum(account.best[hero] for account in accounts))
        if most <= nearly_full:
            self.most = most

    def _price_goods(self, gains: dict[Edge, int]) -> None:
        """By component, never rising. Goods that can be bought for less than they will fetch are left to an account."""
        deals: dict[BitField, list[tuple[int, int]]] = {}
        for edge, gain in gains.items():
            goods = self._model.layout.slots_in(edge.writes & ~self._number.mask)
            if edge.source == edge.target != STAY and len(goods) == 1 and isinstance(goods[0].cell, Count):
                deals.setdefault(goods[0], []).append((self._place(edge.source), gain))
        for good, each in deals.items():
            prices = [max([0, *(gain for at, gain in each if at >= place)]) for place in range(self._last + 1)]
            if prices[0] and all(gain > 0 or prices[at] <= -gain for at, gain in each):
                self._prices[good] = prices

    def _share_out(self, gains: dict[Edge, int]) -> Generator[int, None, list[_Account] | None]:
        """None if some gain may have no end."""
        model, by_source = self._model, dict[tuple[int, int], _Account]()
        once_only = _Account({edge: gain for edge, gain in gains.items() if model.leaves(edge)})
        costs = {edge: gain for edge, gain in gains.items() if gain < 0 and not model.leaves(edge)}
        for edge, gain in gains.items():
            if gain > 0 and not model.leaves(edge):
                is_deal = edge.source == edge.target
                by_source.setdefault((edge.source, edge.writes & self._goods * is_deal), _Account({})).gains[edge] = (
                    gain
                )
        waiting, done = deque([once_only, *by_source.values()]), list[_Account]()
        while waiting:
            account = waiting.popleft()
            while loop := (yield from self._work_out(account)):
                yield _LAPS * len(loop)
                if not (cells := self._what_ends(loop, account.cells)):
                    return None
                account.cells = model.with_inputs(account.cells | cells)
                for other in [other for other in done if self._belong_together(other, account)]:
                    if (other.cells | account.cells).bit_count() <= _MOST_BITS_TO_JOIN:
                        done.remove(other)
                        account.gains |= other.gains
                        account.cells |= other.cells
                if account.cells & self._number.mask:
                    return None
                first, last = self._span(account)
                for edge in [edge for edge in costs if edge.writes & account.cells]:
                    if first <= self._place(edge.source) <= last:
                        account.gains[edge] = costs.pop(edge)
            if not account.best:
                return None
            done.append(account)
        return done

    def _belong_together(self, one: _Account, other: _Account) -> bool:
        shared = one.cells & other.cells
        return bool(shared and (shared & self._goods or self._span(one) == self._span(other)))

    def _work_out(self, account: _Account) -> Generator[int, None, list[Edge]]:
        """Gives a loop that pays, if it finds one instead."""
        model, gains, account.best = self._model, account.gains, {}
        moves = Projection(self._walker, account.cells | model.hero_mask)
        first, last = self._span(account)
        plans: dict[int, Plan | None] = dict.fromkeys(self._ways_in(moves, first))
        if not plans:
            return []
        yield len(self._edges) // 2
        richest = dict.fromkeys(plans, 0)
        priced: dict[int, list[tuple[int, Mapping[int, tuple[int, ...]], Edge, int]]] = {}
        queue, queued, count = deque(plans), set(plans), 0
        while queue:
            queued.remove(position := queue.popleft())
            held, plan = richest[position], plans[position]
            if (node := position & moves.node_mask) not in priced:
                priced[node] = [
                    (mask, table, edge, gains.get(edge, 0))
                    for mask, table, edge in moves.moves_at(node)
                    if (edge.source != edge.target or edge.writes & moves.cells or edge in gains)
                    and edge not in self._shut
                    and self._place(edge.target) <= last
                ]
            for mask, table, edge, gain in priced[node]:
                left = held + gain
                for flips in table[position & mask]:
                    if (reached := position ^ flips) not in richest or left > richest[reached]:
                        step = Plan(edge, reached, plan)
                        if left > held and reached in richest and (loop := step.loop()):
                            return loop
                        richest[reached], plans[reached] = left, step
                        if reached not in queued:
                            queued.add(reached)
                            queue.append(reached)
            if (count := count + 1) % _A_PIECE == 0:
                if len(richest) > _MOST_POSITIONS:
                    return []
                yield 8 * _A_PIECE + 3 * moves.worked_out
                moves.worked_out = 0
        account.best = {model.hero_of(opening.state): 0 for opening in self._openings}
        for position, held in richest.items():
            if held > 0 and held > account.best[hero := model.hero_of(moves.state_of(position))]:
                account.best[hero] = held
        return []

    def _span(self, account: _Account) -> tuple[int, int]:
        """The first and last components of its gains. Goods are followed from where they first change hands."""
        first = min((self._place(edge.source) for edge in account.gains), default=0)
        goods = account.cells & self._goods
        for edge in self._edges if goods else ():
            if edge.writes & goods:
                first = min(first, self._place(edge.source))
        ends = (self._last if edge.target == STAY else self._place(edge.target) for edge in account.gains)
        return first, max(ends, default=0)

    def _ways_in(self, moves: Projection, first: int) -> list[int]:
        """Any hero may come by any edge from before the first component, with anything in the cells changed by then."""
        model, found = self._model, dict[int, None]()
        for edge in self._edges:
            if edge.source > 0 and (source := self._place(edge.source)) < first <= self._place(edge.target):
                changed = (model.changed_by[source] | edge.writes) & moves.cells
                values = [self._values_after(edge, slot) for slot in model.layout.slots_in(changed)]
                if prod(map(len, values)) > _MOST_WAYS_IN:
                    return []
                for opening, bits in product(self._openings, map(sum, product(*values))):
                    found[moves.position(edge.target, opening.state & ~changed | bits)] = None
        starts = (opening for opening in self._openings if self._place(opening.node) >= first)
        return [*found, *(moves.position(opening.node, opening.state) for opening in starts)]

    def _values_after(self, edge: Edge, slot: BitField) -> list[int]:
        """As bits."""
        low, high = slot.low, slot.high
        if slot.width > 2:
            low, high = range_after(self._model, slot, edge, self._ranges(slot)[self._place(edge.source)])
        return [slot.bits(value) for value in range(low, high + 1)]

    def _what_ends(self, loop: Sequence[Edge], tracked: int) -> int:
        """The cells of a condition that the loop makes false in the end, or contradicts. This is only a guess."""
        written, here = 0, Trace(ROOT, self._model.layout.start)
        for edge in loop:
            written |= edge.writes & ~tracked & ~self._number.mask
        met: dict[tuple[Edge, int], list[bool]] = {}
        for _ in range(_LAPS):
            for edge in loop:
                for place, (reads, gap) in enumerate(self._walker.parts(edge)):
                    if reads & written and not reads & self._number.mask:
                        # The loop may have been entered anywhere, so the first lap can come too late.
                        met.setdefault((edge, place), [not gap(self._model.layout.start)]).append(not gap(here.state))
                options = edge.options(here.state) if edge.options else ()
                here = here.then(edge, options[-1] if options else here.state)
        guesses = [(laps[-1], not any(laps), self._walker.parts(edge)[place][0]) for (edge, place), laps in met.items()]
        guesses += [(False, True, cells) for cells in self._at_odds(loop, tracked | written | self._number.mask)]

        def likelihood(guess: tuple[bool, bool, int]) -> tuple[bool, bool, bool, int]:
            """A calendar ends every loop, but makes many positions and a loose bound."""
            still_holds, never_held, cells = guess
            return still_holds, cells.bit_count() > _BITS_OF_A_SMALL_CELL, never_held, cells.bit_count()

        return min(guesses, key=likelihood, default=(False, False, 0))[2]

    def _at_odds(self, loop: Sequence[Edge], known: int) -> list[int]:
        """The other cells of which the loop asks two things, where they start out meeting only one."""
        start, answers = self._model.layout.start, dict[int, set[bool]]()
        for reads, gap in (part for edge in loop for part in self._walker.parts(edge) if not part[0] & known):
            answers.setdefault(reads, set()).add(not gap(start))
        return [reads for reads, found in answers.items() if len(found) > 1]
