"""Steps through the model with concrete states, and records witnesses on the way."""

from collections import deque
from collections.abc import Callable, Iterator
from copy import copy
from random import Random

from rebellion.check.budget import Budget
from rebellion.check.model.graph import STAY, Edge
from rebellion.check.model.memos import Reading, remembered
from rebellion.check.model.model import Model
from rebellion.check.model.moves import conjuncts
from rebellion.check.model.traces import Trace
from rebellion.check.proof.playouts.witnesses import Witnesses
from rebellion.story.logic import Count

Judge = Callable[[Trace], bool]

EVERYWHERE = 1 << 30
_A_NODE = 8
"""The work of looking at one."""


class Stepper:
    def __init__(self, model: Model, witnesses: Witnesses, budget: Budget) -> None:
        self.model, self.witnesses, self.budget = model, witnesses, budget
        self._plain = {edge for edge in model.graph.edges if not (edge.reads or edge.writes or model.leaves(edge))}
        self.random = Random(0)
        self.effort = self._paid_for = 0
        """Nodes looked at so far."""
        self._parts: dict[Edge, list[tuple[int, Reading]]] = {}
        slots = model.layout.slots.values()
        self.amounts = sum(slot.mask for slot in slots if slot.width > 1 or isinstance(slot.cell, Count))
        self.amounts &= ~model.hero_mask

    def noting_in(self, witnesses: Witnesses) -> "Stepper":
        twin = copy(self)
        twin.witnesses = witnesses
        return twin

    def parts(self, edge: Edge) -> list[tuple[int, Reading]]:
        """What each part of the guard reads, and how far a state is from meeting it."""
        if edge not in self._parts:
            parts = conjuncts(edge.move.guard) if edge.move.guard else []
            gaps = ((self.model.layout.reads(part), self.model.runner.gap(part)) for part in parts)
            self._parts[edge] = [(reads, remembered(gap, reads)) for reads, gap in gaps]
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
        likely = self._likely(options)
        return [likely, *options] if edge.writes & tracked else [likely, options[-1], options[0]]

    def likely_pick(self, edge: Edge, state: int) -> int:
        return self._likely(edge.options(state)) if edge.options else state

    def _likely(self, options: range) -> int:
        chance = self.random.random()
        return options[-1] if chance < 0.5 else options[0] if chance < 0.75 else self.random.choice(options)

    def around(
        self,
        start: Trace,
        most: int,
        tracked: int = 0,
        admit: Judge | None = None,
        shut: dict[Edge, Trace] | None = None,
        with_uses: bool = True,
    ) -> Iterator[Trace]:
        """The steps from the nearest nodes of the component, each node being entered once.

        Those that neither ask nor change anything, nor leave the component, are only of interest to `admit`.
        """
        nodes, uses, watched, random = self.model.nodes, self.model.uses, self.witnesses.watched, self.random.random
        component, plain = nodes[start.node].component, self._plain
        seen, queue = {start.node}, deque([start])
        unpaid, self._paid_for = self.effort - self._paid_for, self.effort
        self.budget.spend(_A_NODE * (1 + unpaid))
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
                if edge in plain:
                    if (target := edge.target) not in seen:
                        step = Trace(target, state, edge, here)
                        if watched[target]:
                            self.witnesses.notice(step)
                        if admit:
                            if not admit(step):
                                continue
                            yield step
                        seen.add(target)
                        queue.append(step)
                    continue
                if edge.allows and not edge.allows(state):
                    if shut is not None:
                        shut[edge] = here
                    continue
                target = here.node if edge.target == STAY else edge.target
                for picked in self.picks(edge, state, tracked) if edge.options else (state,):
                    step = Trace(target, edge.apply(picked) if edge.apply else picked, edge, here)
                    if watched[target]:
                        self.witnesses.notice(step)
                    if admit and not admit(step):
                        continue
                    yield step
                    if target not in seen and nodes[target].component == component:
                        seen.add(target)
                        queue.append(step)
