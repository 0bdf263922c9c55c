"""Which tune goes with a mode, and which sound with an event."""

from collections.abc import Iterable

from rebellion.engine import State, events
from rebellion.engine.events import Event
from rebellion.session.modes import Mode
from rebellion.story.scenes import Fight, Match
from rebellion.story.story import Story

_LOUDEST_FIRST = ("defeat", "victory", "level_up", "discovery", "food", "coin")


def tune_for(story: Story, mode: Mode, state: State | None) -> str | None:
    if state is None or mode in (Mode.TITLE, Mode.HERO_CHOICE):
        return story.about.music
    if mode is Mode.DEATH:
        return None
    scene = story.scenes[state.scene]
    if mode is Mode.GAME and isinstance(scene.exit, Fight):
        encounter = story.encounters[scene.exit.encounter]
        return encounter.music or ("boss" if encounter.is_boss else "battle")
    if mode is Mode.GAME and isinstance(scene.exit, Match):
        return story.terms_of(scene.exit).tune
    if state.music:
        return state.music
    if mode is Mode.ENDING:
        return "ending"
    place = story.places.get(state.place or "")
    region = story.regions.get(place.region or "") if place else None
    return (place.music if place else "") or (region.music if region else "") or story.about.music


def cue_for(happened: Iterable[Event]) -> str | None:
    """One sound a step, since several at once are noise."""
    cues = set(map(_cue, happened))
    return next((cue for cue in _LOUDEST_FIRST if cue in cues), None)


def _cue(event: Event) -> str | None:
    match event:
        case events.BattleOver(_, result) | events.MatchOver(_, result):
            return {"win": "victory", "lose": "defeat"}.get(result.verdict)
        case events.SecretFound():
            return "discovery"
        case events.StatChanged("gold"):
            return "coin"
        case events.StatChanged(name, old, new) if new > old:
            return {"level": "level_up", "health": "food"}.get(name)
    return None
