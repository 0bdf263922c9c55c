"""Ties each counter that only tallies flags, such as how many have signed, to those flags.

In states where the two disagree, which no game has, a count can be lowered for nothing at its floor. What could be won
by such tricks would make up most of a set of hopeful states.
"""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from rebellion.check.model.state_packing import BitField, step_of
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.bdd.state_sets import StateSets
from rebellion.check.proof.forward_invariant import possible_states
from rebellion.check.proof.reachability import ReachabilitySearch

_MOST_FLAGS = 32
_WORK_A_NODE = 300


class Tallies:
    def __init__(self, search: ReachabilitySearch) -> None:
        self._search, model = search, search.model
        flags = sum(slot.mask for slot in model.layout.slots.values() if slot.width == 1)
        tallied: dict[BitField, int] = {}
        others: set[BitField] = set()
        for edge in (*model.graph.edges, *model.uses):
            for put in edge.puts:
                slot = model.layout.slots[put.cell]
                if slot.width > 1 and edge.writes & flags and put.least == put.most and step_of(put.cell, put.least):
                    tallied[slot] = tallied.get(slot, 0) | edge.writes & flags
                else:
                    others.add(slot)
        self._flags = {
            slot: own for slot, own in tallied.items() if slot not in others and own.bit_count() <= _MOST_FLAGS
        }
        self._found: dict[tuple[BitField, int], dict[int, States]] = {}

    def possible(self, sets: StateSets, nodes: Sequence[int], cells: int) -> States:
        """What any of these nodes of one component can hold, as far as these cells show. Raises OutOfBudget."""
        first, found = self._search.sets, sets.all
        component = self._search.model.nodes[nodes[0]].component
        for slot, flags in self._flags.items():
            if slot.mask & cells and flags & cells and (by_node := self._in(component, slot)):
                held = reduce(or_, dict.fromkeys(by_node[node] for node in nodes))
                found &= sets.translated(first.forget(held, flags & ~cells), first)
        return found

    def _in(self, component: int, slot: BitField) -> dict[int, States]:
        """Empty where that is too costly to find."""
        search = self._search
        if (slot, component) not in self._found:
            found = {}
            with search.budget.at_most(_WORK_A_NODE * len(search.model.nodes)):
                found = possible_states(search, component, slot.mask | self._flags[slot], slot.width)
            search.budget.spend(0)
            self._found[slot, component] = found
        return self._found[slot, component]
