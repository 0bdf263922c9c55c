"""A story's title and other front matter, kept apart so that the title screen can import it quickly."""

from dataclasses import dataclass
from typing import Annotated

from rebellion.rules.yaml_keys import Key

FORMAT = 1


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
    id_given: bool = False
    """Whether the writer chose the id. If not, another story may well have the same one."""

    def amount(self, gold: int) -> str:
        return f"{gold} {self.coin if abs(gold) == 1 and self.coin else self.money}"
