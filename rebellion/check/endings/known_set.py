"""A set of states, with what is needed to read it."""

from typing import NamedTuple

from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.bdd.state_sets import StateSets


class KnownSet(NamedTuple):
    states: States
    cells: int
    """Among them are all that it depends on."""
    sets: StateSets

    def holds(self, state: int) -> bool:
        return self.states.eval(self.sets.point(state, self.cells))

    def within(self, sets: StateSets) -> States:
        return sets.translated(self.states, self.sets)
