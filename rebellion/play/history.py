"""A game's actions as JSON. Saves carry them so that a crash log or a recording can start from the first scene."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any, get_args

from rebellion.engine import EndlessJumps, Engine, IllegalAction, State, actions
from rebellion.engine.actions import Action
from rebellion.rules.hiring import Ranks
from rebellion.rules.setup import BattleResult

Deed = list[Any]

_KINDS = {kind.__name__.lower(): kind for kind in get_args(Action)}


def deed(action: Action) -> Deed:
    return [type(action).__name__.lower(), *asdict(action).values()]


def action_of(deed: Deed) -> Action:
    match deed:
        case ["hire", companion, ranks]:
            return actions.Hire(companion, Ranks(**ranks))
        case ["fought", result]:
            return actions.Fought(BattleResult(**result))
    action: Action = _KINDS[deed[0]](*deed[1:])
    return action


def has_fought(history: Iterable[Deed]) -> bool:
    """Running away does not count."""
    for each in history:
        match each:
            case ["fought", {"verdict": "win" | "lose"}]:
                return True
    return False


def actions_leading_to(engine: Engine, state: State, history: Iterable[Deed]) -> list[Action] | None:
    """None if they no longer lead there, because the story or the save was edited on the way."""
    try:
        taken = [action_of(each) for each in history]
        reached, _ = engine.start(state.hero, state.seed)
        for action in taken:
            reached, _ = engine.step(reached, action)
    except (IllegalAction, EndlessJumps, LookupError, TypeError, AttributeError):
        return None
    return taken if reached.fingerprint() == state.fingerprint() else None
