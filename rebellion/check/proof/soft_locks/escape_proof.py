"""Proves that play can always leave a component, or finds a game that cannot.

No component is entered twice, so if every one without an ending can always be left, an ending can always be reached.

Every state starts under suspicion. One is cleared when a move leads from it to a cleared state whatever the cells
that are not tracked may hold, or when it is shown that no game has it. When nothing more can be cleared, the cheapest
condition that would clear some is tracked too. What is left at the end is a trap, and the search looks for a way in.

A move that advances a calendar counts as leaving: it cannot be made for ever, so whoever is stuck comes to a state
without one. That spares working back through every day.
"""

from collections import deque
from collections.abc import Iterable

from rebellion.check.model.clocks import clock_of
from rebellion.check.model.graph import STAY, Edge
from rebellion.check.model.traces import Trace
from rebellion.check.proof.backward_search import BackwardSearch, Goal
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.diagram_work import DiagramWork
from rebellion.check.proof.forward_invariant import possible_states
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.soft_locks.destination import Destination
from rebellion.story.logic import Compare, Const, HeroIs

_CELLS_BEFORE_LOOKING_FORWARD = 6
_CHANGES_BEFORE_SPINNING = 8
_WORK_LOOKING_FORWARD = 200_000
_NODES_A_LOOK = 200


