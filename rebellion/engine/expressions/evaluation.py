"""Evaluates conditions, values and text against a state."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Protocol, assert_never, cast

from rebellion.emphasis import MARKS, starred
from rebellion.engine import events
from rebellion.engine.dice import dealt
from rebellion.rules.attributes import level_of
from rebellion.story import logic
from rebellion.story.logic import Assign, Condition, Effect, Expr
from rebellion.story.scenes import Scene
from rebellion.story.story import Story
from rebellion.story.text import (
    Alternatives,
    Capitals,
    Either,
    Emphasis,
    HeroName,
    Insert,
    Line,
    Part,
    Text,
    TextVariable,
    every_part,
    label_texts,
)

_MOVED_BY_EVENTS = ("scenes", "places", "regions", "speakers", "items")
_STOP = re.compile(r"[,.)](?![.\w])|[!?;:](?!\w)")
_FRENCH_STOP = re.compile(r"[,.)](?![.\w])")
"""French keeps a space before the other signs."""


class Facts(Protocol):
    @property
    def hero(self) -> str: ...
    @property
    def numbers(self) -> Mapping[str, int]: ...
    @property
    def items(self) -> Mapping[str, int]: ...
    @property
    def visits(self) -> Mapping[str, int]: ...


class TextFacts(Facts, Protocol):
    @property
    def seed(self) -> int: ...
    @property
    def texts(self) -> Mapping[str, str]: ...
    @property
    def showings(self) -> Mapping[str, int]: ...


class _Rolled(Protocol):
    dice: Sequence[int]
    """Those of the expression that is being worked out."""


Reading = Callable[[Facts], int]


def reading(expr: Expr) -> Reading:
    """The expression as nested closures, which run several times faster than walking the tree."""
    match expr:
        case logic.Const(value):
            return lambda facts: value
        case logic.Var(name):
            return lambda facts: facts.numbers[name]
        case logic.Level():
            return lambda facts: level_of(facts.numbers)
        case logic.Count(item):
            return lambda facts: facts.items.get(item, 0)
        case logic.Has(item):
            return lambda facts: item in facts.items
        case logic.Visited(scene):
            return lambda facts: scene in facts.visits
        case logic.Visits(scene, cycle) if cycle:
            return lambda facts: facts.visits.get(scene, 0) % cycle
        case logic.Visits(scene):
            return lambda facts: min(facts.visits.get(scene, 0), logic.MOST_VISITS)
        case logic.Random(index=index):
            return lambda facts: cast(_Rolled, facts).dice[index]
        case logic.HeroIs(hero):
            return lambda facts: facts.hero == hero
        case logic.Sum(logic.Var(name), op, logic.Const(value)) | logic.Compare(
            logic.Var(name), op, logic.Const(value)
        ):
            apply = logic.operation(op)
            return lambda facts: apply(facts.numbers[name], value)
        case logic.Sum() | logic.Compare():
            apply, left, right = logic.operation(expr.op), reading(expr.left), reading(expr.right)
            return lambda facts: apply(left(facts), right(facts))
        case logic.Not(logic.Var(name)):
            return lambda facts: not facts.numbers[name]
        case logic.Not(operand):
            inner = reading(operand)
            return lambda facts: not inner(facts)
        case logic.And() | logic.Or():
            combine = all if isinstance(expr, logic.And) else any
            parts = [reading(part) for part in expr.operands]
            return lambda facts: combine(part(facts) for part in parts)
        case _:
            assert_never(expr)


def faces(die: logic.Random, facts: Facts) -> range:
    low = int(reading(die.low)(facts))
    return range(low, max(low, reading(die.high)(facts)) + 1)


class Evaluator:
    """Reading changes nothing: only a step moves `{A|B}` on."""

    def __init__(self, story: Story, emphasis: Callable[[str], str] = starred) -> None:
        """`emphasis` gives what stands in filled text for each mark."""
        self.story = story
        self._marks = {mark: emphasis(mark) for mark in MARKS}
        self._stop = _FRENCH_STOP if story.about.language.lower().startswith("fr") else _STOP
        self._conditions: dict[Condition, Reading] = {}
        self._results: dict[Effect, Reading] = {}
        self._dice: dict[Condition | Effect, tuple[logic.Random, ...]] = {}
        self._inserts: dict[int, tuple[Insert, Reading]] = {}
        """By identity, since hashing one walks its expression. Holding it keeps that identity from being reused."""

    def learn_from(self, other: "Evaluator") -> None:
        """Share the closures that expressions have been turned into, which hold nothing of any one story."""
        self._conditions, self._results, self._inserts = other._conditions, other._results, other._inserts

    @cached_property
    def background(self) -> list[Text]:
        """What a player can look up at any time, such as the journal. It moves on with each scene entered."""
        story = self.story
        lines = [line for place in story.places.values() for line in place.danger]
        lines += [line for speaker in story.speakers.values() for line in speaker.about]
        texts = [*(entry.text for entry in story.journal.values()), *(text for line in lines for text in line.variants)]
        labels = {section: inner for section, inner in story.labels.items() if section not in _MOVED_BY_EVENTS}
        texts += label_texts(labels)
        return [text for text in texts if any(isinstance(part, Alternatives) for part in every_part(text.parts))]

    def holds(self, condition: Condition | None, facts: Facts) -> bool:
        if condition is None:
            return True
        read = self._conditions.get(condition) or self._conditions.setdefault(condition, reading(condition.expr))
        return bool(read(facts))

    def result(self, effect: Effect, change: Assign, facts: Facts) -> int:
        read = self._results.get(effect) or self._results.setdefault(effect, reading(change.result))
        return int(read(facts))

    def dice(self, owner: Condition | Effect, expr: Expr) -> tuple[logic.Random, ...]:
        """Those of its expression."""
        if (found := self._dice.get(owner)) is None:
            found = self._dice[owner] = logic.dice_in(expr)
        return found

    def fill(self, text: Text, facts: TextFacts) -> str:
        return text.source if text.plain else self._joined(text.parts, facts)

    def words(self, line: Line, facts: TextFacts, times: int = 1) -> str:
        """What a line says on its `times`th showing; empty if it is not shown."""
        text = line.variant(times) if line.when is None or self.holds(line.when, facts) else None
        return self.fill(text, facts) if text else ""

    def label(self, plain: str, facts: TextFacts, *path: str | int) -> str:
        """A string of the model, filled if the story has a label at that path."""
        text = self.story.label(*path)
        return self.fill(text, facts) if text else plain

    def shown(self, name: str, facts: TextFacts) -> str:
        """A variable's value as a player reads it."""
        variable, value = self.story.vars[name], facts.numbers[name]
        if variable.kind == "text":
            return facts.texts.get(name, variable.text)
        if variable.kind == "word":
            return self.label((variable.shown or variable.words)[value], facts, "vars", name, "shown", value)
        if variable.shown:
            index = variable.name_index(value)
            return self.label(variable.shown[index], facts, "vars", name, "shown", index)
        return str(value) if variable.kind == "number" else "yes" if value else "no"

    def told(self, lines: Iterable[Line], facts: TextFacts, times: int) -> list[events.Event]:
        told: list[events.Event] = []
        for line in lines:
            if line.when is None or self.holds(line.when, facts):
                text = line.text or line.variant(times)
                if line.picture and (text or not line.variants):
                    told.append(events.Pictured(line.picture))
                if text and (words := self.fill(text, facts)):
                    told.append(events.Said(words, line.speaker))
        return told

    def opening(self, scene: Scene, facts: TextFacts) -> list[events.Event]:
        heading = self.label(scene.heading, facts, "scenes", scene.id, "heading")
        above: list[events.Event] = [events.Heading(heading)] if heading else []
        return [*above, events.Pictured(scene.picture)] if scene.picture else above

    def retold(self, scene: Scene, facts: TextFacts) -> list[events.Event]:
        """A scene's heading, pictures and text as they read now, without entering it again."""
        return self.opening(scene, facts) + self.told(scene.text, facts, facts.visits.get(scene.id, 1))

    def taken(self, part: Either | Alternatives, facts: TextFacts) -> tuple[Part, ...]:
        if isinstance(part, Either):
            return part.then if self.holds(part.when, facts) else part.otherwise
        before, count = max(0, facts.showings.get(part.key, 0) - 1), len(part.options)
        match part.order:
            case "sequence":
                return part.options[min(before, count - 1)]
            case "cycle":
                return part.options[before % count]
            case "shuffle":
                return part.options[dealt(facts.seed, part.key.rpartition(":")[2], count, before)]
            case _:
                assert_never(part.order)

    def _joined(self, parts: tuple[Part, ...], facts: TextFacts) -> str:
        words, hole = "", False
        for part in parts:
            piece = part if type(part) is str else self._piece(part, facts)
            # A variant that says nothing leaves no double space behind, nor one before a stop.
            if hole and self._stop.match(piece):
                words = words.removesuffix(" ")
            words += piece.removeprefix(" ") if hole and words[-1:] in ("", " ") else piece
            hole = not piece
        return words.removesuffix(" ") if hole else words

    def _piece(self, part: Part, facts: TextFacts) -> str:
        match part:
            case Insert() if not part.variable:
                _, read = self._inserts.get(id(part)) or self._inserts.setdefault(id(part), (part, reading(part.expr)))
                value = int(read(facts))
                return part.words[value] if part.words else str(value)
            case Insert():
                return self.shown(part.variable, facts)
            case TextVariable():
                return self.shown(part.name, facts)
            case HeroName():
                return self.label(self.story.heroes[facts.hero].name, facts, "heroes", facts.hero, "name")
            case Capitals():
                return part.applied(self._piece(part.gap, facts))
            case Emphasis():
                return self._marks[part.mark]
            case Either() | Alternatives():
                return self._joined(self.taken(part, facts), facts)
            case str():
                return part
            case _:
                assert_never(part)
