"""A story's title and other front matter, kept apart so that the title screen can import it quickly."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from rebellion.rules.frame import FrameStyle
from rebellion.rules.hex_colours import Colour
from rebellion.rules.yaml_keys import Key

FORMAT = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class ColourSet:
    background: Annotated[Colour | None, Key("Behind everything.")] = None
    text: Annotated[Colour | None, Key("The story's words.")] = None
    faint: Annotated[Colour | None, Key("Notes, and what cannot be chosen.")] = None
    rule: Annotated[Colour | None, Key("Lines and borders.")] = None
    accent: Annotated[Colour | None, Key("Headings, and what is selected.")] = None
    good: Annotated[Colour | None, Key("Gains.")] = None
    bad: Annotated[Colour | None, Key("Losses.")] = None
    voice: Annotated[Colour | None, Key("Speakers' names.")] = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Colours(ColourSet):
    light: Annotated[ColourSet | None, Key("The same keys, for players who pick the light theme.")] = None


@dataclass(frozen=True, slots=True, kw_only=True)
class About:
    title: Annotated[str, Key("The story's name.")] = "Untitled"
    format: Annotated[int, Key("The version of the story format.", 1)] = FORMAT
    id: Annotated[
        str, Key("Keeps its saves apart from other stories'; made from the title if left out.", shown=False)
    ] = ""
    subtitle: Annotated[str, Key("A line under the title.")] = ""
    author: Annotated[str, Key("Who wrote it.")] = ""
    picture: Annotated[str, Key("The title screen's picture.", ref="sprites")] = ""
    music: Annotated[str, Key("The title screen's tune.", ref="music")] = ""
    money: Annotated[str, Key("What `gold` is called on screen.")] = "gold"
    coin: Annotated[str, Key("What just one of it is called, if that differs.")] = ""
    language: Annotated[str, Key("Its language's code, such as `fr`, for judging answers.", shown=False)] = "en"
    undo: Annotated[bool, Key("Whether the player may take choices back.")] = False
    hired_for: Annotated[
        Literal["story", "region"], Key("Whether a hired companion stays on, or goes home at the region's border.")
    ] = "story"
    colours: Annotated[Colours, Key("The colours of its screens.")] = field(default_factory=Colours)
    map: Annotated[Literal["country", "city", "stars", "sea", "plain"], Key("How its maps are drawn.")] = "country"
    frame: Annotated[FrameStyle, Key("The border, panel and notices of its fights.")] = field(
        default_factory=FrameStyle
    )
    id_given: bool = False
    """Whether the writer chose the id. If not, another story may well have the same one."""

    def amount(self, gold: int) -> str:
        return f"{gold} {self.coin if abs(gold) == 1 and self.coin else self.money}"
