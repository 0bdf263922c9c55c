"""Decides a goal by sweeps, tracking only the cells that it must, and of most only how high or low they can be."""

from collections.abc import Generator, Iterator
from itertools import count, filterfalse
from random import Random

from rebellion.check.model.graph import Edge
from rebellion.check.model.memos import Reading
from rebellion.check.model.model import Model
from rebellion.check.model.moves import HERO, Hidden, conjuncts
from rebellion.check.model.state_packing import BitField
from rebellion.check.model.traces import Trace
from rebellion.check.proof.backward_search import Goal
from rebellion.check.proof.bdd.state_sets import StateSets
from rebellion.check.proof.long_job import Job
from rebellion.check.proof.sweeps.boxes import box_within
from rebellion.check.proof.sweeps.rows import Lean, TooLarge
from rebellion.check.proof.sweeps.sweep import Route, Step, Sweep
from rebellion.story.logic import And, Expr, Or

WIDTH = 200
"""Real games that are played on from a node at once."""
_STEPS_A_WIDTH = 300
_STEPS_WITHOUT_PROOF = 200_000
FEW_STEPS = 100
_MOST_BOXES = 12
_A_BIT_OF_A_BOX = 300
"""In work."""
_WIDEST_COUNTER = 3
_SAMPLES = 12


