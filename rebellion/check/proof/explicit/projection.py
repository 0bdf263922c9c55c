"""The model's moves over some of its cells, as tables. A condition on any other cell is taken to be passable."""

from collections.abc import Callable, Mapping

from rebellion.check.model.graph import STAY, Edge
from rebellion.check.model.state_packing import inputs_of
from rebellion.check.proof.playouts.stepper import Stepper


class _Table(dict[int, tuple[int, ...]]):
    def __init__(self, work_out: Callable[[int], tuple[int, ...]]) -> None:
        self._work_out = work_out

    def __missing__(self, key: int) -> tuple[int, ...]:
        found = self[key] = self._work_out(key)
        return found


Tabled = tuple[int, Mapping[int, tuple[int, ...]], Edge]
"""Masked by the first, a position is a key of the second, which gives the bits that each outcome of the edge flips."""


class Projection:
    """A position is a node and the values of the cells, in one integer. The cells must include their own inputs."""

    def __init__(self, walker: Stepper, cells: int) -> None:
        self.cells = cells
        self._walker, self._model = walker, walker.model
        self._shift = len(walker.model.nodes).bit_length()
        self.node_mask = (1 << self._shift) - 1
        self.worked_out = 0
        """Entries of the tables."""
        self._moves: dict[int, list[Tabled]] = {}

    def position(self, node: int, state: int) -> int:
        return (state & self.cells) << self._shift | node

    def state_of(self, position: int) -> int:
        return position >> self._shift

    def moves_at(self, node: int) -> list[Tabled]:
        if node not in self._moves:
            here = self._model.nodes[node]
            edges = here.edges + self._model.uses if here.is_menu else here.edges
            self._moves[node] = [self._tabled(edge) for edge in edges]
        return self._moves[node]

    def _tabled(self, edge: Edge) -> Tabled:
        layout, cells, shift = self._model.layout, self.cells, self._shift
        moved = 0 if edge.target == STAY else edge.source ^ edge.target
        if not (edge.reads | edge.writes) & cells:
            return 0, {0: (moved,)}, edge
        self.worked_out += 2
        gaps = [gap for reads, gap in self._walker.parts(edge) if not reads & ~cells]
        options = edge.options if edge.options and layout.slots[edge.puts[0].cell].mask & cells else None
        apply = edge.apply if edge.writes & cells else None

        def flips(position: int) -> tuple[int, ...]:
            state = position >> shift
            self.worked_out += 1
            if any(gap(state) for gap in gaps):
                return ()
            picked = options(state) if options else (state,)
            outcomes = dict.fromkeys(map(apply, picked) if apply else picked)
            self.worked_out += len(outcomes)
            return tuple(((outcome ^ state) & cells) << shift | moved for outcome in outcomes)

        inputs = self._walker.model.layout.mask(cell for put in edge.puts for cell in inputs_of(put))
        return ((edge.reads | edge.writes | inputs) & cells) << shift, _Table(flips), edge
