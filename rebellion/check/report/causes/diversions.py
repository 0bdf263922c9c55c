"""Finds the trigger that takes play elsewhere before a menu is offered."""

from rebellion.check.report.causes.prospects import Prospects
from rebellion.check.report.causes.ways import Way
from rebellion.story.scenes import Trigger


def diverting(world: Prospects, door: Way) -> Trigger | None:
    """The one that most often carries off the games that could have taken the door, if no game has."""
    model, games = world.ways.model, world.games
    if not (model.story.triggers and door.move and door.move.choice and door.edges):
        return None
    allows, is_seen = door.edges[0].allows, bool(games.states(door.nodes))
    counts: dict[Trigger, int] = {}
    for way in world.ways.firings:
        if (trigger := way.move and way.move.trigger) and trigger.goto and trigger.goto != door.scene:
            for edge in way.edges:
                if edge.allows and model.nodes[edge.source].scene == door.scene:
                    due = list(filter(edge.allows, games.states([edge.source])))
                    if count := sum(not (is_seen and allows) or bool(allows(state)) for state in due):
                        counts[trigger] = counts.get(trigger, 0) + count
    return max(counts, key=counts.__getitem__, default=None)


def setting_off(world: Prospects, door: Way, trigger: Trigger) -> list[Trigger]:
    """Those that fire before it at the door's menu, with no decision between, in the first game that is seen."""
    model, found = world.ways.model, list[Trigger]()
    edges = (edge for edge in model.graph.edges if edge.move.trigger is trigger)
    due = (
        step
        for edge in edges
        if model.nodes[edge.source].scene == door.scene
        for state, step in world.games.at.get(edge.source, {}).items()
        if edge.allows and edge.allows(state)
    )
    step = next(due, None)
    while step and step.edge and not (step.edge.move.action or step.edge.enters):
        found += filter(None, [step.edge.move.trigger])
        step = step.before
    return found[::-1]