class EscapeProof:
    def __init__(self, search: ReachabilitySearch, destination: Destination, component: int) -> None:
        self._destination = destination
        self._search, self._model, self._sets, self._index = search, search.model, search.sets, component
        self._component = search.model.components[component]
        self._suspect = dict.fromkeys(self._component.nodes, self._sets.all)
        """Nodes that are wholly cleared are left out."""
        self._still_of_interest = self._sets.all
        self._work = DiagramWork(search.budget)
        self._may_start_afresh = True
        self._always_tracked = self._model.hero_mask
        self._advances: dict[Edge, States] = {}
        """Where each edge moves the calendar on."""
        if self._model.is_simulation and (clock := clock_of(self._model, component)):
            slot, steps = clock
            self._always_tracked |= slot.mask
            for edge, step in steps.items():
                room = (
                    Compare(slot.cell, "<", Const(slot.high)) if step > 0 else Compare(slot.cell, ">", Const(slot.low))
                )
                self._advances[edge] = self._sets.where(room)
        self._tracked = self._always_tracked
        self._looked_forward = 0
        self._last_look: tuple[int, dict[int, States]] = 0, {}
        self._patience, self._looks_put_off = 1, 0
        self._cells_since_progress = 0
        self._begun: set[int] = set()
        self._offers: dict[int, list[Edge]] = {}
        """By node, the edges that would clear more if their guards were tracked."""
        self._sources: dict[int, dict[int, None]] = {node: {} for node in self._component.nodes}
        for edge in self._component.inner:
            self._sources[edge.target][edge.source] = None
        self._waiting: Iterable[int] = [edge.source for edge in self._component.exits]
        if self._advances:
            self._waiting = self._component.nodes

    def set_aside(self, hero: str, guide: BackwardSearch | None = None) -> None:
        """Stop suspecting a hero: wherever the guide sees no hope, or else everywhere."""
        is_hero = self._sets.where(HeroIs(hero))
        self._tracked |= guide.tracked if guide else 0
        self._may_start_afresh &= guide is None
        self._still_of_interest &= ~is_hero
        for node in list(self._suspect):
            self._narrow(node, ~is_hero | (guide.states_at(node) if guide else self._sets.none))
        self._waiting = self._component.nodes

    def find_trap(self) -> tuple[Trace, int] | None:
        """A real game that cannot leave, with the cells that show it; None is a proof that there is none."""
        self._narrow_down()
        trail = self._search.reach(Goal(dict(self._suspect), self._tracked)).trail if self._suspect else None
        return (trail, self._tracked) if trail else None

    def _narrow_down(self) -> None:
        """Until no further condition could clear anything."""
        while True:
            # Should the budget interrupt, every node is looked at again.
            waiting, self._waiting = self._waiting, self._component.nodes
            self._spread(waiting)
            if not self._suspect:
                return
            if self._may_start_afresh and self._begun and self._begun.isdisjoint(self._suspect):
                self._start_afresh()
                continue
            offers = [(node, edge) for node, edges in self._offers.items() for edge in edges]
            news = self._tracked & ~self._looked_forward
            doubtful = news & self._model.once_mask or self._cells_since_progress > _CELLS_BEFORE_LOOKING_FORWARD
            if news and (doubtful or not offers):
                self._look_forward()
            elif offers:
                self._track_more(offers)
                if self._model.timers:
                    # A trigger that is spent while it is due would look like a trap, and be costly to rule out.
                    self._look_forward()
            else:
                return
            self._waiting = self._component.nodes if self._model.timers else list(self._offers)

    def _track_more(self, offers: list[tuple[int, Edge]]) -> None:
        model, before = self._model, self._tracked
        offers.sort(key=lambda offer: (offer[0] not in self._begun, self._cost(offer[1])))
        for _, edge in offers[: self._conditions_at_once()]:
            self._tracked = model.with_inputs(self._tracked | edge.reads)
        self._cells_since_progress += len(model.layout.slots_in(self._tracked & ~before))
        families = self._search.families
        possible = families.possible(families.whole(self._tracked & ~before) & self._tracked)
        if possible != self._sets.all:
            for node in list(self._suspect):
                self._rule_out(node, possible)

    def _conditions_at_once(self) -> int:
        """The more, the longer that nothing has been cleared."""
        return 1 + self._cells_since_progress // _CELLS_BEFORE_LOOKING_FORWARD

    def _start_afresh(self) -> None:
        """One part of the component is cleared and the rest untouched, so what was tracked for it can be dropped."""
        self._suspect = dict.fromkeys(self._suspect, self._still_of_interest)
        self._tracked, self._looked_forward = self._always_tracked, 0
        self._begun.clear()
        self._offers.clear()
        self._waiting = [node for node in self._suspect if self._borders_on_cleared(node)]

    def _borders_on_cleared(self, node: int) -> bool:
        return any(edge.target not in self._suspect for edge in self._model.nodes[node].edges) or bool(self._advances)

    def _cost(self, edge: Edge) -> int:
        """A choice that can be used up, or an amount, brings more in its train than a flag does."""
        slots = self._model.layout.slots_in(edge.reads & ~self._tracked)
        return sum(3 if slot.mask & self._model.once_mask or slot.width > 4 else 1 for slot in slots)

    def _look_forward(self) -> None:
        """This only helps, so it is given up when it is slow, and is then tried more rarely but for longer."""
        cells = self._cells_to_look_at()
        possible = self._last_look[1] if self._last_look[0] == cells else None
        if possible is None and self._looks_put_off:
            self._looks_put_off -= 1
        elif possible is None:
            size = 1 + len(self._component.nodes) // _NODES_A_LOOK
            with self._search.budget.if_cheap(_WORK_LOOKING_FORWARD * size * self._patience):
                possible = possible_states(self._search, self._index, cells)
                self._last_look = cells, possible
            if possible is None:
                self._patience *= 2
                self._looks_put_off = 2 * self._patience
        self._looked_forward = self._tracked
        for node, states in (possible or {}).items():
            if node in self._suspect:
                self._rule_out(node, self._sets.forget(states, self._model.timers & ~self._tracked))

    def _cells_to_look_at(self) -> int:
        model = self._model
        if not model.timers:
            return self._tracked & ~model.meters
        flags = sum(slot.mask for slot in model.layout.slots_in(self._tracked) if slot.width == 1)
        return flags | model.timers | model.hero_mask

    def _rule_out(self, node: int, possible: States) -> None:
        """Clear what lies outside a set that holds every real state."""
        self._narrow(node, possible)

    def _narrow(self, node: int, states: States) -> None:
        self._suspect[node] &= states
        if not self._suspect[node].satisfiable():
            del self._suspect[node]
            self._offers.pop(node, None)
            self._cells_since_progress = 0

    def _spread(self, first: Iterable[int]) -> None:
        queue = deque(dict.fromkeys(first))
        queued = set(queue)
        changes: dict[int, int] = {}
        cause: dict[int, int] = {}
        while queue:
            queued.remove(node := queue.popleft())
            if not self._review(node, cause):
                continue
            changes[node] = changes.get(node, 0) + 1
            changed = [node, *(self._spin(node, cause) if changes[node] % _CHANGES_BEFORE_SPINNING == 0 else ())]
            for target in changed:
                for source in (*self._sources[target], *([target] if self._model.uses else ())):
                    if source not in queued and source in self._suspect:
                        queued.add(source)
                        queue.append(source)

    def _spin(self, node: int, cause: dict[int, int]) -> list[int]:
        """Run the loop that keeps clearing a little more, such as paid work, to its end before telling the rest."""
        chain: dict[int, int] = {}
        while node in cause and node not in chain:
            chain[node] = len(chain)
            node = cause[node]
        loop = list(chain)[chain[node] :][::-1] if node in chain else []
        while sum(self._review(member, cause) for member in loop):
            pass
        return loop

    def _run_loops(self, loops: list[Edge], suspect: States) -> States:
        """The simplest moves that stay in the node are run to their end first, which keeps the sets simple."""
        sets, tracked, guard = self._sets, self._tracked, self._sets.guard
        loops.sort(key=lambda edge: (edge.once, self._model.breadth(edge, tracked)))
        place = 0
        while place < len(loops) and suspect != sets.all:
            self._work.step(suspect)
            edge = loops[place]
            less = suspect & ~(guard(edge) & sets.before(edge, ~suspect, tracked))
            place = place + 1 if less == suspect or edge.once else 0
            suspect = less
            sets.tidy()
        return suspect

    def _review(self, node: int, cause: dict[int, int]) -> bool:
        """Clear what can be cleared at a node, and tell whether anything was."""
        if (old := self._suspect.get(node)) is None:
            return False
        self._work.step(old)
        sets, tracked, guard, here = self._sets, self._tracked, self._sets.guard, self._model.nodes[node]
        uses = [use for use in self._model.uses if use.writes & tracked] if here.is_menu else []
        new, doubtful, unknown = old, [], 0
        loops = []
        for edge in here.edges + uses:
            if self._destination.leads_astray(edge):
                continue
            target = node if edge.target == STAY else edge.target
            if target == node and not edge.reads & ~tracked and edge not in self._advances:
                loops += [edge] if edge.writes & tracked else []
                continue
            ahead = self._suspect.get(target)
            if ahead is None:
                way = guard(edge)
            elif edge in self._advances:
                way = guard(edge) & (self._advances[edge] | sets.before(edge, ~ahead, tracked))
            elif ahead == sets.all or (ahead == old and not edge.writes & tracked):
                continue
            else:
                self._work.step(ahead)
                way = guard(edge) & sets.before(edge, ~ahead, tracked)
            if edge.reads & ~tracked:
                doubtful.append((edge, way))
            elif (less := new & ~way) != new:
                new, cause[node] = less, target
        if loops and (less := self._run_loops(loops, new)) != new:
            new, cause[node] = less, node
        # Doubtful edges may between them cover every case, as the rows of a branch do.
        doubtful = [(edge, way) for edge, way in doubtful if (way & new).satisfiable()]
        left = new
        for edge, way in doubtful:
            left, unknown = left & ~way, unknown | edge.reads & ~tracked
        if (less := sets.forget(left, unknown)) != new:
            new, cause[node] = less, node if doubtful[0][0].target == STAY else doubtful[0][0].target
        self._offers.pop(node, None)
        if offers := [edge for edge, way in doubtful if (way & new).satisfiable()]:
            self._offers[node] = offers
        if new == old:
            return False
        self._begun.add(node)
        self._narrow(node, new)
        sets.tidy()
        return True
