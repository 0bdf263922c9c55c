"""Groups the endings that are much the same but for whose they are, so that one search can serve them all."""

from collections.abc import Sequence

from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.story.logic import HeroIs

_ROUNDS_TO_RULE_OUT = 1

Group = dict[str, States]
"""By ending, the states of the heroes who may reach it. No hero may reach two."""


def ending_groups(search: ReachabilitySearch, endings: Sequence[str]) -> list[Group]:
    """Each joins the group with which it shares the most of its way there. Raises OutOfBudget."""
    model, groups = search.model, list[tuple[Group, set[int]]]()
    for ending in endings:
        nodes = model.graph.resting.get(ending, ())
        players, way = _players(search, nodes), model.leading_to(nodes)
        free = [each for each in groups if not any((players & other).satisfiable() for other in each[0].values())]
        if nearest := min(free, key=lambda each: len(each[1] ^ way), default=None):
            nearest[0][ending] = players
        else:
            groups.append(({ending: players}, way))
    return [group for group, _ in groups]


def _players(search: ReachabilitySearch, nodes: Sequence[int]) -> States:
    found = search.sets.none
    for hero in search.model.heroes:
        search.settle(probe := Query(nodes, HeroIs(hero)), _ROUNDS_TO_RULE_OUT)
        found |= search.sets.none if probe.impossible else search.sets.where(HeroIs(hero))
    return found
