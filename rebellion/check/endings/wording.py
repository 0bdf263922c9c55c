"""Tells a writer how a game loses an ending."""

from dataclasses import replace

from rebellion.check.endings.doom import Doom
from rebellion.check.model.graph import ROOT
from rebellion.check.model.moves import ONE, conjuncts
from rebellion.check.model.playthrough import played
from rebellion.check.model.state_packing import cells_in
from rebellion.check.model.traces import Trace
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.soft_locks.point_of_no_return import SoftLock
from rebellion.check.report.causes.remedies import spent_remedies
from rebellion.check.report.evidence import with_game
from rebellion.check.report.results import Finding
from rebellion.check.report.soft_lock_explanation import shut_way
from rebellion.check.report.source_wording import is_own, some_of, step_taken, step_with_line, the_scene
from rebellion.check.report.state_phrases import change_in, needed, sentence, the_hero
from rebellion.story.scenes import Ending
from rebellion.story.story import Rule, Story


def the_ending(story: Story, name: str) -> str:
    """Its id or, if it is written in place, its title."""
    scene = story.scenes[name]
    return f"“{scene.exit.title}” ({scene.at})" if scene.origin and isinstance(scene.exit, Ending) else f"`{name}`"


def doom_finding(search: ReachabilitySearch, doom: Doom) -> Finding:
    model = search.model
    story, edge = model.story, doom.loss.trail.edge
    assert edge
    who, menu = the_hero(story, model.hero_of(doom.trail.state)), model.nodes[doom.trail.node].scene
    left = some_of(the_ending(story, name) for name in doom.left)
    only = f"failure, such as {left}," if doom.is_certain else left
    told = [
        sentence(
            f"{who} can be at the menu of {the_scene(story, menu)} with only {only} left, though other games go on from"
            f" there to {the_ending(story, doom.better)}"
        ),
        *_how_it_is_lost(search, doom.loss, doom.better),
    ]
    if not doom.is_certain:
        told.append(f"Say whether the player has lost in {left}: write `failure: true` or `failure: false` there.")
    finding = Finding("doomed", " ".join(told), edge.move.at, menu, about=edge.move)
    return with_game(story, replace(finding, only_warns=not doom.is_certain), played(model, doom.trail))


def breach_finding(search: ReachabilitySearch, rule: Rule, ending: str, loss: SoftLock, trail: Trace) -> Finding:
    model = search.model
    story, scene = model.story, model.nodes[trail.node].scene
    fact = (
        f"The rule `{rule.id}` is broken: {the_hero(story, model.hero_of(trail.state))} can be in"
        f" {the_scene(story, scene)}{f', while `{rule.when.source}` holds,' if rule.when else ''} with no way left to"
        f" {the_ending(story, ending)}."
    )
    message = " ".join([fact, *_how_it_is_lost(search, loss, ending, of_a_rule=True)])
    step = loss.trail.edge.move if loss.trail.edge and loss.trail.edge.source != ROOT else None
    return with_game(story, Finding("broken-rule", message, rule.at, scene, about=step), played(model, trail))


def _how_it_is_lost(search: ReachabilitySearch, loss: SoftLock, ending: str, of_a_rule: bool = False) -> list[str]:
    model, trail = search.model, loss.trail
    assert trail.edge and trail.before
    if trail.before.before is None:
        # A doom from the start is traced further along with the other causes.
        return [
            "That is so from the very start.",
            *filter(None, [shut_way(search, trail, ending) if of_a_rule else ""]),
        ]
    step = step_taken(model, trail.edge, trail.before.node) + f" ({trail.edge.move.at})" * of_a_rule
    told = [f"The point of no return is {'' if loss.exact else 'no later than '}{step}."]
    lost = model.layout.slots_in(loss.lost)
    if losses := some_of(change_in(model.story, slot, trail.edge, trail.before.state, trail.state) for slot in lost):
        told.append(f"There {losses}.")
    way_on = [step.edge for step in loss.way_on.steps() if step.edge] if loss.way_on else []
    for edge in reversed(way_on):
        parts = [
            part
            for part in conjuncts(edge.move.guard or ONE)
            if model.layout.reads(part) & loss.lost
            and all(map(is_own, cells_in(part)))
            and not model.runner.value(part)(trail.state)
        ]
        if parts:
            needs = some_of(needed(model.story, part) for part in parts)
            told.append(f"The way on, {step_with_line(model, edge, edge.source)}, needs {needs}.")
            return [*told, *spent_remedies(model, trail, parts)]
    return [*told, *filter(None, [shut_way(search, trail, ending)])]
