"""The methods that take turns with a backward search that is slow. Any of them may answer the question first."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property
from typing import TYPE_CHECKING, NamedTuple

from rebellion.check.model.model import NODES_OF_A_SHORT_STORY
from rebellion.check.model.moves import GOLD
from rebellion.check.model.state_packing import BitField
from rebellion.check.model.traces import Trace, root_of
from rebellion.check.proof.backward_search import Goal
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.bdd.state_sets import StateSets
from rebellion.check.proof.explicit.ceiling import Ceiling, cells_that_bound
from rebellion.check.proof.explicit.earnings import Earnings
from rebellion.check.proof.explicit.state_space import StateSpaces
from rebellion.check.proof.long_job import advance
from rebellion.check.proof.playouts.hoarding import Hoarding
from rebellion.check.proof.playouts.stepper import Stepper
from rebellion.check.proof.playouts.trading import Trading
from rebellion.story.logic import Compare, Const, subexpressions

if TYPE_CHECKING:
    from rebellion.check.proof.sweeps.refinement import SweepSearch

FIRST_WAIT = _FIRST_TURN = 40_000
"""In work. Each later turn comes after twice as much, and is twice as long."""
NARROWEST_NUMBER = 6
"""In bits."""
_NODES_OF_A_PUZZLE = 3000
"""In one diagram."""
_WAITS_IN_A_LONG_STORY = 6
_MOST_WAITS = 40
_MOST_NUMBERS = 2
_MOST_CEILINGS = 4
_SHARES_FOR_EARNINGS = 8
"""In a large story, where no other ceiling can be found. It soon gives up where it is of no use."""
_PLACES_TO_HOARD = 4
_SHARES_FOR_TRADING = 4
_MOST_SWEEPS = 4
_SHARES_FOR_SWEEPS = 6
_MOST_NODES_TO_SWEEP = 5000
FIRST_MENDING = 300_000
"""The work that a search in a long story has before games are mended, and that they then have. Both then double."""
_CONDITIONS_A_MENDING = 8
_SOONER_WITH_MONEY = 10
"""Or with any other wide number, since a search that tracks one is sure to be slow."""


class Answer(NamedTuple):
    trail: Trace | None
    """None is a proof that there is none."""
    cells: int


class Question(NamedTuple):
    goal: Goal
    source: Trace | None
    finish: Callable[[Trace], Trace | None]
    """Takes a game on to the goal, if that is easy."""
    is_ruled_out: Callable[[Goal, int, States], bool]
    """Whether tracking these cells shows that there is no way to that goal within those states."""
    mend: Callable[[float], Answer] | None
    """Looks for a game by mending those that fall short, with so much patience."""


class SideMethods:
    """What the side searches of all questions share."""

    def __init__(self, walker: Stepper, sets: StateSets) -> None:
        self.walker, self.sets, self.spaces = walker, sets, StateSpaces(walker)
        self._ceilings: dict[tuple[BitField, int, int, int], Ceiling] = {}
        self._earnings: dict[tuple[BitField, int], Earnings] = {}
        self._sweeps: dict[tuple[object, ...], SweepSearch] = {}
        self._trades: dict[tuple[int, int], Trading] = {}

    def trading(self, start: Trace) -> Trading:
        """From a game that has no step before it in its component."""
        if (key := (start.node, start.state)) not in self._trades:
            self._trades[key] = Trading(self.walker.model, start)
        return self._trades[key]

    def sweeps(self, goal: Goal, start: Trace) -> "SweepSearch":
        # Most stories never come to need the library of arrays, which is slow to load.
        from rebellion.check.proof.sweeps.refinement import SweepSearch

        key = *goal.states.items(), start if start.edge else (start.node, start.state)
        kept = self._sweeps.pop(key, None)
        self._sweeps[key] = kept or SweepSearch(self.walker.model, self.sets, goal, start)
        if len(self._sweeps) > _MOST_SWEEPS:
            del self._sweeps[next(iter(self._sweeps))]
        return self._sweeps[key]

    def earnings(self, number: BitField, last: int) -> Earnings:
        if (number, last) not in self._earnings:
            self._earnings[number, last] = Earnings(self.walker, self.sets, number, last)
        return self._earnings[number, last]

    def ceiling(self, number: BitField, cells: int, start: Trace) -> Ceiling:
        cells = cells_that_bound(self.walker.model, number, cells)
        key = number, cells, start.node, start.state
        kept = self._ceilings.pop(key, None)
        self._ceilings[key] = kept or Ceiling(self.walker, self.sets, number, cells, start)
        if len(self._ceilings) > _MOST_CEILINGS:
            del self._ceilings[next(iter(self._ceilings))]
        return self._ceilings[key]

    @cached_property
    def most_asked(self) -> dict[int, int]:
        """By a cell's mask, the greatest amount that the story compares it with."""
        model, found = self.walker.model, dict[int, int]()
        for expr in model.contents.expressions():
            for part in subexpressions(expr):
                if isinstance(part, Compare):
                    strict = part.op in ("<", ">")
                    amounts = [side.value + strict for side in (part.left, part.right) if isinstance(side, Const)]
                    for slot in model.layout.slots_in(model.layout.reads(part)):
                        found[slot.mask] = max([*amounts, found.get(slot.mask, 0)])
        return found


