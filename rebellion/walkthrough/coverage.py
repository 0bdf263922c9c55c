"""Which scenes, choices and words of a story some games have shown, and which they have not."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal, NamedTuple, get_args

from rebellion.engine import Engine, State, events
from rebellion.engine.actions import Action, Choose, Forced
from rebellion.engine.expressions.evaluation import Evaluator, TextFacts
from rebellion.rules.yaml_keys import Position
from rebellion.story.scenes import Choice, Menu, Scene, Trigger
from rebellion.story.story import Story
from rebellion.story.text import Alternatives, Either, Line, Part, Text

Kind = Literal["scenes", "choices", "choices_taken", "paragraphs", "variants", "tests", "triggers"]


class Piece(NamedTuple):
    """What is written once is one piece, however many scenes use it."""

    kind: Kind
    at: Position
    text: str
    part: str = ""
    """Which variant or outcome of it."""


class Coverage:
    def __init__(self, story: Story) -> None:
        self._story = story
        self._engine = Engine(story)
        self._reader = self._engine.reader = _NotingEvaluator(story)
        self._shown = self._reader.shown_pieces

    def add(
        self, hero: str, seed: int, dice: tuple[int, ...], actions: Iterable[Action], saved: State | None = None
    ) -> None:
        """Play a game that is known to hold."""
        state, happened = (saved, []) if saved else self._engine.start(hero, seed, dice)
        self._note(state, happened)
        for action in actions:
            way, meant = self._engine.exit(state), action.action if isinstance(action, Forced) else action
            state, happened = self._engine.step(state, action)
            if isinstance(way, Menu) and isinstance(meant, Choose):
                choice = way.choices[meant.index]
                self._shown.add(_choice("choices_taken", choice))
                self._shown.update(_test(choice, each.passed) for each in happened if isinstance(each, events.Tested))
            self._note(state, happened)

    def _note(self, state: State, happened: Iterable[events.Event]) -> None:
        for event in happened:
            if isinstance(event, events.Entered):
                self._shown.add(_scene(self._story.scenes[event.scene]))
            elif isinstance(event, events.Fired):
                self._shown.add(_trigger(self._story.triggers[event.trigger]))
        offered = self._engine.offered(state)
        for index, choice in _written_choices(self._story.scenes[state.scene]):
            if index in offered:
                self._shown.add(_choice("choices", choice))
            elif (
                not choice.locked or self._engine.spent(state, index, choice) or self._reader.holds(choice.when, state)
            ):
                continue
            else:
                self._reader.told([choice.locked], state, 1)
            self._shown.update(_inline(choice.at, choice.text.parts, (self._reader, state)))

    def as_json(self) -> dict[str, Any]:
        """For each kind, `total`, `shown`, and what was `missed` in the order of the files."""
        homes: dict[Piece, str | None] = {}
        for scene in self._story.scenes.values():
            for piece in _pieces_of(scene):
                homes.setdefault(piece, scene.id)
        for trigger in self._story.triggers.values():
            homes |= dict.fromkeys((_trigger(trigger), *_pieces_of_lines(trigger.text)))
        report: dict[str, Any] = {kind: {"total": 0, "shown": 0, "missed": []} for kind in get_args(Kind)}
        for piece in sorted(homes, key=lambda piece: piece.at):
            tally, at = report[piece.kind], piece.at
            tally["total"] += 1
            if piece in self._shown:
                tally["shown"] += 1
            else:
                where = {"file": at.file, "line": at.line, "column": at.column, "scene": homes[piece]}
                tally["missed"].append({**where, "text": piece.text, "part": piece.part or None})
        return report


class _NotingEvaluator(Evaluator):
    """Events hold only the words, which many paragraphs may share, so each is noted as it is told."""

    def __init__(self, story: Story) -> None:
        super().__init__(story)
        self.shown_pieces: set[Piece] = set()

    def told(self, lines: Iterable[Line], facts: TextFacts, times: int) -> list[events.Event]:
        told: list[events.Event] = []
        for line in lines:
            if said := super().told([line], facts, times):
                told += said
                self.shown_pieces.add(_paragraph(line))
            if self.holds(line.when, facts) and (text := line.variant(times)):
                turn = (times - 1) % len(line.cycle) if line.cycle else 0 if times <= 1 else -1
                if variants := _variants(line):
                    self.shown_pieces.add(variants[turn])
                self.shown_pieces.update(_inline(line.at, text.parts, (self, facts)))
        return told


def _written_choices(scene: Scene) -> list[tuple[int, Choice]]:
    choices = scene.exit.choices if isinstance(scene.exit, Menu) else ()
    return [(index, choice) for index, choice in enumerate(choices) if not choice.travel_to]


def _pieces_of(scene: Scene) -> Iterator[Piece]:
    yield _scene(scene)
    yield from _pieces_of_lines(scene.text)
    for _, choice in _written_choices(scene):
        yield from (_choice("choices", choice), _choice("choices_taken", choice))
        yield from _inline(choice.at, choice.text.parts)
        if choice.test:
            yield from (_test(choice, True), _test(choice, False))
        yield from _pieces_of_lines((*choice.every_reply, *filter(None, [choice.locked])))


def _pieces_of_lines(lines: Iterable[Line]) -> Iterator[Piece]:
    for line in lines:
        if line.picture or any(text.source for text in line.variants):
            yield _paragraph(line)
        yield from (variant for variant in _variants(line) if variant.text)
        for text in line.variants:
            yield from _inline(line.at, text.parts)


def _scene(scene: Scene) -> Piece:
    return Piece("scenes", scene.at, scene.id)


def _trigger(trigger: Trigger) -> Piece:
    return Piece("triggers", trigger.at, trigger.id)


def _choice(kind: Kind, choice: Choice) -> Piece:
    return Piece(kind, choice.at, choice.text.source)


def _test(choice: Choice, passed: bool) -> Piece:
    return Piece("tests", choice.at, choice.text.source, "pass" if passed else "fail")


def _paragraph(line: Line) -> Piece:
    return Piece("paragraphs", line.at, next((text.source for text in line.variants if text.source), line.picture))


def _variants(line: Line) -> list[Piece]:
    """None for a line with one wording, which its paragraph stands for."""
    named: list[tuple[str, Text | None]] = [("first", line.first), ("later", line.later)]
    named += [(f"cycle {number}", text) for number, text in enumerate(line.cycle, 1)]
    variants = [Piece("variants", line.at, text.source, name) for name, text in named if text]
    return variants if len(variants) > 1 else []


def _inline(
    at: Position, parts: Sequence[Part], now: tuple[Evaluator, TextFacts] | None = None, inside: str = ""
) -> Iterator[Piece]:
    """The options of each `{A|B}` and `{COND ? A | B}` that say anything: all of them, or those that are read `now`."""
    gaps = (part for part in parts if isinstance(part, Either | Alternatives))
    for place, gap in enumerate(gaps, 1):
        options = (gap.then, gap.otherwise) if isinstance(gap, Either) else gap.options
        for number, option in enumerate(options, 1):
            if option and (now is None or now[0].taken(gap, now[1]) is option):
                name = f"{inside}option {number} of braces {place}"
                yield Piece("variants", at, "".join(part if isinstance(part, str) else "…" for part in option), name)
                yield from _inline(at, option, now, f"{name}, ")
