"""Treats all large values of a number as one, which spares a search counting through sums that no game has."""

from collections.abc import Mapping

from rebellion.check.model.model import Model
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.bdd.state_sets import StateSets
from rebellion.story.logic import Compare, Const

_LEAST_LIMIT = 128
_ROOM = 4
"""It is not worth doing for a number whose range is less than so many times its limit."""


class LargeValues:
    """A set that is widened by this leaves out only what the exact one would, but may promise too much."""

    def __init__(self, model: Model, sets: StateSets, most_asked: Mapping[int, int]) -> None:
        """`most_asked` is by a cell's mask."""
        self._model, self._sets = model, sets
        self._limits = {
            slot: 1 << max(_LEAST_LIMIT - 1, most_asked.get(slot.mask, 0), slot.get(model.layout.start)).bit_length()
            for slot in model.layout.slots_in(model.wide_numbers)
        }

    def tracked_in(self, cells: int) -> list[tuple[int, States]]:
        """Each number among the cells, with the states in which it is large."""
        return [
            (slot.mask, self._sets.where(Compare(slot.cell, ">=", Const(limit))))
            for slot, limit in self._limits.items()
            if slot.mask & cells and limit * _ROOM <= slot.high
        ]

    def make_room_for(self, state: int, cells: int) -> None:
        """After a game could not keep a promise. In the end nothing counts as large."""
        held = {slot: slot.get(state) for slot in self._limits if slot.mask & cells}
        for slot in [slot for slot in held if held[slot] >= self._limits[slot]] or held:
            self._limits[slot] = 2 << max(self._limits[slot], held[slot]).bit_length()
