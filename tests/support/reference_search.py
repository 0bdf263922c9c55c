"""The checker's yardstick: every state of a story, visited one by one through the engine's own `step`."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial
from itertools import product, starmap
from typing import NamedTuple

from rebellion.engine import EndlessJumps, Engine, IllegalAction, events
from rebellion.engine import actions as act
from rebellion.rules.battle.battle_setup import BattleResult
from rebellion.rules.match import MatchResult
from rebellion.rules.party.hiring import ranks_by_wage
from rebellion.story import scenes

RANKS = ranks_by_wage()
MOST_DICE_A_STEP = 6


class TooLarge(Exception):
    pass


class Step(NamedTuple):
    to: object
    choice: object
    fired: bool
    """Whether a trigger fired in it."""


@dataclass
class Truth:
    entered: set = field(default_factory=set)
    offered: set = field(default_factory=set)
    """The positions of choices."""
    said: set = field(default_factory=set)
    tested: set = field(default_factory=set)
    """Each choice that has a test, with an outcome."""
    fired: set = field(default_factory=set)
    awarded: set = field(default_factory=set)
    endings: dict = field(default_factory=dict)
    states: dict = field(default_factory=dict)
    steps: dict = field(default_factory=lambda: defaultdict(list))
    sources: dict = field(default_factory=dict)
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
            # To name a thing that is not on sale is refused, even if none of it is wanted.
            sides = ([{item: n for item, n in order.items() if n} for order in _amounts(most)] for most in (room, held))
            yield from starmap(act.Trade, product(*sides))
        case scenes.Riddle():
            yield from (act.Answer(way.answers[0]), act.Answer("?"), act.Leave())
        case scenes.Ask():
            yield act.Answer("Ada")
        case scenes.Hiring():
            yield act.Leave()
            yield from (act.Hire(way.companions[0], r) for wage, r in RANKS.items() if wage <= state.numbers["gold"])
        case scenes.Fight():
            yield from map(act.Fought, _results(story.encounters[way.encounter], state))
        case scenes.Match():
            yield act.Leave()
            bounds = story.terms_of(way).bounds
            reports = _amounts({name: bounds.outcomes[name] for name in way.report})
            yield from (act.Played(MatchResult(*result)) for result in product(bounds.verdicts, reports))


def _amounts(limits):
    return [dict(zip(limits, row, strict=True)) for row in product(*(range(n + 1) for n in limits.values()))]


def _results(encounter, state):
    outcomes = _amounts({name: outcome.max for name, outcome in encounter.outcomes.items()})
    for health in range(1, state.numbers["max_health"] + 1):
        yield BattleResult(verdict="flee", health=health)
        yield BattleResult(verdict="lose", health=health)
        for gold, spoils, reported in product(range(encounter.loot + 1), _amounts(encounter.spoils), outcomes):
            yield BattleResult(verdict="win", health=health, gold=gold, spoils=spoils, outcomes=reported)


def key_of(story, state, remembered):
    """Visits to scenes that no condition asks about would only multiply the states."""
    visits = {scene: count for scene, count in state.visits.items() if scene in remembered | story.counted.keys()}
    return state._replace(visits=visits).fingerprint(story.counted)


def every_roll(play, dice=()):
    """What comes of a step with each fall of its dice: a state, or None after endless jumps, and the events."""
    try:
        state, happened = play(dice)
    except IllegalAction:
        return
    except EndlessJumps as loop:
        state, happened = None, loop.events
    rolled = [event for event in happened if isinstance(event, events.Rolled)]
    if len(rolled) == len(dice):
        yield state, happened
    elif len(dice) == MOST_DICE_A_STEP:
        raise TooLarge
    else:
        for face in range(rolled[len(dice)].low, rolled[len(dice)].high + 1):
            yield from every_roll(play, (*dice, face))


def search_everything(story, remembered, most_steps):
    engine, truth = Engine(story), Truth(endings={hero: set() for hero in story.heroes})
    sources, waiting, finished = truth.sources, [], []

    def spend():
        nonlocal most_steps
        if (most_steps := most_steps - 1) < 0:
            raise TooLarge

    def step(state, action, dice):
        spend()
        return engine.step(state, act.Forced(action, dice) if dice else action)

    def arrive(hero, source, play, choice=None):
        for state, happened in every_roll(play):
            for event in happened:
                match event:
                    case events.Entered(scene):
                        truth.entered.add(scene)
                    case events.Said(text):
                        truth.said.add(text)
                    case events.Tested(_, passed):
                        truth.tested.add((choice, passed))
                    case events.Fired(trigger):
                        truth.fired.add(trigger)
                    case events.Awarded(achievement):
                        truth.awarded.add(achievement)
            if state is None:
                truth.stuck_heroes.add(hero)
            elif not state.dead:
                key = key_of(story, state, remembered)
                sources.setdefault(key, set()).add(source)
                if source:
                    truth.steps[source].append(Step(key, choice, any(isinstance(e, events.Fired) for e in happened)))
                if key not in truth.states:
                    truth.states[key] = state
                    waiting.append(key)

    for hero in story.heroes:
        arrive(hero, None, partial(engine.start, hero, 0))
    while waiting:
        state = truth.states[key := waiting.pop()]
        offered = engine.offered(state)
        truth.offered |= {choice.at for choice in offered.values()}
        if engine.ended(state):
            truth.endings[state.hero].add(state.scene)
            finished.append(key)
        for action in every_action(engine, state):
            choice = offered[action.index] if isinstance(action, act.Choose) else None
            arrive(state.hero, key, partial(step, state, action), choice)
    truth.stuck = set(truth.states)
    while finished:
        if (key := finished.pop()) in truth.stuck:
            truth.stuck.remove(key)
            finished += sources[key]
    truth.stuck_heroes |= {truth.states[key].hero for key in truth.stuck}
    return truth
