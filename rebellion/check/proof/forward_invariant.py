"""Forward reachability: a set of states that holds every real one and is closed under every move."""

from rebellion.check.model.graph import ROOT, Edge
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.clusters import Link
from rebellion.check.proof.diagram_work import DiagramWork
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.worklist import Worklist

_HANDING_ON = 4
_WIDEST = 7
"""A cell of more bits, such as gold, is taken to hold anything: counting through it would be slow and tell little."""


def possible_states(search: ReachabilitySearch, last: int, cells: int, widest: int = _WIDEST) -> dict[int, States]:
    """For each node of that component, as far as these cells show."""
    model, sets = search.model, search.sets
    tracked = sum(
        slot.mask for slot in model.layout.slots_in(cells) if slot.width <= widest or slot.mask & model.timers
    )
    loose = model.with_inputs(tracked) & ~tracked
    cluster_of: dict[int, int] = {}
    work = DiagramWork(search.budget)
    found = {ROOT: sets.equal_to(model.layout.start, tracked)}

    def carry(source: int, edge: Edge, target: int) -> bool:
        states, old = found[source], found.get(target, sets.none)
        # Most links only hand a set on, which costs the same whatever its size.
        if (edge.reads | edge.writes) & tracked or old not in (states, sets.none):
            work.step(states)
        else:
            search.budget.spend(_HANDING_ON)
        if edge.reads & tracked:
            states &= sets.may_pass(edge, tracked)
        if edge.writes & tracked:
            states = sets.after(edge, states, tracked, loose)
        if (new := old | states) != old:
            found[target] = new
        return new != old

    for index in sorted(model.leading_to(model.components[last].nodes)):
        own, links = search.clusters.of(index, tracked)
        search.budget.spend(len(own) + 3 * len(links))
        cluster_of.update(own)
        onward: dict[int, list[Link]] = {}
        for link in links:
            onward.setdefault(link.source, []).append(link)
        for edge in model.components[index].entries:
            if cluster_of[edge.source] in found:
                carry(cluster_of[edge.source], edge, own[edge.target])
        agenda = Worklist(links, lambda link: 0)
        agenda.add(link for link in links if link.source in found)
        while agenda:
            if carry(*(link := agenda.take())):
                agenda.add(onward.get(link.target, ()))
                sets.tidy()
    return {node: found.get(cluster_of[node], sets.none) for node in model.components[last].nodes}
