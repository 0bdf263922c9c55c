"""The look of the border, panel and notices round a game, as a writer describes it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from rebellion.rules.hex_colours import colour_problems
from rebellion.rules.yaml_keys import Key

Ornament = Literal["manuscript", "plain", "modern"]


@dataclass(frozen=True, slots=True, kw_only=True)
class FrameStyle:
    SHORT: ClassVar[str] = "style"

    style: Annotated[Ornament, Key("Vellum and ivy, a thin line on a pale page, or a dark screen.")] = "manuscript"
    paper: Annotated[str, Key('The colour behind the text, as "#1a2b3c".', shown=False)] = ""
    ink: Annotated[str, Key("The colour of the text; one that shows on the paper if left out.", shown=False)] = ""
    accent: Annotated[str, Key("The colour of borders, headings and keys.", shown=False)] = ""

    def problems(self) -> Iterator[tuple[str, str]]:
        return colour_problems(self, "paper", "ink", "accent")