class SweepSearch:
    """When its job ends there is a `trail`, or the goal is `impossible`, or it has given up."""

    def __init__(self, model: Model, sets: StateSets, goal: Goal, start: Trace) -> None:
        self._model, self._sets, self._goal, self._start = model, sets, goal, start
        self._route = Route(model, start.node, goal.states)
        self._leans = {model.layout.slots[HERO]: Lean.EXACT}
        self._conditions: dict[int, Expr] = {}
        self.trail: Trace | None = None
        self.impossible = False
        self.job = self._search()

    @property
    def cells(self) -> int:
        return sum(slot.mask for slot in self._leans) | self._goal.cells

    def _search(self) -> Job:
        is_whole = yield from self._spell_out_goal()
        self._track_calendars()
        # A trap is not come to by prudence.
        prudent = {} if self._goal.cells and not self._goal.condition else self._prudent_leans()
        try:
            for round_ in count():
                sweep = Sweep(self._model, self._route, self._conditions, self._leans)
                for work in sweep.run(self._start):
                    if not is_whole and sweep.steps > _STEPS_WITHOUT_PROOF:
                        return
                    yield work
                if sweep.way is None:
                    self.impossible = is_whole
                    return
                end, lacking = self._forced(sweep.way)
                if not lacking:
                    self.trail = end
                    return
                if not self._track_more(lacking):
                    return
                width = max(WIDTH, sweep.steps // _STEPS_A_WIDTH)
                leans = self._leans if round_ % 2 else prudent | self._leans
                sweep = Sweep(self._model, self._route, self._conditions, leans, width)
                yield from sweep.run(self._start)
                if sweep.way is not None:
                    self.trail = self._forced(sweep.way)[0]
                    return
                if sweep.steps < FEW_STEPS:
                    # Real games soon stop, so there are few enough to follow exactly.
                    self._leans |= dict.fromkeys(self._model.layout.slots_in(sweep.cells_read), Lean.EXACT)
        except TooLarge:
            return

    def _spell_out_goal(self) -> Generator[int, None, bool]:
        """Whether the conditions take in all of it."""
        goal, sets, nodes = self._goal, self._sets, self._model.nodes
        slots, boxes = self._model.layout.slots_in(goal.cells), 0
        for node in sorted(goal.states.keys() & self._route.order, key=lambda node: (not nodes[node].is_menu, node)):
            states = left = goal.states[node]
            if goal.condition or states == sets.all:
                self._conditions[node] = goal.condition or And(())
                continue
            parts = list[Expr]()
            while left.satisfiable():
                if (boxes := boxes + 1) > _MOST_BOXES:
                    return False
                parts.append(box_within(sets, slots, states, left))
                self._conditions[node] = Or(tuple(parts)) if len(parts) > 1 else parts[0]
                left &= ~sets.where(parts[-1])
                yield _A_BIT_OF_A_BOX * goal.cells.bit_count()
        return True

    def _track_calendars(self) -> None:
        """The days, and the hours that decide when they pass."""
        layout = self._model.layout
        for clock, steps in self._route.clocks.values():
            self._leans[clock] = Lean.EXACT
            for edge in steps:
                for slot in layout.slots_in(edge.reads & edge.writes):
                    sources = layout.slots_in(self._model.with_inputs(slot.mask) & ~clock.mask)
                    if all(map(_is_narrow, sources)):
                        self._leans[slot] = Lean.EXACT

    def _forced(self, way: list[Step]) -> tuple[Trace, list[dict[Expr, int]]]:
        """Where the way leads if guards are ignored, and by kind the conditions that fail, with their states.

        First come flags, small counts and what is asked only once. Triggers come last, since most change little.
        """
        model, here = self._model, self._start
        kinds: list[dict[Expr, int]] = [{}, {}, {}]

        def note(condition: Expr, kind: int) -> None:
            for part in conjuncts(condition):
                if not model.runner.value(part)(here.state):
                    slots = model.layout.slots_in(model.layout.reads(part))
                    is_trigger = any(isinstance(slot.cell, Hidden) and slot.mask & model.timers for slot in slots)
                    is_cheap = all(_is_narrow(slot) or self._leans.get(slot) == Lean.EXACT for slot in slots)
                    kinds[0 if is_cheap else 2 if is_trigger else kind].setdefault(part, here.state)

        for edge, value in way:
            if edge.move.guard and edge.allows and not edge.allows(here.state):
                note(edge.move.guard, 0 if model.leaves(edge) else 1)
            here = here.then(edge, self._picked(edge, here.state, value))
        goal = self._conditions[here.node]
        if isinstance(goal, Or):
            # The cells lean toward the nearest box, since the boxes together pull every way.
            nearest = min(goal.operands, key=lambda box: model.runner.gap(box)(here.state))
            note(nearest, 0)
        note(goal, len(kinds) - 1 if isinstance(goal, Or) else 0)
        return here, [kind for kind in kinds if kind]

    def _picked(self, edge: Edge, state: int, value: int | None) -> int:
        if not edge.options:
            return state
        options, slot = edge.options(state), self._model.layout.slots[edge.puts[0].cell]
        wanted = options[-1] if value is None else state & ~slot.mask | slot.bits(value)
        return max(options[0], min(options[-1], wanted))

    def _track_more(self, lacking: list[dict[Expr, int]]) -> bool:
        """New cells if there are any; then leaning cells exactly; then whatever those are worked out from."""
        model, before, cells = self._model, dict(self._leans), 0
        for kind in lacking:
            for part, state in kind.items():
                gap, reads = model.runner.gap(part), model.layout.reads(part)
                cells |= reads
                for slot in model.layout.slots_in(reads):
                    if slot not in self._leans:
                        self._track(slot, Lean(-_slope(gap, slot, [state])))
                    elif slot in before and _is_narrow(slot):
                        self._leans[slot] = Lean.EXACT
            if self._leans != before:
                return True
        for wider in (cells, model.with_inputs(cells)):
            for slot in sorted(model.layout.slots_in(wider), key=lambda slot: slot.width):
                if self._leans == before:
                    self._leans[slot] = Lean.EXACT
        return self._leans != before

    def _prudent_leans(self) -> dict[BitField, Lean]:
        """For real games: toward what choices ask and away from what sets triggers off, where those all agree."""
        model, samples, slopes = self._model, self._samples(), dict[BitField, set[int]]()
        moves = (edge.move for edges in self._route.edges.values() for edge in edges)
        asked = (move.guard for move in moves if move.guard and (move.choice or move.passes))
        wishes = {part: -1 for guard in asked for part in conjuncts(guard)}
        wishes |= {trigger.when.expr: 1 for trigger in model.story.triggers.values() if not trigger.once}
        for wish, sign in wishes.items():
            for slot in filterfalse(_is_narrow, model.layout.slots_in(model.layout.reads(wish))):
                slopes.setdefault(slot, set()).add(sign * _slope(model.runner.gap(wish), slot, samples))
        return {slot: Lean(sum(ways)) for slot, ways in slopes.items() if sum(ways)}

    def _track(self, slot: BitField, lean: Lean) -> None:
        """With the cells that it is worked out from, each leaning the way that helps."""
        model = self._model
        if isinstance(slot.cell, Hidden) and slot.mask & model.timers:
            self._leans[slot] = Lean.EXACT
            return
        self._leans[slot] = lean
        for value in dict.fromkeys(self._values_put_in(slot)):
            for source in model.layout.slots_in(model.layout.reads(value)):
                if source not in self._leans:
                    self._track(source, Lean(lean * _slope(model.runner.value(value), source, self._samples())))

    def _values_put_in(self, slot: BitField) -> Iterator[Expr]:
        for edges in self._route.edges.values():
            yield from (
                put.most for edge in edges if edge.writes & slot.mask for put in edge.puts if put.cell == slot.cell
            )

    def _samples(self) -> list[int]:
        random, slots = Random(0), self._model.layout.slots.values()
        return [sum(slot.bits(random.randint(slot.low, slot.high)) for slot in slots) for _ in range(_SAMPLES)]


def _is_narrow(slot: BitField) -> bool:
    return slot.width <= _WIDEST_COUNTER


def _slope(reading: Reading, slot: BitField, states: list[int]) -> int:
    """1 if it seems to rise with the cell, -1 if to fall, and otherwise 0. A wrong guess only costs time."""
    signs = set()
    for state in states:
        low, now, high = (reading(state & ~slot.mask | slot.bits(v)) for v in (slot.low, slot.get(state), slot.high))
        signs |= {(after > before) - (after < before) for before, after in ((low, now), (now, high))}
    return sum(signs)
