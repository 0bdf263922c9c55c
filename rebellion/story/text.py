"""Story text, with its gaps, variants and emphasis."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from rebellion.rules.yaml_keys import NOWHERE, Key, Position
from rebellion.story.logic import Condition, Expr


@dataclass(frozen=True, slots=True)
class Insert:
    """`{gold}`: the value of an expression, or the word at that index where `words` is given."""

    expr: Expr
    words: tuple[str, ...] = ()
    variable: str = ""
    """The variable whose shown forms stand for the words, if it has any."""


@dataclass(frozen=True, slots=True)
class HeroName:
    """`{hero}`."""


@dataclass(frozen=True, slots=True)
class TextVariable:
    """`{name}`, where the variable holds text."""

    name: str


@dataclass(frozen=True, slots=True)
class Capitals:
    """`{Name}` or `{NAME}`."""

    gap: Insert | HeroName | TextVariable
    throughout: bool

    def applied(self, words: str) -> str:
        return words.upper() if self.throughout else re.sub(r"[^\W_]", lambda first: first[0].title(), words, count=1)


@dataclass(frozen=True, slots=True)
class Emphasis:
    mark: str
    """One of `rebellion.emphasis.MARKS`."""


@dataclass(frozen=True, slots=True)
class Either:
    """`{COND ? A | B}`."""

    when: Condition
    then: tuple["Part", ...]
    otherwise: tuple["Part", ...]


@dataclass(frozen=True, slots=True)
class Alternatives:
    """`{A|B}`, `{&A|B}` or `{~A|B}`."""

    order: Literal["sequence", "cycle", "shuffle"]
    options: tuple[tuple["Part", ...], ...]
    key: str
    """What its showings are counted under: `section.id:place among that entry's alternatives:digest of its source`."""


Part = str | Insert | HeroName | TextVariable | Capitals | Emphasis | Either | Alternatives


@dataclass(frozen=True, slots=True)
class Text:
    parts: tuple[Part, ...]
    source: str
    plain: bool = False
    """Whether it is known to be shown just as it was typed."""


def every_part(parts: tuple[Part, ...]) -> Iterator[Part]:
    """These, and all those inside them."""
    for part in parts:
        yield part
        if isinstance(part, Capitals):
            yield part.gap
        elif isinstance(part, Either):
            yield from every_part((*part.then, *part.otherwise))
        elif isinstance(part, Alternatives):
            for option in part.options:
                yield from every_part(option)


Labels = Mapping[str | int, "Labels | Text"]
"""The plain strings that have gaps, as a tree of the attributes, ids and indexes that lead to each."""


def label_texts(labels: Labels | Text | None) -> Iterator[Text]:
    if isinstance(labels, Text):
        yield labels
    elif labels:
        for inner in labels.values():
            yield from label_texts(inner)


@dataclass(frozen=True, slots=True, kw_only=True)
class Line:
    """A paragraph. It has `text`, or `cycle`, or either or both of `first` and `later`.

    `squire: Good morning` is short for `{speaker: squire, text: Good morning}`, and may have an `if` beside it.
    """

    SHORT: ClassVar[str] = "text"

    text: Annotated[Text | None, Key("The words.", wording="sentences")] = None
    when: Annotated[Condition | None, Key("Shown only while this holds.", name="if")] = None
    speaker: Annotated[str | None, Key("Who says it.", ref="speakers")] = None
    first: Annotated[Text | None, Key("The words the first time.", wording="sentences")] = None
    later: Annotated[Text | None, Key("The words every time after the first.", wording="sentences")] = None
    cycle: Annotated[
        tuple[Text, ...], Key("Variants shown in turn, starting again after the last.", wording="sentences")
    ] = ()
    picture: Annotated[str, Key("A picture shown with it.", ref="sprites")] = ""
    at: Position = NOWHERE

    def variant(self, times: int) -> Text | None:
        """The words for the `times`th showing, counted from 1."""
        if self.cycle:
            return self.cycle[(times - 1) % len(self.cycle)]
        return self.text or (self.first if times <= 1 else self.later)

    @property
    def variants(self) -> tuple[Text, ...]:
        return tuple(text for text in (self.text, self.first, self.later, *self.cycle) if text)
