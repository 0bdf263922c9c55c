"""The dark and light themes, in the story's colours if it has any.

Screens name a role, never a colour. Roles differ in weight or sign too, for NO_COLOR.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal

from rich.style import Style
from textual.theme import Theme

from rebellion.frontends.tui.map_looks import MAP_LOOKS
from rebellion.session.views.palette import Palette, palettes_for
from rebellion.story.about import Colours

TextRole = Literal["text", "strong", "old", "faint", "struck", "title", "speaker", "own", "gain", "loss"]
ChartRole = Literal["ink", "sketch", "wood", "track", "warning", "marked"]
Role = TextRole | ChartRole | Literal["rule", "key", "picked", "health", "money"]


@dataclass(frozen=True, eq=False)
class RoleStyles:
    theme: Theme
    styles: Mapping[Role, Style]


@cache
def themes_for(colours: Colours, map_look: str) -> Mapping[str, RoleStyles]:
    return {name: _role_styles(name, palette, map_look) for name, palette in palettes_for(colours).items()}


def _role_styles(name: str, palette: Palette, map_look: str) -> RoleStyles:
    ground, text, accent = palette.background, palette.text, palette.accent
    own_sheet = (ground, text, palette.rule, palette.rule, accent, palette.bad)
    paper, ink, sketch, wood, track, warning = MAP_LOOKS[map_look].colours or own_sheet
    styles: dict[Role, str] = {
        "text": text,
        "strong": f"bold {text}",
        "old": palette.faint,
        "faint": f"italic {palette.faint}",
        "rule": palette.rule,
        "title": f"bold {accent}",
        "key": f"bold {palette.key}",
        "speaker": f"bold {palette.voice}",
        "own": f"italic {palette.own}",
        "gain": f"bold {palette.good}",
        "loss": f"bold {palette.bad}",
        "health": palette.bad,
        "money": accent,
        "picked": f"{ground} on {accent}",
        "struck": f"strike {palette.faint}",
        "ink": f"bold {ink} on {paper}",
        "sketch": f"{sketch} on {paper}",
        "wood": f"{wood} on {paper}",
        "track": f"{track} on {paper}",
        "warning": f"bold {warning} on {paper}",
        "marked": f"bold {paper} on {ink}",
    }
    dark = palette.is_dark
    theme = Theme(name, accent, foreground=text, background=ground, surface=ground, panel=ground, dark=dark)
    return RoleStyles(theme, {role: Style.parse(f"on {ground} {style}") for role, style in styles.items()})
