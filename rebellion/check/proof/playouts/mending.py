"""Alters a real game, a detour or a decision at a time, until it ends with what it lacked. Failure proves nothing."""

from bisect import bisect_left
from collections.abc import Collection, Iterator

from rebellion.check.model.graph import Edge
from rebellion.check.model.memos import Reading
from rebellion.check.model.traces import Trace, in_imitation
from rebellion.check.proof.playouts.random_playout import stroll
from rebellion.check.proof.playouts.stepper import Judge, Stepper

_A_STEP = 3
"""In work."""
_STEPS_ASTRAY = 300
_AS_BEFORE = 0.7
"""How often a game that has done all that the old one did in a place leaves it the same way."""
_DECISIONS_BACK = (1, 1, 1, 2, 3)
_SHARES_SHUNNED = (0, 0, 0.2, 0.5)


def mended(walker: Stepper, game: Trace, gap: Reading, cells: int, is_fit: Judge, patience: float) -> Trace:
    """A game that ends at the same node, is fit, and leaves no gap, or the least when patience ran out.

    `gap` tells how far a state is from what is wanted, and `cells` are those that are amiss. `patience` is the work
    that may pass without a gain.
    """
    budget, draft = walker.budget, _Draft(walker, game, gap, cells)
    gained_at = budget.work
    while draft.lack and draft.can_change and budget.work - gained_at < patience:
        ends = (end for end in draft.variant() if gap(end.state) <= draft.lack and is_fit(end))
        if end := min(ends, key=lambda end: gap(end.state), default=None):
            gained_at = budget.work if gap(end.state) < draft.lack else gained_at
            draft = _Draft(walker, end, gap, cells)
    # The next search may well start from it.
    walker.witnesses.keep(draft.steps[-1])
    return draft.steps[-1]


class _Draft:
    def __init__(self, walker: Stepper, game: Trace, gap: Reading, cells: int) -> None:
        self._walker, self._gap, self._cells = walker, gap, cells
        self.steps, self.lack = game.steps(), gap(game.state)
        walker.budget.spend(len(self.steps))
        self._turns: dict[int, list[int]] = {}
        """By node, the places in the game of the steps from it."""
        self._decisions: list[int] = []
        self._setbacks: list[int] = []
        """For each step that widened the gap, how many decisions had been made."""
        self._chances: list[int] = []
        """The decisions in, or just before, the components in which the cells can change."""
        nodes, written = walker.model.nodes, walker.model.written_in
        for place, (before, step) in enumerate(zip(self.steps, self.steps[1:], strict=False), 1):
            self._turns.setdefault(before.node, []).append(place)
            if step.edge and step.edge.move.action:
                self._decisions.append(place)
            if written[nodes[before.node].component] & cells and self._decisions[-1:] != self._chances[-1:]:
                self._chances.append(self._decisions[-1])
            if (step.state ^ before.state) & cells and self._decisions and gap(step.state) > gap(before.state):
                self._setbacks.append(len(self._decisions))
        self.can_change = bool(self._chances or self._setbacks)

    def variant(self) -> Iterator[Trace]:
        """Each time that one altered game comes to the node at which this one ends."""
        random = self._walker.random
        if self._chances and not (self._setbacks and random.random() < 0.5):
            place = random.choice(self._chances)
            return self._echo(self._detour(self.steps[place - 1]), place, ())
        share = random.choice(_SHARES_SHUNNED)
        setbacks = [random.choice(self._setbacks), *(each for each in self._setbacks if random.random() < share)]
        places = [self._decisions[max(0, made - random.choice(_DECISIONS_BACK))] for made in setbacks]
        return self._echo(self.steps[min(places) - 1], min(places), {self.steps[place].edge for place in places})

    def _detour(self, start: Trace) -> Trace:
        """A stroll that never widens the gap, as far as it narrows it. If it does not, it may still open a way."""
        model, gap, cells = self._walker.model, self._gap, self._cells
        component = model.nodes[start.node].component

        def is_no_setback(step: Trace) -> bool:
            before = (step.before or step).state
            return not (step.state ^ before) & cells or gap(step.state) <= gap(before)

        end, lack = start, gap(start.state)
        for end in stroll(self._walker, start, len(model.components[component].nodes), is_no_setback):
            is_nearer = (end.state ^ start.state) & cells and gap(end.state) < lack
            if is_nearer or model.nodes[end.node].component != component:
                break
        return end

    def _echo(self, here: Trace, place: int, shunned: Collection[Edge | None]) -> Iterator[Trace]:
        """At each node it makes the old game's moves there in their order, so it finds its way back after a change."""
        walker, steps, turns = self._walker, self.steps, self._turns
        model, watched, target = walker.model, walker.witnesses.watched, steps[-1].node
        nodes, last = model.nodes, model.nodes[target].component
        left: dict[int, Iterator[int]] = {}
        taken = 0
        while taken < len(steps) - place + _STEPS_ASTRAY and nodes[node := here.node].component <= last:
            taken += 1
            if node == target:
                yield here
            if node not in left:
                places = turns.get(node, [])
                left[node] = iter(places[bisect_left(places, place) :])
            for turn in left[node]:
                if steps[turn].edge not in shunned and (step := self._again(here, steps[turn])):
                    break
            else:
                if node == target or not (step := self._improvised(here, shunned)):
                    break
            if watched[step.node]:
                walker.witnesses.notice(step)
            here = step
        walker.budget.spend(_A_STEP * (1 + taken))

    def _again(self, here: Trace, old: Trace) -> Trace | None:
        """The same move, with the best of luck where that bears on the gap."""
        step, edge = in_imitation(self._walker.model, here, old), old.edge
        if step and edge and edge.options and edge.writes & self._cells:
            options = edge.options(here.state)
            return min(step, here.then(edge, options[0]), here.then(edge, options[-1]), key=self._gap_of)
        return step

    def _gap_of(self, game: Trace) -> int:
        return self._gap(game.state)

    def _improvised(self, here: Trace, shunned: Collection[Edge | None]) -> Trace | None:
        """The last step that the old game made from each node leads toward its end."""
        walker, turns = self._walker, self._turns.get(here.node)
        as_before = turns and walker.random.random() < _AS_BEFORE and self.steps[turns[-1]]
        if as_before and as_before.edge not in shunned and (step := self._again(here, as_before)):
            return step
        edges = [edge for edge in walker.model.nodes[here.node].edges if not edge.allows or edge.allows(here.state)]
        if not edges:
            return None
        edge = walker.random.choice([edge for edge in edges if edge not in shunned] or edges)
        return here.then(edge, walker.likely_pick(edge, here.state))
