"""Finds the closing steps of a short story by listing every position that a game can have.

Meters that are tested against each other make large diagrams, though games give them few enough values for arrays.
"""

from collections.abc import Generator, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rebellion.check.endings.positions import Positions
from rebellion.check.endings.risks import Closing, Example
from rebellion.check.model.graph import ROOT, Edge
from rebellion.check.model.model import Model
from rebellion.check.model.traces import root_of
from rebellion.check.proof.long_job import Job
from rebellion.check.proof.sweeps.intervals import Numbers
from rebellion.check.proof.sweeps.rows import TooLarge
from rebellion.check.report.source_wording import step_taken

_MOST_POSITIONS = 10_000_000
_MOST_MOVES = 30_000_000
"""Together these keep it within a gigabyte."""
_A_PIECE = 16_384
_ENDINGS_A_BYTE = 8


class _Moves(NamedTuple):
    """Along one edge, between positions that are numbered as they were found."""

    node: int
    edge: Edge
    sources: Numbers
    targets: Numbers


class EveryGame:
    def __init__(self, model: Model) -> None:
        self._model, self._steps = model, Positions(model)
        self._moves: list[_Moves] = []
        self._positions, self._parents = np.zeros((2, 0), np.int64)
        """By number."""

    def completing(self, closings: Mapping[str, Closing]) -> Job:
        """It leaves them as they are if there are too many positions."""
        try:
            ends = yield from self._list()
        except TooLarge:
            self._moves.clear()
            return
        names = [name for name, closing in closings.items() if not closing.is_complete]
        for first in range(0, len(names), _ENDINGS_A_BYTE):
            hope, some = np.zeros(len(self._positions), np.uint8), names[first : first + _ENDINGS_A_BYTE]
            for node, numbers in ends.items():
                hope[numbers] = sum(1 << bit for bit, name in enumerate(some) if self._model.nodes[node].scene == name)
            yield from self._complete([closings[name] for name in some], hope)

    def _list(self) -> Generator[int, None, dict[int, Numbers]]:
        """Gives the numbers of the positions at each ending."""
        node, count, made = ROOT, 1, 0
        positions, parents = [self._steps.start()], [np.zeros(1, np.int32)]
        known: dict[int, Numbers] = {}
        numbers: dict[int, Numbers] = {}
        waiting: dict[int, list[_Moves]] = {}
        while True:
            fresh = positions[-1]
            for start in range(0, len(fresh), _A_PIECE):
                for edge, places, target, reached in self._steps.onward(node, fresh[start : start + _A_PIECE]):
                    sources: Numbers = (count - len(fresh) + start + places).astype(parents[0].dtype)
                    waiting.setdefault(target, []).append(_Moves(node, edge, sources, reached))
                    if (made := made + len(places)) > _MOST_MOVES or count > _MOST_POSITIONS:
                        raise TooLarge
                    yield 300 + len(places) // 2
            if not waiting:
                known.clear()
                self._positions, self._parents = np.concatenate(positions), np.concatenate(parents)
                return {node: each for node, each in numbers.items() if self._model.nodes[node].is_ending}
            arrivals = waiting.pop(node := next(iter(waiting)))
            reached = np.concatenate([moves.targets for moves in arrivals])
            reached, first, inverse = np.unique(reached, return_index=True, return_inverse=True)
            old, old_numbers = known.get(node, fresh[:0]), numbers.get(node, parents[0][:0])
            places = np.searchsorted(old, reached)
            is_new, own = np.append(old, -1)[places] != reached, np.append(old_numbers, parents[0])[places]
            own[is_new] = np.arange(count, count := count + int(np.count_nonzero(is_new)))
            known[node] = np.insert(old, places[is_new], reached[is_new])
            numbers[node] = np.insert(old_numbers, places[is_new], own[is_new])
            positions.append(reached[is_new])
            parents.append(np.concatenate([moves.sources for moves in arrivals])[first[is_new]])
            parts = np.split(own[inverse], np.cumsum([len(moves.sources) for moves in arrivals])[:-1])
            self._moves += [moves._replace(targets=part) for moves, part in zip(arrivals, parts, strict=True)]
            yield 150 + len(old) // 100

    def _complete(self, closings: list[Closing], hope: NDArray[np.uint8]) -> Job:
        """`hope` has a bit for each closing, which is set at its ending."""
        model, is_spreading = self._model, True
        while is_spreading:
            is_spreading = False
            for _, _, sources, targets in reversed(self._moves):
                gained = hope.take(targets) & ~hope.take(sources)
                if len(places := gained.nonzero()[0]):
                    np.bitwise_or.at(hope, sources[places], gained[places])
                    is_spreading = True
                yield 5 + len(sources) // 200
        for node, edge, sources, targets in self._moves:
            lost = hope.take(sources) & ~hope.take(targets)
            if node != ROOT and (bits := int(np.bitwise_or.reduce(lost))):
                step = edge.move.at, step_taken(model, edge, node)
                for bit, closing in enumerate(closings):
                    if bits >> bit & 1 and step not in closing.steps:
                        place = int(np.argmax(lost >> bit & 1))
                        closing.steps[step] = self._example(sources[place], edge, targets[place])
            yield 20 + len(sources) // 200
        for closing in closings:
            closing.is_complete = True

    def _example(self, source: int, edge: Edge, target: int) -> Example:
        model, way, here = self._model, [], root_of(self._model)
        while source:
            way.append(source)
            source = self._parents[source]
        for number in reversed(way):
            here = self._steps.way_to(self._positions[number], here)[-1]
        end = self._steps.way_to(self._positions[target], here, edge)[0]
        return Example(model.nodes[here.node].scene, model.hero_of(end.state), model, end, self._steps.cells)
