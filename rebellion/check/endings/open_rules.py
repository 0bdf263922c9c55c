"""Proves or breaks a rule's claim that an ending stays open."""

from rebellion.check.endings.hope import Hope
from rebellion.check.model.model import Model
from rebellion.check.model.moves import all_of, expr_of
from rebellion.check.model.traces import Trace
from rebellion.check.proof.backward_search import Goal
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.soft_locks.point_of_no_return import SoftLock
from rebellion.story.logic import HeroIs, Or
from rebellion.story.story import Rule


def where_claimed(model: Model, rule: Rule) -> Query:
    """All the while that play is in the rule's scenes or, if it names none, at every menu."""
    graph = model.graph
    nodes = [node for scene in rule.scenes for at in (graph.arriving, graph.resting) for node in at.get(scene, ())]
    if not rule.scenes:
        nodes = [index for index, node in enumerate(model.nodes) if node.is_menu]
    heroes = Or(tuple(map(HeroIs, rule.heroes))) if rule.heroes else None
    return Query(list(dict.fromkeys(nodes)), all_of([heroes, expr_of(rule.when)]))


def breach(search: ReachabilitySearch, claimed: Query, ending: str) -> tuple[SoftLock, Trace] | None:
    """Where a game loses the ending, and the game where the claim is made. None is a proof that there is none."""
    hope, places = Hope(search, [ending]), search.goal_of(claimed)
    unlinked = {node: states for node, states in places.states.items() if not hope.is_linked(node)}
    trail = search.reach(Goal(unlinked, places.cells, places.test)).trail if unlinked else None
    can_be_lost = False
    for loss in () if trail else hope.some_losses():
        can_be_lost = True
        if onward := search.reach(places, loss.trail).trail:
            return loss, onward
    if can_be_lost:
        trail = search.reach(hope.where_lost(places)).trail
    if trail is None:
        return None
    loss = hope.loss_in(trail)
    return loss, search.reach(places, loss.trail).trail or trail
