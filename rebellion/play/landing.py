"""Where an action leaves a game, worked out before anything is changed."""

from dataclasses import dataclass
from typing import assert_never

from rebellion.engine import EndlessJumps, Engine, State, actions, events
from rebellion.engine.actions import Action
from rebellion.engine.events import Event
from rebellion.play.game import Game
from rebellion.play.modes import Mode
from rebellion.play.narration import retell
from rebellion.story import scenes

MOST_UNDECIDED_STEPS = 5000


@dataclass(frozen=True, slots=True)
class Landing:
    game: Game
    happened: list[Event]
    mode: Mode


def land(engine: Engine, game: Game, happened: list[Event], action: Action | None = None) -> Landing:
    """Take the action, then settle any chance scenes that have nothing to read."""
    happened = list(happened)
    for _ in range(MOST_UNDECIDED_STEPS):
        if action:
            state, more = engine.step(game.state, action)
            game = game.after(engine.story, action, state)
            happened += more
        action = passing(engine, game.state)
        if action is None or (retell(engine, game.state) and not isinstance(engine.exit(game.state), scenes.Branch)):
            return Landing(game, happened, _mode(engine, game.state))
    raise EndlessJumps([event.scene for event in happened[-200:] if isinstance(event, events.Entered)])


def passing(engine: Engine, state: State) -> Action | None:
    """The only action there is, in a scene with nothing to decide."""
    match engine.exit(state):
        case scenes.Chance():
            return actions.Roll()
        case scenes.Jump() | scenes.Call() | scenes.Return() | scenes.Branch():
            return actions.Continue()
    return None


def _mode(engine: Engine, state: State) -> Mode:
    if state.dead:
        return Mode.DEFEAT
    match way := engine.exit(state):
        case scenes.Menu() | scenes.Jump() | scenes.Branch() | scenes.Chance() | scenes.Call() | scenes.Return():
            talk = any(line.speaker for line in engine.story.scenes[state.scene].text)
            return Mode.DIALOGUE if talk else Mode.EXPLORE
        case scenes.Shop():
            return Mode.SHOP
        case scenes.Hiring():
            return Mode.HIRE
        case scenes.Riddle():
            return Mode.RIDDLE
        case scenes.Fight():
            return Mode.MUSTER
        case scenes.Ending():
            return Mode.ENDING
        case _:
            assert_never(way)
