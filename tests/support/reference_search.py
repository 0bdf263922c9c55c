"""The checker's yardstick: every state of a story, visited one by one through the engine's own `step`."""

from dataclasses import dataclass, field
from itertools import product, starmap

from rebellion.engine import EndlessJumps, Engine, IllegalAction, events
from rebellion.engine import actions as act
from rebellion.rules.battle_setup import BattleResult
from rebellion.rules.hiring import ranks_by_wage
from rebellion.story import scenes

RANKS = ranks_by_wage()
ENDLESS = "an endless chain of jumps"


class TooLarge(Exception):
    pass


@dataclass
class Truth:
    entered: set = field(default_factory=set)
    offered: set = field(default_factory=set)
    """The positions of choices."""
    said: set = field(default_factory=set)
    endings: dict = field(default_factory=dict)
    states: dict = field(default_factory=dict)
    stuck: set = field(default_factory=set)
    """Keys of `states`."""
    stuck_heroes: set = field(default_factory=set)


def every_action(engine, state):
    """More than are legal: the engine is the judge."""
    story = engine.story
    match way := engine.exit(state):
        case scenes.Menu():
            yield from map(act.Choose, engine.offered(state))
            yield from map(act.Use, engine.usable(state))
        case scenes.Jump() | scenes.Call() | scenes.Return():
            yield act.Continue()
        case scenes.Chance():
            yield from map(act.Roll, range(len(way.rows)))
        case scenes.Shop():
            yield act.Leave()
            room = {ware.item: story.items[ware.item].max for ware in way.sells}
            held = {ware.item: state.items.get(ware.item, 0) for ware in way.buys}
            yield from starmap(act.Trade, product(_amounts(room), _amounts(held)))
        case scenes.Riddle():
            yield from (act.Answer(way.answers[0]), act.Answer("?"), act.Leave())
        case scenes.Hiring():
            yield act.Leave()
            yield from (act.Hire(way.companions[0], r) for wage, r in RANKS.items() if wage <= state.numbers["gold"])
        case scenes.Fight():
            yield from map(act.Fought, _results(story.encounters[way.encounter], state))


def _amounts(limits):
    return [dict(zip(limits, row, strict=True)) for row in product(*(range(n + 1) for n in limits.values()))]


def _results(encounter, state):
    outcomes = _amounts({name: outcome.max for name, outcome in encounter.outcomes.items()})
    for health in range(1, state.numbers["max_health"] + 1):
        yield BattleResult(verdict="flee", health=health)
        yield BattleResult(verdict="lose", health=health)
        for gold, spoils, reported in product(range(encounter.loot + 1), _amounts(encounter.spoils), outcomes):
            yield BattleResult(verdict="win", health=health, gold=gold, spoils=spoils, outcomes=reported)


def key_of(state, remembered):
    """Visits to scenes that no condition asks about would only multiply the states."""
    return state._replace(visits=state.visits.keys() & remembered).fingerprint()


def search_everything(story, remembered, most_steps):
    engine, truth = Engine(story), Truth(endings={hero: set() for hero in story.heroes})
    sources, waiting, finished = {}, [], []

    def arrive(hero, source, play, *arguments):
        try:
            state, happened = play(*arguments)
        except IllegalAction:
            return
        except EndlessJumps as loop:
            state, happened = None, loop.events
            truth.stuck_heroes.add(hero)
        truth.entered |= {event.scene for event in happened if isinstance(event, events.Entered)}
        truth.said |= {event.text for event in happened if isinstance(event, events.Said)}
        if state and not state.dead:
            key = key_of(state, remembered)
            sources.setdefault(key, set()).add(source)
            if key not in truth.states:
                truth.states[key] = state
                waiting.append(key)

    for hero in story.heroes:
        arrive(hero, None, engine.start, hero)
    while waiting:
        state = truth.states[key := waiting.pop()]
        truth.offered |= {choice.at for choice in engine.offered(state).values()}
        if engine.ended(state):
            truth.endings[state.hero].add(state.scene)
            finished.append(key)
        for action in every_action(engine, state):
            if (most_steps := most_steps - 1) < 0:
                raise TooLarge
            arrive(state.hero, key, engine.step, state, action)
    truth.stuck = set(truth.states)
    while finished:
        if (key := finished.pop()) in truth.stuck:
            truth.stuck.remove(key)
            finished += sources[key]
    truth.stuck_heroes |= {truth.states[key].hero for key in truth.stuck}
    return truth
