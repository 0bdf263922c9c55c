"""The endings that play should always be able to reach, and the ways out of each component that lead toward them."""

from collections.abc import Collection

from rebellion.check.model.graph import ROOT, Edge
from rebellion.check.proof.backward_search import Goal
from rebellion.check.proof.reachability import ReachabilitySearch


class Destination:
    def __init__(self, search: ReachabilitySearch, endings: Collection[str] | None = None) -> None:
        """`endings` are scenes; all of them if left out."""
        self._search, self._model = search, search.model
        model, everywhere = search.model, search.endings.states
        wanted = [node for node in everywhere if endings is None or model.nodes[node].scene in endings]
        self.goal = Goal(dict.fromkeys(wanted, search.sets.all))
        self.linked = model.leading_to(wanted)
        """The components whose links lead to the endings."""
        self._astray = model.leading_to(everywhere) - self.linked
        """The components whose links lead only to other endings."""

    def components(self) -> list[int]:
        """Those in which a game could be stuck."""
        nodes = self._model.nodes
        return [
            index
            for index, part in enumerate(self._model.components)
            if part.nodes[0] != ROOT and not nodes[part.nodes[0]].is_ending and index not in self._astray
        ]

    def leads_astray(self, edge: Edge) -> bool:
        return self._model.leaves(edge) and self._model.nodes[edge.target].component in self._astray

    def way_out(self, component: int) -> Goal:
        exits = self._model.components[component].exits
        return Goal({edge.target: self._search.sets.all for edge in exits if not self.leads_astray(edge)})
