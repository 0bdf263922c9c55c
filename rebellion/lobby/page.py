"""What a front end shows of a lobby at any moment."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

Deed = Callable[[], object]


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    columns: tuple[str, ...]
    rows: Sequence[tuple[str, ...]]
    marked: int | None = None
    """The row that stands out."""


@dataclass(frozen=True, slots=True)
class Card:
    """Words and figures, with a picture for front ends that have them."""

    lines: Sequence[str] = ()
    tables: Sequence[Table] = ()
    pictures: Sequence[str] = ()
    grade: str = ""


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    do: Deed
    note: str = ""
    card: Card | None = None
    """More about it, shown while it is pointed at."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Page:
    title: str
    standing: str = ""
    card: Card = Card()
    choices: Sequence[Choice]
    back: Deed | None
    """None on the first page, where going back leaves the lobby."""
    back_note: str = ""
    before_fight: bool = False
    """A choice here may start a game, so its window is got ready."""
