"""What can be done from some starting states, and what each of the shut ways lacks."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rebellion.check.model.graph import Edge
from rebellion.check.model.moves import HERO, Cell, conjuncts
from rebellion.check.model.state_packing import cells_in
from rebellion.check.model.traces import Trace
from rebellion.check.report.causes.ways import ANYWHERE, Place, Way, Ways
from rebellion.story.logic import Expr


class Games:
    """Steps that are known to be possible."""

    def __init__(self, ways: Ways) -> None:
        self._model = ways.model
        self.at: dict[int, dict[int, Trace]] = {}
        """By node and state."""
        self.taken: set[Edge] = set()
        self._seen: set[Trace] = set()

    def add(self, ends: Iterable[Trace], since: Trace | None = None) -> None:
        for end in ends:
            step: Trace | None = end
            # From the very first step, before a hero is picked, every other hero's game would be open too.
            while step and step not in self._seen and (step.before or not since):
                self._seen.add(step)
                self.at.setdefault(step.node, {}).setdefault(step.state, step)
                if step is since:
                    break
                if step.edge:
                    self.taken.add(step.edge)
                step = step.before

    def try_the_rest(self) -> None:
        """Takes each edge that is open in a known state, though no game happened to take it."""
        waiting = list(self.at)
        while waiting:
            node = self._model.nodes[index := waiting.pop()]
            for edge in node.edges + self._model.uses if node.is_menu else node.edges:
                if edge in self.taken:
                    continue
                states = self.at[index]
                if here := next((states[s] for s in states if not edge.allows or edge.allows(s)), None):
                    step = here.then(edge, edge.options(here.state)[-1] if edge.options else here.state)
                    self.add([step])
                    waiting.append(step.node)

    def states(self, nodes: Iterable[int]) -> list[int]:
        return [state for node in nodes for state in self.at.get(node, ())]


@dataclass(frozen=True, eq=False)
class Need:
    """Parts of a guard that fail, alone or together. Help with any of them may meet it."""

    parts: tuple[Expr, ...]
    helpers: dict[Way, float]
    """Those that are shut, with how much each gives."""
    short_by: float = 0
    is_helped: bool = False
    """Something that is open helps too, but not enough, or not at the right time."""

    @property
    def cells(self) -> list[Cell]:
        return list(dict.fromkeys(cell for part in self.parts for cell in cells_in(part)))


class Opened(NamedTuple):
    ways: dict[Way, None]
    places: dict[Place, None]


class Prospects:
    def __init__(
        self, ways: Ways, games: Games, starts: Sequence[int], open_ways: set[Way], scenes: Iterable[str] = ()
    ) -> None:
        self.ways, self.games, self.open = ways, games, open_ways
        self._model, self._starts = ways.model, starts
        self.reached: set[Place] = {ANYWHERE, *scenes, *(place for way in open_ways for place in way.targets)}
        self._needs: dict[Way, list[Need]] = {}
        self._waiting: dict[Way, dict[Way, None]] = {}
        """For a helper, the ways that it may open."""
        for way in self.frontier():
            self.needs(way)

    def frontier(self, opened: Opened | None = None) -> list[Way]:
        """The shut ways out of the places that are reached."""
        ways, places = opened or ({}, {})
        shut = (way for way in self.ways.every if way not in self.open and way not in ways)
        return [way for way in shut if way.source in self.reached or way.source in places]

    def needs(self, way: Way) -> list[Need]:
        if way not in self._needs:
            self._needs[way] = list(self._find_needs(way))
            for need in self._needs[way]:
                for helper in need.helpers:
                    self._waiting.setdefault(helper, {})[way] = None
        return self._needs[way]

    def mending(
        self,
        forced: Iterable[Way],
        places: Iterable[Place] = (),
        before: Opened | None = None,
        excused: Iterable[Way] = (),
        barred: Container[Way] = (),
    ) -> Opened:
        """All that might open if these did, taking nothing to be lost on the way.

        The excused need nothing, and the barred open only if forced.
        """
        opened = Opened(dict(before.ways), dict(before.places)) if before else Opened({}, {})
        free = dict.fromkeys([*(forced := list(forced)), *excused])
        waiting = forced

        def arrive(place: Place) -> None:
            if place not in self.reached and place not in opened.places:
                opened.places[place] = None
                waiting.extend(self.ways.leaving.get(place, ()))

        for place in places:
            arrive(place)
        while waiting:
            way = waiting.pop()
            if (
                way in opened.ways
                or way in self.open
                or not (way.source in self.reached or way.source in opened.places)
            ):
                continue
            if way in free or (way not in barred and all(self.is_met(need, opened) for need in self.needs(way))):
                opened.ways[way] = None
                waiting.extend(self._waiting.get(way, ()))
                for place in way.targets:
                    arrive(place)
        return opened

    def is_met(self, need: Need, opened: Opened) -> bool:
        given = 0.0
        for helper, amount in need.helpers.items():
            if helper in opened.ways and (given := given + amount) >= need.short_by:
                return True
        return False

    def need_of(self, way: Way, parts: Sequence[Expr], short_by: float = 0) -> Need:
        helpers = {helper: amount for part in parts for helper, amount in self.ways.helpers(part).items()}
        in_time = {helper: amount for helper, amount in helpers.items() if not self.is_too_late(helper, way)}
        shut = {helper: amount for helper, amount in in_time.items() if helper not in self.open}
        is_helped = len(shut) < len(in_time)
        return Need(tuple(parts), shut, short_by if is_helped else 0, is_helped)

    def is_too_late(self, helper: Way, way: Way) -> bool:
        nodes, arriving = self._model.nodes, self._model.graph.arriving
        theirs = helper.nodes or arriving.get(helper.scene)
        if not (theirs and way.nodes):
            return False
        return min(nodes[node].component for node in theirs) > max(nodes[node].component for node in way.nodes)

    def _find_needs(self, way: Way) -> Iterator[Need]:
        if way.called:
            need = self.need_of(way, self.ways.returning(way.called))
            yield from [need] if way.source in self.reached or not need.is_helped else []
            return
        slots, runner = self._model.layout.slots, self._model.runner
        parts = conjuncts(way.guard) if way.guard else []
        gaps = {part: runner.gap(part) for part in parts if all(cell in slots for cell in cells_in(part))}
        states = self.games.states(way.nodes)
        failing = [part for part, gap in gaps.items() if all(map(gap, states or self._starts))]
        # These are certain to fail. Of the others it is only known that no game has seen them hold.
        sure = [need for part in failing if not (need := self.need_of(way, [part])).is_helped]
        yield from sure
        if sure or not states:
            return
        if not failing:
            failing = list(gaps)
            for part in sorted(gaps, key=lambda part: HERO in cells_in(part)):
                rest = [gaps[other] for other in failing if other is not part]
                if all(any(gap(state) for gap in rest) for state in states):
                    failing.remove(part)
        short_by = min(gaps[failing[0]](state) for state in states) if len(failing) == 1 else 0
        yield self.need_of(way, failing, short_by)
