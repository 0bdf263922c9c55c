"""The working copy of a state during one step."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from rebellion.engine import events
from rebellion.engine.errors import EndlessJumps
from rebellion.engine.evaluation import Evaluator
from rebellion.engine.labels import filled_scene
from rebellion.engine.state import State
from rebellion.engine.step_budget import StepBudget
from rebellion.rules.attributes import ATTRIBUTES, level_of
from rebellion.story.logic import STATS, Assign, Effect, Give, Take
from rebellion.story.scenes import Branch, Call, Chance, Ending, Fight, Hiring, Jump, Menu, Return, Riddle, Scene, Shop
from rebellion.story.text import Line

_JUMPS_BEFORE_WATCHING = 16
_COMPARED_A_UNIT = 30


class WorkingState:
    def __init__(self, reader: Evaluator, state: State) -> None:
        self.reader = reader
        self.story = reader.story
        self.before = state
        self.events: list[events.Event] = []
        self.hero = state.hero
        self.scene = state.scene
        self.numbers = {**state.numbers}
        self.items = {**state.items}
        self.visits = {**state.visits}
        self.taken = state.taken
        self.stack = state.stack
        self.dead = state.dead
        self.draws = state.draws
        self.place = state.place
        self.music = state.music
        self.places_seen = state.places_seen
        self.met = state.met
        self.worn = state.worn
        self.cards = state.cards
        self.hireling = state.hireling

    def state(self) -> State:
        fields = (
            self.hero,
            self.scene,
            self.numbers,
            self.items,
            self.visits,
            self.taken,
            self.stack,
            self.dead,
            self.before.seed,
            self.draws,
            self.place,
            self.music,
            self.places_seen,
            self.met,
            self.worn,
            self.cards,
            self.hireling,
        )
        return State._make(fields)

    def set_number(self, name: str, value: int) -> None:
        low, high = self.story.bounds(name)
        if name == "health":
            high = self.numbers["max_health"]
        old, new = self.numbers[name], max(low, min(high, value))
        if new == old:
            return
        level = level_of(self.numbers) if name in ATTRIBUTES else None
        self.numbers[name] = new
        if name in STATS:
            self.events.append(events.StatChanged(name, old, new))
        if name == "max_health":
            self.set_number("health", self.numbers["health"])
        elif level is not None and (now := level_of(self.numbers)) != level:
            self.events.append(events.StatChanged("level", level, now))

    def add_item(self, item: str, count: int) -> None:
        old = self.items.get(item, 0)
        new = max(0, min(self.story.items[item].max, old + count))
        if new == old:
            return
        if new:
            self.items[item] = new
        else:
            del self.items[item]
        self.events.append(events.ItemChanged(item, new - old))
        if not old and (slot := self.story.items[item].worn_on) in self.worn:
            # New gear reopens the choice for its slot, so that a better piece is not left in the pack unnoticed.
            self.worn = {other: piece for other, piece in self.worn.items() if other != slot}

    def run(self, effects: Iterable[Effect]) -> None:
        for effect in effects:
            match change := effect.change:
                case Assign():
                    self.set_number(change.name, self.reader.result(effect, change, self))
                case Give():
                    self.add_item(change.item, change.count)
                case Take():
                    self.add_item(change.item, -change.count)
                case _:
                    assert_never(change)

    def run_then_say(self, effects: Sequence[Effect], lines: Iterable[Line], times: int) -> bool:
        """Tell whether any line applied. The words are reported first: a reader wants a cause before its result."""
        start = len(self.events)
        if effects:
            self.run(effects)
        said = []
        for line in lines:
            if words := self.reader.words(line, self, times):
                said.append(events.Said(words, line.speaker))
                if line.speaker and line.speaker not in self.met:
                    self.met += (line.speaker,)
        self.events[start:start] = said
        return bool(said)

    def follow(self, way: Jump | Call | Return) -> str:
        """The scene that comes next, with the call stack brought up to date."""
        match way:
            case Jump():
                return way.scene
            case Call():
                self.stack += (way.then,)
                return way.scene
            case Return():
                self.stack, target = self.stack[:-1], self.stack[-1]
                return target
            case _:
                assert_never(way)

    def row_taken(self, branch: Branch) -> str:
        return next(row.goto for row in branch.rows if self.reader.holds(row.when, self))

    def go(self, target: str | None) -> None:
        """Enter a scene, and move on for as long as there is nothing to read or decide."""
        jumps = 0
        while target is not None:
            if jumps == _JUMPS_BEFORE_WATCHING:
                self._go_watchfully(target)
                return
            target, jumps = self._enter(self.story.scenes[target]), jumps + 1

    def _go_watchfully(self, target: str | None) -> None:
        patience = StepBudget(self.story, self.events)
        since: list[str] = []
        landmark, lap = None, 1
        while target is not None:
            patience.enter(target)
            since.append(target)
            target = self._enter(self.story.scenes[target])
            if target is None:
                return
            # Brent's method: any loop comes back to a landmark that is moved at each doubling.
            where = (self.scene, self.stack, len(self.visits))
            if landmark and landmark[0] == where:
                patience.spend((len(self.numbers) + len(self.items)) // _COMPARED_A_UNIT)
                if landmark[1:] == (self.numbers, self.items):
                    raise EndlessJumps(since, self.events)
            if len(since) == lap:
                landmark, since, lap = (where, dict(self.numbers), dict(self.items)), [], 2 * lap

    def _enter(self, scene: Scene) -> str | None:
        self.scene = scene.id
        times = self.visits[scene.id] = self.visits.get(scene.id, 0) + 1
        self.events.append(events.Entered(scene.id))
        if scene.place and scene.place != self.place:
            self._arrive(scene.place)
        self.music = scene.music or self.music
        spoke = self.run_then_say(scene.do, scene.text, times)
        if self.story.labels:
            scene = filled_scene(self.reader, scene, self)
        if scene.secret and times == 1:
            self.events.append(events.SecretFound(scene.secret))
        match way := scene.exit:
            case Menu() | Chance() | Shop() | Riddle() | Fight() | Hiring():
                return None
            case Branch():
                return self.row_taken(way)
            case Jump() | Call() | Return():
                return None if spoke else self.follow(way)
            case Ending():
                self.events.append(events.Ended(scene.id, way.title))
                return None
            case _:
                assert_never(way)

    def _arrive(self, place: str) -> None:
        places = self.story.places
        region = places[place].region
        first = place not in self.places_seen
        new_region = first and region is not None and all(places[seen].region != region for seen in self.places_seen)
        self.events.append(events.Arrived(place, first, new_region))
        self.place, self.music = place, None
        if first:
            self.places_seen += (place,)
