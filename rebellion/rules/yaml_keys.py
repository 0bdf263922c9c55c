"""How a dataclass says that it is read from YAML.

The loader and the editor schema both work from these declarations, so a new key is added in one place.

- A field whose type is `Annotated[T, Key(...)]` is a YAML key; it is required unless it has a default.
- `T` is int, float, bool, str, a Literal of strings, another such dataclass, `tuple[T, ...]` (a lone value counts as
  a list of one), `Mapping[str, T]` or `T | None`. The story model adds conditions, effects and texts.
- `SHORT = "field"` on a class lets that field's value stand for the whole: any value that is not a mapping, and, if the
  field is itself a Mapping, any mapping that does not hold a mapping under that key.
- A field `at: Position` receives the place where the entry was written.
- A method `problems(self) -> Iterable[tuple[str, str]]` yields (key, cause) for values that do not fit together.
  The key may be a path to a deeper one, as `towns.mill` or `relief.0.to`.
"""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Key:
    help: str
    low: float | None = None
    high: float | None = None
    """Bounds of a number, or of each number in a list or mapping."""
    ref: str | None = None
    """The section whose ids this names ("enemies", "scenes"): checked on strings, or on the keys of a mapping.
    "sprites" and "music" name files, which `check` looks for and the loader does not."""
    name: str | None = None
    """The YAML spelling, where it differs from the field's."""
    longest: int | None = None
    """The most entries that a list or mapping may have."""
    shown: bool = True
    """False for words that no player sees, in which braces are not gaps."""
    wording: Literal["phrases", "sentences", "synonyms"] = "phrases"
    """What its text is like, which helps to tell a comma or `#` in the text from one of YAML's."""
    part: str | None = None
    """Like `ref`, for ids that an entry declares under this key ("twists"). The entry is the one that the same record
    names, or else the one that it stands in. This and the next two are for the editor, not the loader."""
    values: str | None = None
    """The section whose ids the values of a mapping name."""
    from_id: str | None = None
    """The picture that is taken if the key is left out, with `{}` for the entry's id."""


@dataclass(frozen=True, slots=True, order=True)
class Position:
    """A place in a story file. `file` is relative to the story's folder; lines and columns count from 1."""

    file: str = ""
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


NOWHERE = Position()
