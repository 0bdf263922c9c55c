"""Moves each `{A|B}` on when a step shows it. Reading one afterwards gives the same words, however often."""

from collections.abc import Iterable, Mapping
from typing import Protocol

from rebellion.engine.expressions.evaluation import Evaluator, TextFacts
from rebellion.story.text import Alternatives, Either, Line, Part, Text


class _Counting(TextFacts, Protocol):
    showings: Mapping[str, int]


def move_on(reader: Evaluator, turn: _Counting, texts: Iterable[Text | None], only_new: bool = False) -> None:
    """With `only_new`, those that have been shown before stay as they are."""
    counts: dict[str, int] = {}

    def count(parts: tuple[Part, ...]) -> None:
        for part in parts:
            if isinstance(part, Alternatives) and not (only_new and part.key in turn.showings):
                # Most texts have none, and late in a long game the counts are many to copy.
                if not counts:
                    counts.update(turn.showings)
                    turn.showings = counts
                counts[part.key] = counts.get(part.key, 0) + 1
            if isinstance(part, Alternatives | Either):
                count(reader.taken(part, turn))

    for text in filter(None, texts):
        count(text.parts)


def shown_of(reader: Evaluator, lines: Iterable[Line], facts: TextFacts, times: int = 1) -> list[Text | None]:
    return [line.variant(times) for line in lines if reader.holds(line.when, facts)]
