"""Random games that are kept within some sets of states. Later ones start where they came into or out of a loop."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from typing import NamedTuple

from rebellion.check.endings.exact_hope import ExactHope
from rebellion.check.endings.known_set import KnownSet
from rebellion.check.endings.stages import Link, Spot, Stage, Stages
from rebellion.check.model.graph import STAY, Edge
from rebellion.check.model.moves import GOLD
from rebellion.check.model.traces import Trace
from rebellion.check.proof.reachability import ReachabilitySearch

A_LOOK = 25
"""The work of asking a diagram about one state."""
_A_STEP = 4
_STEPS_A_LINK = 3
_SHUNNED = 0.7
_STARTS_COMPARED = 4
_EVERYTHING = 1 << 30


class Move(NamedTuple):
    edge: Edge
    target: Spot
    conditions: list[KnownSet]
    """What the state after it must be within."""
    is_wanted: bool
    """Whether it bears on where the game is being led, so that even a saver pays for it."""


class Course:
    """The moves that games may make."""

    def __init__(self, move: Callable[[Spot, Link], Move | None], cells: int, prices: Sequence[int]) -> None:
        """`move` is None for a link that is barred. Items are only used if that changes one of the `cells`."""
        self._move, self._cells = move, cells
        self.savings = [0, _EVERYTHING, *prices]
        """Each game keeps one of these sums by it, and so may come to have just enough for something."""
        self._moves: dict[Spot, list[Move]] = {}
        self.known: dict[tuple[KnownSet, int], bool] = {}

    def moves_at(self, spot: Spot) -> list[Move]:
        if spot not in self._moves:
            links = (link for link in spot.links if link.edge.target != STAY or link.edge.writes & self._cells)
            self._moves[spot] = [move for link in links if (move := self._move(spot, link))]
        return self._moves[spot]


class GuidedGames:
    def __init__(self, search: ReachabilitySearch, stages: Stages) -> None:
        self._model, self.stages, self._random = search.model, stages, search.walker.random
        self._purse = search.model.layout.slots[GOLD]
        self._entries: dict[Stage, dict[tuple[int, int], Trace]] = {}

    def has_come_to(self, stage: Stage) -> bool:
        return stage in self._entries

    def starts(self, stage: Stage, guide: ExactHope, heroes: Container[str]) -> list[Trace]:
        """The games of these heroes that have come into the stage with hope."""
        entries = [each for each in self._entries.get(stage, {}).values() if self._model.hero_of(each.state) in heroes]
        self._model.budget.spend(A_LOOK * len(entries))
        return list(filter(guide.is_kept_by, entries))

    def play(self, starts: list[Trace], course: Course, watched: Container[Spot]) -> Iterator[tuple[Spot, Trace]]:
        """One game, until it is stopped or has been long in one stage. Gives its steps at the watched spots."""
        random, stage_of, made = self._random, self.stages.stage_of, set[Edge]()
        saved, here = random.choice(course.savings), random.choice(starts)
        if saved:
            here = max(random.choices(starts, k=_STARTS_COMPARED), key=lambda start: self._purse.get(start.state))
        spot, steps, limit = self.stages.spot_of(here), 0, 0
        last: Stage | None = None
        while True:
            if (stage := stage_of[spot]) is not last:
                self._model.budget.spend(_A_STEP * steps)
                if stage.has_loops or (last and last.is_large):
                    self._entries.setdefault(stage, {}).setdefault((here.node, here.state), here)
                last, steps, limit = stage, 0, _STEPS_A_LINK * stage.links
            if spot in watched:
                yield spot, here
            if (steps := steps + 1) > limit or not (found := self._step(course, spot, here, made, saved)):
                self._model.budget.spend(_A_STEP * steps)
                return
            spot, here = found

    def _step(self, course: Course, spot: Spot, here: Trace, made: set[Edge], saved: int) -> tuple[Spot, Trace] | None:
        """A move that the game has made before is less likely."""
        moves, random, state, purse = course.moves_at(spot).copy(), self._random.random, here.state, self._purse
        while left := len(moves):
            move = moves[place := int(random() * left)]
            if (edge := move[0]) in made and left > 1 and random() < _SHUNNED:
                continue
            if not edge.allows or edge.allows(state):
                _, target, conditions, is_wanted = move
                for picked in self._from_anywhere(edge.options(state)) if edge.options else (state,):
                    after = edge.apply(picked) if edge.apply else picked
                    if after & target.dividers != target.phase or (
                        conditions and self._strays(course, conditions, after)
                    ):
                        continue
                    is_optional = saved and edge.writes & purse.mask and not is_wanted and left > 1
                    if is_optional and purse.get(after) < min(saved, purse.get(state)):
                        continue
                    made.add(edge)
                    return target, Trace(target.node, after, edge, here)
            del moves[place]
        return None

    def _strays(self, course: Course, conditions: Iterable[KnownSet], state: int) -> bool:
        for each in conditions:
            if (holds := course.known.get(key := (each, state & each.cells))) is None:
                self._model.budget.spend(A_LOOK)
                holds = course.known[key] = each.holds(state)
            if not holds:
                return True
        return False

    def _from_anywhere(self, options: range) -> Iterator[int]:
        first = self._random.randrange(len(options))
        yield from options[first:]
        yield from options[:first]
