"""A game's actions as JSON. Saves carry them so that a crash log or a recording can start from the first scene."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, replace
from typing import Any

from rebellion.engine import EndlessJumps, Engine, IllegalAction, State, actions
from rebellion.engine.actions import Action
from rebellion.rules.game_setup import Bounds
from rebellion.session.progress.former_ids import FormerIds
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


def deed(action: Action, game: str = "") -> Deed:
    """Just as it reads back from a save, so that two histories can be compared. `game` is a match's key."""
    if isinstance(action, actions.Forced):
        return [_FORCED, deed(action.action, game), list(action.dice), action.passes]
    plain: Deed = json.loads(json.dumps([_TAGS[type(action)], *to_json(action).values()], default=to_json))
    return [*plain, game] if game and isinstance(action, actions.Played) else plain


def action_of(deed: Deed) -> Action:
    """Raises StorageError or LookupError."""
    if deed[0] == _FORCED:
        dice = structured(deed[2], tuple[int, ...], "The history")
        return actions.Forced(_unforced(deed[1]), dice, None if deed[3] is None else bool(deed[3]))
    return _unforced(deed)


def _unforced(deed: Deed) -> actions.Unforced:
    kind = _TAGGED[deed[0]]
    return structured(dict(zip((each.name for each in fields(kind)), deed[1:], strict=False)), kind, "The history")


def _as_today(action: Any, ids: FormerIds) -> Any:
    match action:
        case actions.Forced():
            return replace(action, action=_as_today(action.action, ids))
        case actions.Use() | actions.Equip():
            return replace(action, item=ids.today("items", action.item))
        case actions.Trade(buy, sell):
            return actions.Trade(ids.counts("items", buy), ids.counts("items", sell))
        case actions.Hire(companion, ranks):
            return actions.Hire(ids.today("companions", companion), ranks)
        case actions.PickTalent(talent):
            return actions.PickTalent(ids.today("talents", talent))
        case actions.Fought(result):
            return actions.Fought(replace(result, spoils=ids.counts("items", result.spoils)))
    return action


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


def has_played(history: Iterable[Deed], game: str, bounds: Bounds) -> bool:
    """A match of the same game. Where an older save does not name the game, its outcomes tell."""
    for each in history:
        match each:
            case ["played", _, named] if named == game:
                return True
            case ["played", {"outcomes": dict(outcomes)}] if outcomes.keys() == bounds.outcomes.keys():
                return True
    return False


def actions_leading_to(
    engine: Engine, state: State, history: Sequence[Deed], renamed: Iterable[str] = ()
) -> list[Action] | None:
    """None if they no longer lead there, because the story or the save was edited on the way."""
    try:
        ids = FormerIds(engine.story, renamed)
        taken = [_as_today(action_of(each), ids) for each in history if each[:1] not in _NOTES]
        reached, _ = engine.start(state.hero, state.seed, opening_dice(history))
        for action in taken:
            reached, _ = engine.step(reached, action)
    except (IllegalAction, EndlessJumps, StorageError, LookupError, TypeError):
        return None
    counted = engine.story.counted
    return taken if reached.fingerprint(counted) == state.fingerprint(counted) else None
