"""The open reachability queries, the witnesses found for them, and states to start later searches from."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from rebellion.check.model.memos import Reading
from rebellion.check.model.model import Model
from rebellion.check.model.traces import Trace, root_of
from rebellion.story.logic import Expr

_KEPT_A_NODE = 8
_KEPT_AT_LEAST = 60


@dataclass(slots=True, eq=False)
class Query:
    """The question whether play can be at one of these nodes while the condition holds."""

    nodes: Sequence[int]
    condition: Expr | None = None
    witness: Trace | None = None
    impossible: bool = False

    @property
    def open(self) -> bool:
        return not (self.witness or self.impossible)


class Witnesses:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._random = Random(0)
        self.watched: list[dict[Query, Reading | None]] = [{} for _ in model.nodes]
        self.found = 0
        self.kept: list[list[Trace]] = [[] for _ in model.components]
        """By component."""
        self.by_entry: list[dict[Trace, list[Trace]]] = [{} for _ in model.components]
        """The same, by the step at which each came into the component."""
        self._entries: dict[Trace, Trace] = {}
        self.keep(root_of(model))

    def watch(self, probe: Query) -> Query:
        test = self._model.runner.test(probe.condition) if probe.condition else None
        for node in probe.nodes:
            self.watched[node][probe] = test
        return probe

    def drop(self, probe: Query) -> None:
        for node in probe.nodes:
            self.watched[node].pop(probe, None)

    def notice(self, trail: Trace) -> None:
        state, seen = trail.state, []
        for probe, test in self.watched[trail.node].items():
            if test is None or test(state):
                seen.append(probe)
        if seen:
            for probe in seen:
                probe.witness = trail
                self.drop(probe)
            self.found += len(seen)
            self.keep(trail)

    def keep(self, trail: Trace) -> None:
        if trail in self._entries:
            return
        index = self._model.nodes[trail.node].component
        kept, by_entry = self.kept[index], self.by_entry[index]
        entry = self._entries[trail] = self.entry_of(trail)
        by_entry.setdefault(entry, []).append(trail)
        if len(kept) < _KEPT_AT_LEAST + _KEPT_A_NODE * len(self._model.components[index].nodes):
            kept.append(trail)
        else:
            place = self._random.randrange(len(kept))
            entry = self._entries.pop(kept[place])
            by_entry[entry].remove(kept[place])
            if not by_entry[entry]:
                del by_entry[entry]
            kept[place] = trail

    def entry_of(self, trail: Trace) -> Trace:
        """The same game as it came into the component, before it had spent any of its chances there."""
        nodes, known = self._model.nodes, self._entries
        component = nodes[trail.node].component
        while trail not in known and trail.before and nodes[trail.before.node].component == component:
            trail = trail.before
        return known.get(trail, trail)
