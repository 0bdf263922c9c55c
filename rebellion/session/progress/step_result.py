"""Where an action leaves a game, worked out before anything is changed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import assert_never

from rebellion.engine import Engine, State, actions, events
from rebellion.engine.actions import Action
from rebellion.engine.events import Event
from rebellion.engine.step_budget import StepBudget
from rebellion.session.narration import retell
from rebellion.session.progress.game import Game
from rebellion.session.progress.history import deed
from rebellion.story import scenes

_WORK_OF_A_STEP = 25
_COPIED_A_UNIT = 100


@dataclass(frozen=True, slots=True)
class StepResult:
    game: Game
    happened: list[Event]


def land(engine: Engine, game: Game, happened: list[Event], action: Action | None = None) -> StepResult:
    """Take the action, then settle any chance scenes that have nothing to read."""
    happened, state = list(happened), game.state
    if action:
        state, more = engine.step(state, action)
        game = game.after(engine.story, action, state)
        happened += more
    deeds, onward = [], undecided_steps(engine, state)
    while _has_nothing_to_show(engine, state):
        action, state, more = next(onward)
        deeds.append(deed(action))
        happened += more
    if deeds:
        game = replace(game, state=state, history=(*game.history, *deeds))
    return StepResult(game, happened)


def undecided_steps(engine: Engine, state: State) -> Iterator[tuple[Action, State, list[Event]]]:
    """Each step up to the next decision. Raises EndlessJumps."""
    budget = StepBudget(engine.story)
    while action := passing(engine, state):
        budget.enter(state.scene)
        state, happened = engine.step(state, action)
        for passed in [event.scene for event in happened if isinstance(event, events.Entered)][:-1]:
            budget.enter(passed)
        budget.spend(_WORK_OF_A_STEP + (len(state.numbers) + len(state.items) + len(state.visits)) // _COPIED_A_UNIT)
        yield action, state, happened


def _has_nothing_to_show(engine: Engine, state: State) -> bool:
    if passing(engine, state) is None:
        return False
    return isinstance(engine.exit(state), scenes.Branch) or not any(
        isinstance(each, events.Said) for each in retell(engine, state)
    )


def passing(engine: Engine, state: State) -> Action | None:
    """The only action there is, in a scene with nothing to decide."""
    match way := engine.exit(state):
        case scenes.Chance():
            return actions.Roll()
        case scenes.Jump() | scenes.Call() | scenes.Return() | scenes.Branch():
            return actions.Continue()
        case (
            scenes.Menu()
            | scenes.Shop()
            | scenes.Hiring()
            | scenes.Riddle()
            | scenes.Ask()
            | scenes.Fight()
            | scenes.Match()
            | scenes.Ending()
        ):
            return None
        case _:
            assert_never(way)
