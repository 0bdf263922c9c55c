"""Finds a better order of bits for one diagram, by trying each cell in other places (Rudell's sifting).

The library can reorder all its diagrams in place, but ends the process if one of them grows too large on the way. So
only a copy is reordered, by steps whose growth is bounded, and other sets are then translated one by one.
"""

from collections import Counter
from collections.abc import Sequence

from rebellion.check.model.model import Model
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.bdd.memory import SCRATCH_NODES, scratch_manager
from rebellion.check.proof.bdd.state_sets import StateSets

_FEWEST_NODES, _MOST_NODES = 2500, 100_000
_WORTH_A_CHANGE = 0.75
_MOST_GROWTH = 1.2
"""A cell is moved no further once the diagram is that much larger than at its best."""
_NARROWEST_INTERLEAVED = 5

_Block = tuple[int, ...]
"""Bits that stay together."""
_Node = tuple[States, int, States, States]
"""With its variable and its two children."""


class Sifter:
    def __init__(self, model: Model, size: int) -> None:
        """`size` is that of the sets to start with."""
        self._model, self._borne = model, max(_FEWEST_NODES, 3 * size // 2)

    def suited(self, sets: StateSets, sample: States) -> StateSets:
        """The same sets, unless the sample has outgrown their order and a much better one is found."""
        size = sample.node_count()
        self._model.budget.spend(size // 10)
        if not self._borne < size < _MOST_NODES:
            return sets
        order, least = self._sifted(sets, sample)
        if least < _WORTH_A_CHANGE * size:
            sets, size = sets.in_order(order), least
        self._borne = max(_FEWEST_NODES, 2 * size)
        return sets

    def _sifted(self, sets: StateSets, sample: States) -> tuple[list[int], int]:
        """Wide numbers go first, since the many moves that change only money then leave the rest of a diagram alone.

        Next come the cells that the sample does not read. Any that is needed later will choose between sets like it.
        """
        budget, nodes, blocks = self._model.budget, _nodes_of(sample), self._blocks(sets.order)
        budget.owe(10 * len(nodes) + len(blocks))
        widths = Counter(sets.bit_of(variable) for _, variable, _, _ in nodes)
        read = {block: own for block in blocks if (own := tuple(bit for bit in block if bit in widths))}
        wide = [block for block in read if self._model.wide_numbers >> block[0] & 1]
        order = [block for block in read if block not in wide]
        copy = _Copy(sets, nodes, [read[block] for block in (*wide, *order)])
        least = size = copy.size()
        for block in sorted(order, key=lambda block: -sum(widths[bit] for bit in block)):
            best = order.index(block)
            for step in (-1, 1):
                place = best
                while 0 <= place + step < len(order) and size <= _MOST_GROWTH * least:
                    if not copy.can_swap(len(wide) + min(place, place + step), size):
                        break
                    copy.move(len(wide) + place, len(wide) + (place := place + step))
                    budget.owe(50 + (size := copy.size()) // 8)
                    if size < least:
                        least, best = size, place
                copy.move(len(wide) + place, len(wide) + best)
                size = least
            order.remove(block)
            order.insert(best, block)
        unread = (block for block in blocks if block not in read)
        return [bit for block in (*wide, *unread, *order) for bit in block], least

    def _blocks(self, order: Sequence[int]) -> list[_Block]:
        """A cell's bits, or those of all the larger numbers that are interleaved."""
        blocks: dict[int, list[int]] = {}
        unfinished = leader = 0
        for bit in order:
            [slot] = self._model.layout.slots_in(1 << bit)
            if slot.width >= _NARROWEST_INTERLEAVED:
                leader = leader if unfinished else slot.mask
                unfinished = (unfinished if unfinished & slot.mask else unfinished | slot.mask) ^ 1 << bit
            blocks.setdefault(leader if slot.width >= _NARROWEST_INTERLEAVED else slot.mask, []).append(bit)
        return list(map(tuple, blocks.values()))


class _Copy:
    """A diagram by itself, whose blocks of bits can be moved."""

    def __init__(self, sets: StateSets, nodes: Sequence[_Node], blocks: list[_Block]) -> None:
        self._manager, self._blocks = scratch_manager(), blocks
        self._variable = {bit: place for place, bit in enumerate(bit for block in blocks for bit in block)}
        self._manager.add_vars(len(self._variable))
        copies = {sets.all: self._manager.true(), sets.none: self._manager.false()}
        for node, variable, high, low in nodes:
            copies[node] = self._manager.var(self._variable[sets.bit_of(variable)]).ite(copies[high], copies[low])
        self._root = copies[nodes[-1][0]]
        copies.clear()
        self._manager.gc()

    def size(self) -> int:
        return self._root.node_count()

    def can_swap(self, upper: int, size: int) -> bool:
        """Each bit that rises past others can at most double a diagram."""
        return size << max(map(len, self._blocks[upper : upper + 2])) < SCRATCH_NODES // 2

    def move(self, place: int, goal: int) -> None:
        blocks, step = self._blocks, 1 if goal > place else -1
        for here in range(place, goal, step):
            blocks[here], blocks[here + step] = blocks[here + step], blocks[here]
            self._manager.set_var_order([self._variable[bit] for block in blocks for bit in block])
            if self._manager.approx_num_inner_nodes() > SCRATCH_NODES // 4:
                self._manager.gc()


def cells_read(model: Model, sets: StateSets, states: States) -> int:
    """Quicker than `StateSets.support` where there are many to ask about."""
    nodes = _nodes_of(states)
    model.budget.spend(10 + 3 * len(nodes))
    bits = sum(1 << sets.bit_of(variable) for variable in {variable for _, variable, _, _ in nodes})
    return sum(slot.mask for slot in model.layout.slots_in(bits))


def _nodes_of(root: States) -> list[_Node]:
    """Each after its children."""
    found, seen, waiting = [], {root}, [root]
    while waiting:
        node = waiting.pop()
        if (variable := node.node_var()) is not None and (children := node.cofactors()):
            found.append((node, variable, *children))
            waiting += [child for child in children if child not in seen]
            seen.update(children)
    return sorted(found, key=lambda each: -each[1])
