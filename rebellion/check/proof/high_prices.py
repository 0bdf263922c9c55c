"""Shuts the ways that ask for more money than can ever be earned, so that no search need find that out for itself."""

from collections.abc import Iterator, Sequence

from rebellion.check.model.graph import Edge
from rebellion.check.model.state_packing import BitField
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.explicit.terms import terms_of
from rebellion.check.proof.long_job import advance
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.story.logic import Compare, Const


def rule_out_high_prices(search: ReachabilitySearch, probes: Sequence[Query], work: float) -> None:
    """For any wide number. Marks the queries that ask for too much themselves. It can be taken up again."""
    model, sets = search.model, search.sets
    with search.budget.at_most(work):
        for number, last in _dear_places(search):
            earnings = search.side_methods.earnings(number, last)
            advance(earnings.job, search.budget, work)
            possible = _up_to(search, number, earnings.most)
            search.clusters.shut_off(
                [edge for edge in _priced_out(search, number, possible) if _place(search, edge) <= last]
            )
            for probe in probes:
                if (
                    probe.open
                    and probe.condition
                    and model.layout.reads(probe.condition) & number.mask
                    and all(model.nodes[node].component <= last for node in probe.nodes)
                    and not (sets.where(probe.condition) & possible).satisfiable()
                ):
                    probe.impossible = True
                    search.witnesses.drop(probe)


def _dear_places(search: ReachabilitySearch) -> Iterator[tuple[BitField, int]]:
    """Each number with the component of its highest price, if that is more than any game has had."""
    for number in search.model.layout.slots_in(search.model.wide_numbers):
        richest = max(number.get(game.state) for games in search.witnesses.kept for game in games)
        if dear := _priced_out(search, number, _up_to(search, number, richest)):
            dearest = max(dear, key=lambda edge: terms_of(search.model, search.sets, edge, number).need)
            yield number, _place(search, dearest)


def _priced_out(search: ReachabilitySearch, number: BitField, possible: States) -> list[Edge]:
    shut = search.clusters.shut
    edges = (edge for edge in search.model.graph.edges if edge.reads & number.mask and not edge.move.incidental)
    return [edge for edge in edges if edge not in shut and not (search.sets.guard(edge) & possible).satisfiable()]


def _up_to(search: ReachabilitySearch, number: BitField, most: int) -> States:
    return search.sets.where(Compare(number.cell, "<=", Const(most)))


def _place(search: ReachabilitySearch, edge: Edge) -> int:
    return search.model.nodes[edge.source].component