class SideSearches:
    def __init__(self, methods: SideMethods, question: Question) -> None:
        self.answer: Answer | None = None
        self.stopped_at: Trace | None = None
        """The last real game that set out for the goal."""
        self._methods, self._question = methods, question
        self._model, self._budget = methods.walker.model, methods.walker.budget
        self._start = question.source or root_of(self._model)
        self._turn = _FIRST_TURN
        # In a long story even an easy search takes a while, and the other methods are slow to get going.
        waits = 1 + _WAITS_IN_A_LONG_STORY * (len(self._model.nodes) // NODES_OF_A_SHORT_STORY)
        self._next_turn = self._budget.work + FIRST_WAIT * min(waits, _MOST_WAITS)
        self._mending = FIRST_MENDING
        self._mended_at = self._budget.work
        self._hoards: dict[BitField, list[Hoarding]] = {}
        self._traders_tried: set[Trace] = set()
        self._earnings_tried: set[BitField] = set()
        self._ceilings_tried: dict[BitField, dict[int, int]] = {}

    def have_answered(self, tracked: int, size: int) -> bool:
        """Takes a turn if one is due. `size` is that of the diagrams being worked on."""
        if not self.answer and self._is_mending_due(tracked):
            self.answer = self._by_mending()
        if not self.answer and self._budget.work >= self._next_turn:
            self.answer = next(filter(None, self._attempts(tracked, size)), None)
            self._turn *= 2
            self._next_turn = self._budget.work + self._turn
        return self.answer is not None

    def _attempts(self, tracked: int, size: int) -> Iterator[Answer | None]:
        slots = self._model.layout.slots_in(tracked & ~self._model.hero_mask)
        numbers = sorted((slot for slot in slots if slot.width >= NARROWEST_NUMBER), key=lambda slot: -slot.width)
        # A set of traps is seldom out of reach for want of money, or reached by having much.
        goal = self._question.goal
        is_of_traps = bool(goal.cells and not goal.test)
        turn = self._turn / 16 if is_of_traps else self._turn
        is_long = self._model.is_long
        can_sweep = self._model.is_simulation and len(self._model.nodes) <= _MOST_NODES_TO_SWEEP
        if can_sweep and numbers and not (is_long and is_of_traps):
            yield self._by_sweeping(self._turn * (1 if is_long else _SHARES_FOR_SWEEPS))
        for number in numbers[:_MOST_NUMBERS]:
            if is_long and not number.mask & self._model.wide_numbers and size < _NODES_OF_A_PUZZLE:
                continue
            share = turn / len(numbers)
            yield self._by_earnings(number, share * _SHARES_FOR_EARNINGS if is_long else share / 4)
            if number.cell == GOLD and not (is_long or is_of_traps or self._question.source):
                yield self._by_trading(number, turn * _SHARES_FOR_TRADING)
            yield self._by_hoarding(number, share / 2)
            yield self._by_a_ceiling(number, tracked, share)
        # Small diagrams that take long mean a long story, whose list of states would be longer still.
        is_puzzle = not numbers and (size >= _NODES_OF_A_PUZZLE or not is_long)
        yield self._by_listing(tracked, 2 * self._turn if is_puzzle else turn / (32 if is_long else 8))

    def _is_mending_due(self, tracked: int) -> bool:
        is_urgent = tracked & self._model.wide_numbers and self._mending == FIRST_MENDING
        wait = self._mending / (_SOONER_WITH_MONEY if is_urgent else 1)
        return self._model.is_long and self._budget.work - self._mended_at >= wait

    def _by_mending(self) -> Answer | None:
        answer, before = None, self._budget.work
        if self._question.mend:
            with self._budget.at_most(self._mending):
                answer = self._question.mend(self._mending / _CONDITIONS_A_MENDING)
        self._mending *= 2
        self._mended_at = self._budget.work
        self._next_turn += self._mended_at - before
        return answer

    def _by_sweeping(self, work: float) -> Answer | None:
        sweeps = self._methods.sweeps(self._question.goal, self._start)
        advance(sweeps.job, self._budget, work)
        return Answer(sweeps.trail, sweeps.cells) if sweeps.trail or sweeps.impossible else None

    def _by_listing(self, tracked: int, work: float) -> Answer | None:
        space, goal, sets = self._methods.spaces.listed(tracked, work), self._question.goal, self._methods.sets
        if not (space and space.holds(self._start)):
            return None

        @cache
        def is_among(states: States, state: int) -> bool:
            self._budget.spend(1 + goal.cells.bit_count() // 4)
            return states.eval(sets.point(state, goal.cells))

        def is_goal(node: int, state: int) -> object:
            return goal.test(state) if goal.test else is_among(goal.states[node], state & goal.cells)

        goals = space.positions(goal.states, is_goal)
        ways = space.ways_to(goals) if self._question.source else space.way_from_the_root(next(goals, None))
        if space.position_of(self._start) not in ways:
            return Answer(None, space.cells)
        trail = space.follow(ways, self._start)
        return Answer(trail, space.cells) if trail else None

    def _by_earnings(self, number: BitField, work: float) -> Answer | None:
        goal = self._question.goal
        earnings = self._methods.earnings(number, max(self._model.nodes[node].component for node in goal.states))
        advance(earnings.job, self._budget, work)
        if earnings.most < number.high and number not in self._earnings_tried:
            within = self._methods.sets.where(Compare(number.cell, "<=", Const(earnings.most)))
            with self._budget.at_most(self._turn / 2):
                if self._question.is_ruled_out(goal, number.mask, within):
                    return Answer(None, number.mask | goal.cells)
                self._earnings_tried.add(number)
        return None

    def _by_a_ceiling(self, number: BitField, tracked: int, work: float) -> Answer | None:
        ceiling = self._methods.ceiling(number, tracked, self._start)
        # Once it has a first bound, it is sure to come to the exact one.
        advance(ceiling.job, self._budget, work * (3 if ceiling.most_at else 1))
        if not ceiling.most_at or ceiling.most_at is self._ceilings_tried.get(number):
            return None
        goal, sets = self._question.goal, self._methods.sets

        def up_to(most: int) -> States:
            return sets.where(Compare(number.cell, "<=", Const(most)))

        left = {
            node: states & up_to(ceiling.most_at[node])
            for node, states in goal.states.items()
            if node in ceiling.most_at
        }
        with self._budget.at_most(work):
            if self._question.is_ruled_out(Goal(left, goal.cells | number.mask), number.mask, up_to(ceiling.most)):
                return Answer(None, tracked)
            self._ceilings_tried[number] = ceiling.most_at
            for node in left:
                if (rich := ceiling.richest_game(node)) and (trail := self._question.finish(rich)):
                    return Answer(trail, tracked)
        return None

    def _by_trading(self, purse: BitField, work: float) -> Answer | None:
        if not self.stopped_at:
            return None
        nodes, goal = self._model.nodes, self._question.goal
        trading = self._methods.trading(self._methods.walker.witnesses.entry_of(self.stopped_at))
        advance(trading.job, self._budget, work)
        rich = trading.first_with(self._methods.most_asked.get(purse.mask, 0))
        rich.sort(key=lambda trail: (trail.node not in goal.states, not nodes[trail.node].is_menu))
        for game in [game for game in rich if game not in self._traders_tried][:_PLACES_TO_HOARD]:
            self._traders_tried.add(game)
            with self._budget.at_most(self._turn):
                if trail := self._question.finish(game):
                    return Answer(trail, purse.mask)
        return None

    def _by_hoarding(self, number: BitField, work: float) -> Answer | None:
        if number not in self._hoards and self.stopped_at:
            self._hoards[number] = list(self._hoardings(number, self.stopped_at))
        hoards = self._hoards.get(number, [])
        for place, hoard in enumerate(list(hoards)):
            advance(hoard.job, self._budget, work / 2**place)
            if hoard.rich:
                with self._budget.at_most(self._turn):
                    if trail := self._question.finish(hoard.rich):
                        return Answer(trail, number.mask)
                    hoards.remove(hoard)
        return None

    def _hoardings(self, number: BitField, end: Trace) -> Iterator[Hoarding]:
        """From where the game stopped, and from where it came into each of the last components that have loops."""
        model, asked = self._model, self._methods.most_asked.get(number.mask, 0)
        if asked <= number.get(end.state):
            return
        steps, entries = end.steps(), dict[int, Trace]()
        for step in steps[steps.index(self._start) if self._question.source else 0 :]:
            component = model.nodes[step.node].component
            if any(edge.writes & number.mask for edge in model.components[component].inner if component not in entries):
                entries[component] = step
        for start in list(dict.fromkeys([end, *reversed(entries.values())]))[:_PLACES_TO_HOARD]:
            # Something may have to be spent on the way.
            spare = asked // 4 * (model.nodes[start.node].component != model.nodes[end.node].component)
            yield Hoarding(self._methods.walker, start, number, min(number.high, asked + spare))
