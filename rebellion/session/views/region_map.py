"""What the map shows: the known places of the hero's region."""

from dataclasses import dataclass

from rebellion.engine import Engine, State
from rebellion.engine.actions import Choose
from rebellion.story.world import Place


@dataclass(frozen=True, slots=True)
class Landmark:
    place: Place
    here: bool
    visited: bool
    dangers: tuple[str, ...]
    travel: Choose | None

    @property
    def standing(self) -> str:
        return "you are here" if self.here else "visited" if self.visited else "not yet visited"


def landmarks(engine: Engine, state: State) -> list[Landmark]:
    story, reader = engine.story, engine.reader
    region = story.places[state.place].region if state.place else None
    roads = {choice.travel_to: Choose(index) for index, choice in engine.offered(state).items() if choice.travel_to}
    return [
        Landmark(
            place,
            here=place.id == state.place,
            visited=place.id in state.places_seen,
            dangers=tuple(filter(None, (reader.words(line, state) for line in place.danger))),
            travel=roads.get(place.id),
        )
        for place in story.places.values()
        if place.region == region
        and (place.id in state.places_seen or place.id in roads or (place.known and reader.holds(place.known, state)))
    ]


def why_no_travel(engine: Engine, state: State, mark: Landmark) -> str:
    if mark.here:
        return "You are already here."
    if not mark.place.arrive:
        return "The map does not lead there. The way in, if there is one, is among the story's choices."
    if engine.story.scenes[state.scene].travel:
        return "The way there is not open just now. Look for it among the choices, or ask about."
    return "You cannot set out from here. Finish what you are doing, or go out into the open."
