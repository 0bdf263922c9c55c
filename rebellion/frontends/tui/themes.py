"""The two themes. Screens name a role, never a colour; roles differ in weight or sign too, for NO_COLOR."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from rich.style import Style
from textual.theme import Theme

TextRole = Literal["text", "strong", "old", "faint", "struck", "title", "speaker", "own", "gain", "loss"]
ChartRole = Literal["ink", "sketch", "wood", "track", "warning", "marked"]
Role = TextRole | ChartRole | Literal["rule", "key", "picked", "health", "money"]

_PARCHMENT = "#e0cc9c"
_CHART: dict[Role, str] = {
    "ink": f"bold #2a2220 on {_PARCHMENT}",
    "sketch": f"#a08858 on {_PARCHMENT}",
    "wood": f"#6c8850 on {_PARCHMENT}",
    "track": f"#80502c on {_PARCHMENT}",
    "warning": f"bold #a02018 on {_PARCHMENT}",
    "marked": f"bold {_PARCHMENT} on #2a2220",
}
"""The map is the same sheet in both themes."""


@dataclass(frozen=True, eq=False)
class RoleStyles:
    theme: Theme
    styles: Mapping[Role, Style]


def _inks(
    name: str, *, ground: str, text: str, faint: str, rule: str, gold: str, red: str, blue: str, green: str
) -> RoleStyles:
    styles: dict[Role, str] = {
        "text": text,
        "strong": f"bold {text}",
        "old": faint,
        "faint": f"italic {faint}",
        "rule": rule,
        "title": f"bold {gold}",
        "key": f"bold {red}",
        "speaker": f"bold {gold}",
        "own": f"italic {blue}",
        "gain": f"bold {green}",
        "loss": f"bold {red}",
        "health": red,
        "money": gold,
        "picked": f"{ground} on {gold}",
        "struck": f"strike {faint}",
        **_CHART,
    }
    theme = Theme(name, gold, foreground=text, background=ground, surface=ground, panel=ground, dark=name == "dark")
    return RoleStyles(theme, {role: Style.parse(f"on {ground} {style}") for role, style in styles.items()})


INKS = {
    "dark": _inks(
        "dark",
        ground="#1c1420",
        text="#ecdcb0",
        faint="#a0937f",
        rule="#6e5636",
        gold="#e8b53c",
        red="#f26a54",
        blue="#8cb8e8",
        green="#5cc4a4",
    ),
    "light": _inks(
        "light",
        ground="#f6ecd0",
        text="#261a24",
        faint="#6a5e54",
        rule="#b89a64",
        gold="#80500c",
        red="#b02820",
        blue="#28489c",
        green="#186450",
    ),
}
