"""Looks for a game that few players would hit on, by mending the game that a guide leads rather than the guide.

To track money or a tally brings in all that feeds it, and the diagrams grow with every errand that is added to the
story. Yet a game that falls short can mostly be made to do a little better. Its guides track no wide
number that they can do without, so one that rules the goal out is a cheap proof too.
"""

from collections.abc import Callable
from functools import partial

from rebellion.check.model.memos import remembered
from rebellion.check.model.moves import GOLD, ONE, conjuncts
from rebellion.check.model.traces import Trace, in_imitation, root_of
from rebellion.check.proof.backward_search import HOPELESS, BackwardSearch, Goal
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.bdd.state_sets import StateSets
from rebellion.check.proof.clusters import Clusters
from rebellion.check.proof.descent import Descent, Forced
from rebellion.check.proof.playouts.mending import mended
from rebellion.check.proof.playouts.stepper import Stepper
from rebellion.check.proof.side_searches import Answer
from rebellion.story.logic import And, Expr

_WAYS_TRIED = 2
_PATIENCE_GROWS = 1.2
_PATIENCE_WITH_FLAGS = 1 / 4
"""They are cheap to track, and give no sign of being nearly right."""

Begin = Callable[[Goal, int], tuple[BackwardSearch, Trace | None]]
"""A guide to a goal that tracks these cells, and the game that seems nearest."""


class MendingSearch(Descent):
    def __init__(self, walker: Stepper, sets: StateSets, clusters: Clusters) -> None:
        super().__init__(walker, sets, clusters)
        self._purse = walker.model.layout.slots[GOLD].mask
        self._patience, self._last_try = 0.0, root_of(walker.model)
        self._begun: dict[tuple[tuple[int, States], ...], int] = {}
        """By goal, the cells of the last guide that led a game."""

    def find(self, goal: Goal, begin: Begin, patience: float, may_stroll: bool) -> Answer:
        """`patience` is the work that one condition may take without a gain. It goes on until OutOfBudget."""
        self._patience, key, wide = patience, tuple(goal.states.items()), self._model.wide_numbers
        tracked = self._begun.get(key, 0)
        rough = goal
        if goal.condition and goal.cells & wide:
            states = {node: self._sets.forget(each, wide) for node, each in goal.states.items()}
            rough = Goal(states, goal.cells & ~wide)
        while True:
            guide, start = begin(rough, tracked)
            if start is None:
                return Answer(None, guide.tracked | goal.cells)
            self._begun[key] = tracked
            self._last_try = start
            while True:
                end, blamed = self.run(guide, start, may_stroll)
                if not blamed and (game := self._meeting(goal.condition or ONE, guide, end)):
                    return Answer(game, guide.tracked | goal.cells)
                if blamed & ~wide & ~guide.tracked:
                    break
                self._patience *= _PATIENCE_GROWS
                start = self._start_again(guide)
            tracked = guide.tracked | blamed & ~wide

    def _start_again(self, guide: BackwardSearch) -> Trace:
        """Where the last attempt stopped, the very start, or somewhere between."""
        random, steps = self._walker.random, self._last_try.steps()
        start = random.choice([steps[-1], steps[0], random.choice(steps)])
        guide.cover(self._model.nodes[start.node].component)
        return start if guide.rank(start.node, start.state) != HOPELESS else self._last_try

    def _is_wasteful(self, step: Trace) -> bool:
        return step.state & self._purse < (step.before or step).state & self._purse

    def _made_real(self, guide: BackwardSearch, start: Trace, ways: list[Forced]) -> Trace | None:
        rank = guide.rank(start.node, start.state)
        games = map(partial(self._along, guide, start), sorted(ways, key=self._difficulty)[:_WAYS_TRIED])
        return next((game for game in games if game and guide.rank(game.node, game.state) < rank), None)

    def _difficulty(self, way: Forced) -> int:
        amounts = self._walker.amounts
        return sum(1 if slot.mask & amounts else 3 for slot in self._model.layout.slots_in(way.lacked))

    def _along(self, guide: BackwardSearch, start: Trace, way: Forced) -> Trace | None:
        here: Trace | None = start
        for step in way.end.since(start).steps()[1:]:
            if here and step.edge and step.edge.move.guard:
                here = self._meeting(step.edge.move.guard, guide, here)
            here = here and in_imitation(self._model, here, step)
        return here

    def _meeting(self, condition: Expr, guide: BackwardSearch, game: Trace) -> Trace | None:
        """A game that ends in the same place and no further from the goal, in which the condition holds."""
        runner, layout = self._model.runner, self._model.layout
        failing = [part for part in conjuncts(condition) if not runner.value(part)(game.state)]
        if not failing:
            return game
        amiss, rank = layout.reads(And(tuple(failing))), guide.rank(game.node, game.state)
        gap = remembered(runner.gap(condition), layout.reads(condition))
        patience = self._patience * (1 if amiss & self._walker.amounts else _PATIENCE_WITH_FLAGS)
        game = mended(self._walker, game, gap, amiss, lambda end: guide.rank(end.node, end.state) <= rank, patience)
        self._last_try = game
        return None if gap(game.state) else game
