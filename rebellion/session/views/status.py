"""The hero's standing and whereabouts, for the side bar and the `status` command."""

from dataclasses import dataclass

from rebellion.engine import State, fighter_setup
from rebellion.rules.attributes import ATTRIBUTES
from rebellion.story.story import Story


@dataclass(frozen=True, slots=True)
class Pictured:
    name: str = ""
    picture: str = ""


@dataclass(frozen=True, slots=True)
class Attribute:
    name: str
    own: int
    geared: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Status:
    hero: Pictured
    place: Pictured
    region: str
    speaker: Pictured
    """Whoever spoke in the latest passage."""
    level: int
    health: int
    max_health: int
    gold: int
    attributes: tuple[Attribute, ...]
    companion: str


def status(story: Story, state: State, speaker_id: str | None) -> Status:
    hero, geared = story.heroes[state.hero], fighter_setup.fighter(story, state).attributes
    place, speaker = story.places.get(state.place or ""), story.speakers.get(speaker_id or "")
    return Status(
        hero=Pictured(hero.name, hero.portrait),
        place=Pictured(place.name, place.picture) if place else Pictured(),
        region=story.regions[place.region].name if place and place.region else "",
        speaker=Pictured(speaker.name, speaker.portrait) if speaker else Pictured(),
        level=state.level,
        health=state.health_left,
        max_health=state.numbers["max_health"],
        gold=state.numbers["gold"],
        attributes=tuple(Attribute(name, state.numbers[name], getattr(geared, name)) for name in ATTRIBUTES),
        companion=story.companions[state.hireling.companion].name if state.hireling else "",
    )
