"""A game's actions as JSON. Saves carry them so that a crash log or a recording can start from the first scene."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from typing import Any

from rebellion.engine import EndlessJumps, Engine, IllegalAction, State, actions
from rebellion.engine.actions import Action
from rebellion.rules.game_setup import Bounds
from rebellion.stored_json import StorageError, structured, to_json

Deed = list[Any]

_EDITED = "edited"
_FORCED = "forced"
_OPENING = "opening dice"
_NOTES = ([_EDITED], [_OPENING])
"""They stand among the actions, and are not actions."""
_TAGGED: Mapping[str, type[actions.Unforced]] = {
    "choose": actions.Choose,
    "continue": actions.Continue,
    "roll": actions.Roll,
    "use": actions.Use,
    "trade": actions.Trade,
    "leave": actions.Leave,
    "answer": actions.Answer,
    "settle": actions.Settle,
    "hire": actions.Hire,
    "fought": actions.Fought,
    "played": actions.Played,
    "equip": actions.Equip,
    "talent": actions.PickTalent,
    "skill": actions.ReadySkill,
}
"""These words are part of the save format."""
_TAGS = {kind: tag for tag, kind in _TAGGED.items()}


def deed(action: Action) -> Deed:
    """Just as it reads back from a save, so that two histories can be compared."""
    if isinstance(action, actions.Forced):
        return [_FORCED, deed(action.action), list(action.dice), action.passes]
    plain: Deed = json.loads(json.dumps([_TAGS[type(action)], *to_json(action).values()], default=to_json))
    return plain


def action_of(deed: Deed) -> Action:
    """Raises StorageError or LookupError."""
    if deed[0] == _FORCED:
        dice = structured(deed[2], tuple[int, ...], "The history")
        return actions.Forced(_unforced(deed[1]), dice, None if deed[3] is None else bool(deed[3]))
    return _unforced(deed)


def _unforced(deed: Deed) -> actions.Unforced:
    kind = _TAGGED[deed[0]]
    return structured(dict(zip((each.name for each in fields(kind)), deed[1:], strict=False)), kind, "The history")


def opening(dice: tuple[int, ...]) -> tuple[Deed, ...]:
    """The start of a history, where a walkthrough has said how the first scene's dice fell."""
    return ([_OPENING, list(dice)],) if dice else ()


def opening_dice(history: Sequence[Deed]) -> tuple[int, ...]:
    """Raises StorageError or LookupError."""
    noted = history and history[0][:1] == [_OPENING]
    return structured(history[0][1], tuple[int, ...], "The history") if noted else ()


def after_edit(history: tuple[Deed, ...], edition: str) -> tuple[Deed, ...]:
    """Choices are kept by position, so the same numbers in another edition are another line of play."""
    mark = [_EDITED, edition]
    return history if history[-1:] == (mark,) else (*history, mark)


def cut_back(history: tuple[Deed, ...], length: int) -> tuple[Deed, ...]:
    edits = [each for each in history[length:] if each[:1] == [_EDITED]]
    return (*history[:length], *edits[-1:])


def is_choice(deed: Deed) -> bool:
    """Whether the player decided it. Reading on, the dice and a fight's result are not choices."""
    return deed[:1] not in (*_NOTES, ["continue"], ["roll"], ["fought"], ["equip"], ["skill"])


def steps_in(history: Iterable[Deed]) -> int:
    return sum(each[:1] not in _NOTES for each in history)


def has_fought(history: Iterable[Deed]) -> bool:
    """Running away does not count."""
    for each in history:
        match each:
            case ["fought", {"verdict": "win" | "lose"}]:
                return True
    return False


def has_played(history: Iterable[Deed], bounds: Bounds) -> bool:
    """A match of the same game, which is known by its outcomes."""
    for each in history:
        match each:
            case ["played", {"outcomes": dict(outcomes)}] if outcomes.keys() == bounds.outcomes.keys():
                return True
    return False


def actions_leading_to(engine: Engine, state: State, history: Sequence[Deed]) -> list[Action] | None:
    """None if they no longer lead there, because the story or the save was edited on the way."""
    try:
        taken = [action_of(each) for each in history if each[:1] not in _NOTES]
        reached, _ = engine.start(state.hero, state.seed, opening_dice(history))
        for action in taken:
            reached, _ = engine.step(reached, action)
    except (IllegalAction, EndlessJumps, StorageError, LookupError, TypeError):
        return None
    counted = engine.story.counted
    return taken if reached.fingerprint(counted) == state.fingerprint(counted) else None
