"""The look of the border, panel and notices round a game, as a writer describes it."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from rebellion.rules.hex_colours import Colour
from rebellion.rules.yaml_keys import Key

Ornament = Literal["manuscript", "plain", "modern"]


@dataclass(frozen=True, slots=True, kw_only=True)
class FrameStyle:
    SHORT: ClassVar[str] = "style"

    style: Annotated[Ornament, Key("Vellum and ivy, a thin line on a pale page, or a dark screen.")] = "manuscript"
    paper: Annotated[Colour | None, Key("The colour behind the text.")] = None
    ink: Annotated[Colour | None, Key("The colour of the text; one that shows on the paper if left out.")] = None
    accent: Annotated[Colour | None, Key("The colour of borders, headings and keys.")] = None
