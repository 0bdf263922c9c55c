"""Finds the rows that no other dominates: none that is the same in the exact cells and as good in the leaning ones."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from rebellion.check.model.state_packing import BitField
from rebellion.check.proof.sweeps.intervals import Numbers
from rebellion.check.proof.sweeps.rows import Lean, Rows

_BLOCK = 512
_FEW = 48
_MOST_LEVELS = 128
_WIDEST_KEY = 62


class Fronts:
    def __init__(self, leans: Mapping[BitField, Lean], place: Mapping[BitField, int]) -> None:
        self._exact = [(place[slot], slot) for slot, lean in leans.items() if not lean]
        leaning = {slot: lean for slot, lean in leans.items() if lean}
        self._places = [place[slot] for slot in leaning]
        self._ways = np.array(list(leaning.values()), np.int64)[:, None]
        self._weights = np.array([1 + 4096 // max(32, slot.high - slot.low) for slot in leaning], np.int64)[:, None]
        self.work = 0
        """Done since it was last set to 0."""

    def best(self, old: Rows, new: Rows) -> Numbers:
        """The places of those new rows that add anything, the likeliest first."""
        rows, first = np.concatenate((old, new), axis=1), old.shape[1]
        keys, merits = self._keys(rows), rows[self._places] * self._ways
        self.work += 40 + len(keys) // 20 + new.shape[1] // 5
        if not self._places:
            found: Numbers = np.sort(np.unique(keys, return_index=True)[1]) - first
            return found[found >= 0]
        # Whatever dominates a row comes before it.
        order = first + np.argsort(-(merits[:, first:] * self._weights).sum(axis=0), kind="stable")
        rivals = np.isin(keys[:first], keys[first:]).nonzero()[0] if first > _FEW else np.arange(first)
        while len(rivals) and len(order):
            order, rivals = order[~self._dominated(keys, merits, order, rivals[:_BLOCK])], rivals[_BLOCK:]
        kept = [order[:0]]
        while len(order):
            alive = ~self._dominated(keys, merits, order)
            kept.append(order[:_BLOCK][alive[:_BLOCK]])
            order = order[_BLOCK:][alive[_BLOCK:]]
        return np.asarray(np.concatenate(kept) - first)

    def _keys(self, rows: Rows) -> Numbers:
        keys, width = np.zeros(rows.shape[1], np.int64), 0
        for place, slot in self._exact:
            if width + slot.width > _WIDEST_KEY:
                keys, width = np.unique(keys, return_inverse=True)[1], len(keys).bit_length()
            keys, width = keys << slot.width | rows[place] - slot.low, width + slot.width
        return keys

    def _dominated(
        self, keys: Numbers, merits: Rows, rows: Numbers, rivals: Numbers | None = None
    ) -> NDArray[np.bool_]:
        """By one of the rivals, or else by an earlier row of their own first block."""
        block = rows[:_BLOCK] if rivals is None else rivals
        (keys, their_keys), size = (keys[rows], keys[block]), len(block)
        merits, their_merits = merits.take(rows, axis=1), merits.take(block, axis=1)
        if len(rows) * size <= _FEW * _FEW:
            beaten = (keys[:, None] == their_keys) & (merits[:, :, None] <= their_merits[:, None]).all(axis=0)
            self.work += 30
            return np.asarray((beaten & _EARLIER[:size, :size] if rivals is None else beaten).any(axis=1))
        # Each row has a bit for each in the block that may still dominate it.
        levels = np.unique(their_keys)
        rank = np.minimum(np.searchsorted(levels, keys), len(levels) - 1)
        threats, matched = _bits(levels[:, None] == their_keys).take(rank, axis=0), levels[rank] == keys
        if rivals is None:
            threats[:size] &= _EARLIER_BITS[:size, : threats.shape[1]]
        for own, theirs in zip(merits, their_merits, strict=True):
            low, high = own.min(), own.max()
            if high - low < _MOST_LEVELS:
                levels, rank = np.arange(low, high + 1), own - low
            else:
                levels = np.append(np.unique(theirs), max(high, theirs.max()) + 1)
                rank = np.searchsorted(levels, own)
            threats &= _bits(levels[:, None] <= theirs).take(rank, axis=0)
        self.work += (1 + len(merits)) * (25 + size // 12 + len(rows) // 40)
        return np.asarray(threats.any(axis=1) & matched)


def _bits(table: NDArray[np.bool_]) -> NDArray[np.uint64]:
    packed = np.zeros((len(table), -(-table.shape[1] // 64) * 8), np.uint8)
    packed[:, : -(-table.shape[1] // 8)] = np.packbits(table, axis=1)
    return packed.view(np.uint64)


_EARLIER = np.tri(_BLOCK, k=-1, dtype=np.bool_)
_EARLIER_BITS = _bits(_EARLIER)
