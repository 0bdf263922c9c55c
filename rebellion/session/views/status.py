"""The hero's standing and whereabouts, for the side bar and the `status` command."""

from dataclasses import dataclass, replace

from rebellion.engine import Engine, State
from rebellion.engine.fighters import fighter_setup
from rebellion.rules.attributes import ATTRIBUTES
from rebellion.session.views.features import Features
from rebellion.story.world import Hero


@dataclass(frozen=True, slots=True)
class Pictured:
    name: str = ""
    picture: str = ""


@dataclass(frozen=True, slots=True)
class Attribute:
    name: str
    own: int
    geared: int


@dataclass(frozen=True, slots=True)
class Reading:
    """One of the writer's own variables."""

    label: str
    value: str
    meter: tuple[int, int] | None = None
    """How full it is, and out of how much."""
    most: int | None = None
    number: int | None = None

    @property
    def spoken(self) -> str:
        return f"{self.label}: {self.value}" + (f" of {self.most}" if self.most is not None else "")

    def change_from(self, earlier: "Reading | None") -> str:
        if earlier is None or earlier.number is None or self.number is None:
            return self.spoken
        return f"{self.label} {self.number - earlier.number:+} (now {self.value})"


@dataclass(frozen=True, slots=True, kw_only=True)
class Status:
    """Whatever the story does not use is None or empty."""

    hero: Pictured
    place: Pictured
    region: str
    speaker: Pictured
    """Whoever spoke in the latest passage."""
    level: int | None
    health: tuple[int, int] | None
    """Now, and when full."""
    gold: int | None
    attributes: tuple[Attribute, ...]
    readings: tuple[Reading, ...]
    companion: str


def name_of(hero: Hero, features: Features) -> str:
    """A lone hero whom the writer has not named is nobody in particular."""
    return hero.name if features.hero_choice or hero.name != hero.id else ""


def readings(engine: Engine, state: State) -> tuple[Reading, ...]:
    shown = []
    for each in engine.story.vars.values():
        if each.show and engine.reader.holds(each.show_if, state):
            number, value = state.numbers[each.id], engine.reader.shown(each.id, state)
            figures = each.kind == "number" and (not each.shown or each.show_as == "number")
            reading = Reading(each.show, str(number), number=number) if figures else Reading(each.show, value)
            if each.show_as == "meter":
                most = each.high if figures else None
                reading = replace(reading, meter=(number - each.low, each.high - each.low), most=most)
            shown.append(reading)
    return tuple(shown)


def status(engine: Engine, state: State, features: Features, speaker_id: str | None) -> Status:
    story, used = engine.story, features.stats
    hero, geared = story.heroes[state.hero], fighter_setup.fighter(story, state).attributes
    place, speaker = story.places.get(state.place or ""), story.speakers.get(speaker_id or "")
    return Status(
        hero=Pictured(name_of(hero, features), hero.portrait),
        place=Pictured(place.name, place.picture) if place else Pictured(),
        region=story.regions[place.region].name if place and place.region else "",
        speaker=Pictured(speaker.name, speaker.portrait) if speaker else Pictured(),
        level=state.level if "level" in used else None,
        health=(state.health_left, state.numbers["max_health"]) if "health" in used else None,
        gold=state.numbers["gold"] if "gold" in used else None,
        attributes=tuple(
            Attribute(name, state.numbers[name], getattr(geared, name)) for name in ATTRIBUTES if name in used
        ),
        readings=readings(engine, state),
        companion=story.companions[state.hireling.companion].name if state.hireling else "",
    )
