"""The working copy of a state during one step."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from rebellion.engine import events
from rebellion.engine.dice import draw
from rebellion.engine.errors import EndlessJumps, IllegalAction
from rebellion.engine.expressions.evaluation import Evaluator, faces
from rebellion.engine.expressions.labels import filled_scene
from rebellion.engine.expressions.showings import move_on, shown_of
from rebellion.engine.state import RESUME, State
from rebellion.engine.step_budget import StepBudget
from rebellion.rules.attributes import ATTRIBUTES, level_of
from rebellion.story.logic import (
    STATS,
    Assign,
    Award,
    Condition,
    Conditional,
    Effect,
    Expr,
    Give,
    SetText,
    Take,
)
from rebellion.story.scenes import (
    Ask,
    Branch,
    Call,
    Chance,
    Ending,
    Fight,
    Hiring,
    Jump,
    Match,
    Menu,
    Return,
    Riddle,
    Scene,
    Shop,
)
from rebellion.story.text import Line, label_texts
from rebellion.story.visit_cycles import counts_of

_JUMPS_BEFORE_WATCHING = 16
_COMPARED_A_UNIT = 30


class WorkingState:
    """It names the fields of `State` in their order, since a loop over them would slow every step. A test checks it."""

    __slots__ = (*State._fields, "before", "dice", "events", "forced", "reader", "story")

    def __init__(self, reader: Evaluator, state: State) -> None:
        self.reader = reader
        self.story = reader.story
        self.before = state
        self.events: list[events.Event] = []
        self.dice: Sequence[int] = ()
        """Those of the expression that is being worked out."""
        self.forced: Sequence[int] = ()
        """What the next dice must give."""
        (
            self.hero,
            self.scene,
            numbers,
            items,
            visits,
            self.taken,
            self.stack,
            self.dead,
            self.fired,
            self.sold,
            self.seed,
            self.draws,
            self.place,
            self.music,
            self.places_seen,
            self.met,
            self.worn,
            self.cards,
            self.hireling,
            self.texts,
            self.showings,
            self.talents,
            self.skill,
        ) = state
        self.numbers = {**numbers}
        self.items = {**items}
        self.visits = {**visits}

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
            self.fired,
            self.sold,
            self.seed,
            self.draws,
            self.place,
            self.music,
            self.places_seen,
            self.met,
            self.worn,
            self.cards,
            self.hireling,
            self.texts,
            self.showings,
            self.talents,
            self.skill,
        )
        return tuple.__new__(State, fields)

    def set_number(self, name: str, value: int) -> None:
        low, high = self.story.bounds(name)
        if name == "health":
            high = self.numbers["max_health"]
        old, new = self.numbers[name], value if low <= value <= high else max(low, min(high, value))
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
            style = self.story.heroes[self.hero].style
            self.events += [
                events.Learnt(skill) for skill in style.skills_at(now) if skill not in style.skills_at(level)
            ]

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
        if new > old:
            self._move_labels_on("items", item)
        if not old and (slot := self.story.items[item].worn_on) in self.worn:
            # New gear reopens the choice for its slot, so that a better piece is not left in the pack unnoticed.
            self.worn = {other: piece for other, piece in self.worn.items() if other != slot}

    def roll(self, owner: Condition | Effect, expr: Expr) -> None:
        """Roll the dice that the expression is about to read."""
        if dice := self.reader.dice(owner, expr):
            self.dice = [self._rolled(faces(die, self)) for die in dice]

    def _rolled(self, sides: range) -> int:
        value = self.forced[0] if self.forced else sides[draw(self.seed, self.draws) % len(sides)]
        if value not in sides:
            raise IllegalAction(f"`random({sides[0]}, {sides[-1]})` cannot give {value}.")
        self.forced = self.forced[1:]
        self.draws += 1
        self.events.append(events.Rolled(sides[0], sides[-1], value))
        return value

    def run(self, effects: Iterable[Effect]) -> None:
        for effect in effects:
            match change := effect.change:
                case Assign():
                    self.roll(effect, change.value)
                    self.set_number(change.name, self.reader.result(effect, change, self))
                case Give():
                    self.add_item(change.item, change.count)
                case Take():
                    self.add_item(change.item, -change.count)
                case Conditional():
                    self.roll(change.when, change.when.expr)
                    self.run(change.then if self.reader.holds(change.when, self) else change.otherwise)
                case Award():
                    self.events.append(events.Awarded(change.achievement))
                case SetText():
                    self.texts = {**self.texts, change.name: change.text}
                case _:
                    assert_never(change)

    def run_then_say(
        self, effects: Sequence[Effect], lines: Sequence[Line], times: int, scene: Scene | None = None
    ) -> bool:
        """Tell whether any words applied. They are reported first: a reader wants a cause before its result."""
        start, spoke = len(self.events), False
        if effects:
            self.run(effects)
        if not (lines or scene):
            return False
        if self.story.alternatives:
            move_on(self.reader, self, shown_of(self.reader, lines, self, times))
        told = self.reader.told(lines, self, times)
        for event in told:
            if type(event) is events.Said:
                spoke = True
                if event.speaker:
                    self._move_labels_on("speakers", event.speaker)
                    if event.speaker not in self.met:
                        self.met += (event.speaker,)
        if scene and (scene.heading or scene.picture):
            told[:0] = self.reader.opening(scene, self)
        self.events[start:start] = told
        return spoke

    def _move_labels_on(self, section: str, name: str) -> None:
        if self.story.alternatives:
            move_on(self.reader, self, label_texts(self.story.labels_at(section, name)))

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
            target, jumps = self._enter(target), jumps + 1

    def _go_watchfully(self, target: str | None) -> None:
        patience = StepBudget(self.story, self.events)
        since: list[str] = []
        landmark, lap = None, 1
        while target is not None:
            since.append(target.removeprefix(RESUME))
            patience.enter(since[-1])
            target = self._enter(target)
            if target is None:
                return
            # Brent's method: any loop comes back to a landmark that is moved at each doubling.
            counts = counts_of(self.visits, self.story.counted)
            patience.spend(len(counts) // 4)
            where = (self.scene, self.stack, len(self.visits), self.draws, counts)
            if landmark and landmark[0] == where:
                patience.spend((len(self.numbers) + len(self.items)) // _COMPARED_A_UNIT)
                if landmark[1:] == (self.numbers, self.items):
                    raise EndlessJumps(since, self.events)
            if len(since) == lap:
                landmark, since, lap = (where, dict(self.numbers), dict(self.items)), [], 2 * lap

    def _enter(self, target: str) -> str | None:
        if (scene := self.story.scenes.get(target)) is None:
            return self._resume(self.story.scenes[target.removeprefix(RESUME)])
        self.scene = scene.id
        times = self.visits[scene.id] = self.visits.get(scene.id, 0) + 1
        self.events.append(events.Entered(scene.id))
        if scene.place and scene.place != self.place:
            self._arrive(scene.place)
        self.music = scene.music or self.music
        if self.story.alternatives:
            hints = scene.exit.hints if isinstance(scene.exit, Riddle) else ()
            move_on(self.reader, self, (*hints, *self.reader.background))
            self._move_labels_on("scenes", scene.id)
        spoke = self.run_then_say(scene.do, scene.text, times, scene)
        if self.story.labels:
            scene = filled_scene(self.reader, scene, self)
        if scene.secret and times == 1:
            self.events.append(events.SecretFound(scene.secret))
        if isinstance(way := scene.exit, Menu):
            return None
        match way:
            case Chance() | Shop() | Riddle() | Ask() | Fight() | Match() | Hiring():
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

    def _resume(self, scene: Scene) -> str | None:
        if not isinstance(scene.exit, Menu):
            return scene.id  # It has been rewritten since the game was saved.
        self.scene = scene.id
        if scene.place and scene.place != self.place:
            self._arrive(scene.place)
        self.music = scene.music or self.music
        return None

    def _arrive(self, place: str) -> None:
        places = self.story.places
        region = places[place].region
        first = place not in self.places_seen
        new_region = first and region is not None and all(places[seen].region != region for seen in self.places_seen)
        if self.hireling and self.place and self.story.about.hired_for == "region":
            left = places[self.place].region
            if left and left != region:
                self.events.append(events.WentHome(self.hireling.companion, left))
                self.hireling = None
        self.events.append(events.Arrived(place, first, new_region))
        self._move_labels_on("places", place)
        if region and (self.place is None or places[self.place].region != region):
            self._move_labels_on("regions", region)
        self.place, self.music = place, None
        if first:
            self.places_seen += (place,)
