"""What the checker says about endings and money, worked out from the definitions over every state of a story."""

from collections import defaultdict
from contextlib import suppress
from heapq import heappop, heappush
from itertools import count

from rebellion.engine import Engine, IllegalAction
from rebellion.engine import actions as act
from rebellion.story import scenes


def endings_left(story, truth):
    """For each state, every ending that it can reach."""
    left = {key: set() for key in truth.states}
    for end, state in truth.states.items():
        waiting = [end] if isinstance(story.scenes[state.scene].exit, scenes.Ending) else []
        while waiting:
            if (key := waiting.pop()) and state.scene not in left[key]:
                left[key].add(state.scene)
                waiting += truth.sources[key]
    return left


def _straight(story, truth, start):
    """The endings that one choice leads to, with only pages to turn and lots to draw after it."""
    found, seen = set(), set()
    waiting = [step.to for step in truth.steps[start] if step.choice and not step.fired]
    while waiting:
        if (key := waiting.pop()) not in seen:
            seen.add(key)
            way = story.scenes[scene := truth.states[key].scene].exit
            if isinstance(way, scenes.Ending):
                found.add(scene)
            elif isinstance(way, scenes.Jump | scenes.Call | scenes.Return | scenes.Chance):
                waiting += [step.to for step in truth.steps[key] if not step.fired]
    return found


def doomed_states(story, truth, left):
    """By severity."""
    marks = {name: scene.exit.failure for name, scene in story.scenes.items() if isinstance(scene.exit, scenes.Ending)}
    failures = {name for name, mark in marks.items() if mark}
    menus = defaultdict(lambda: defaultdict(set))
    for key, state in truth.states.items():
        if isinstance(story.scenes[state.scene].exit, scenes.Menu):
            unmarked = frozenset(name for name in _straight(story, truth, key) if marks[name] is None)
            menus[state.scene, state.stack][frozenset(left[key]), unmarked].add(key)
    doomed = {"error": set(), "warning": set()}
    for kinds in menus.values():
        for (ours, to_hand), keys in kinds.items():
            for theirs, also_to_hand in kinds:
                if ours and theirs - failures - ours and ours <= failures | (to_hand & also_to_hand):
                    doomed["error" if ours <= failures else "warning"] |= keys
    return doomed


def closing_choices(truth, left, ending):
    """Those after which a game that could reach the ending no longer can."""
    steps = (step for key, steps in truth.steps.items() if ending in left[key] for step in steps)
    return {step.choice for step in steps if step.choice and ending not in left[step.to]}


def gains_without_limit(story, beyond):
    """Whether some game comes to hold that much of anything, which must be more than all that can be had once."""
    engine, order = Engine(story), count()
    waiting = [(0, next(order), engine.start(hero, 0)[0]) for hero in story.heroes]
    seen = set()
    while waiting:
        state = heappop(waiting)[-1]
        if max(state.numbers["gold"], *state.items.values(), 0) >= beyond:
            return True
        if (key := state._replace(visits={}).fingerprint()) not in seen:
            seen.add(key)
            for after in _next_states(engine, state):
                heappush(waiting, (-after.numbers["gold"] - 4 * sum(after.items.values()), next(order), after))
    return False


def _next_states(engine, state):
    """In a story of menus and shops. An order is made one piece at a time."""
    if isinstance(way := engine.exit(state), scenes.Shop):
        actions = [act.Leave(), *(act.Trade(buy={ware.item: 1}) for ware in way.sells)]
        actions += [act.Trade(sell={ware.item: 1}) for ware in way.buys]
    else:
        actions = map(act.Choose, engine.offered(state))
    for action in actions:
        with suppress(IllegalAction):
            yield engine.step(state, action)[0]
