"""The dark and light themes, in the story's colours if it has any.

Screens name a role, never a colour. Roles differ in weight or sign too, for NO_COLOR.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cache
from typing import Literal

from rich.style import Style
from textual.color import BLACK, WHITE, Color
from textual.theme import Theme

from rebellion.frontends.tui.map_looks import MAP_LOOKS
from rebellion.story.about import Colours, ColourSet

TextRole = Literal["text", "strong", "old", "faint", "struck", "title", "speaker", "own", "gain", "loss"]
ChartRole = Literal["ink", "sketch", "wood", "track", "warning", "marked"]
Role = TextRole | ChartRole | Literal["rule", "key", "picked", "health", "money"]

_LEGIBLE = 4.5
"""The contrast that WCAG asks of text."""


@dataclass(frozen=True, eq=False)
class RoleStyles:
    theme: Theme
    styles: Mapping[Role, Style]


@dataclass(frozen=True, kw_only=True)
class _Palette:
    background: str
    text: str
    faint: str
    rule: str
    accent: str
    good: str
    bad: str
    voice: str
    own: str
    key: str


_BUILT_IN = {
    "dark": _Palette(
        background="#1c1420",
        text="#ecdcb0",
        faint="#a0937f",
        rule="#6e5636",
        accent="#e8b53c",
        good="#5cc4a4",
        bad="#f26a54",
        voice="#e8b53c",
        own="#8cb8e8",
        key="#f26a54",
    ),
    "light": _Palette(
        background="#f6ecd0",
        text="#261a24",
        faint="#6a5e54",
        rule="#b89a64",
        accent="#80500c",
        good="#186450",
        bad="#b02820",
        voice="#80500c",
        own="#28489c",
        key="#b02820",
    ),
}


@cache
def themes_for(colours: Colours, map_look: str) -> Mapping[str, RoleStyles]:
    palettes = _BUILT_IN if colours == Colours() else {"dark": _completed(colours), "light": _lightened(colours)}
    return {name: _role_styles(name, palette, map_look) for name, palette in palettes.items()}


def _completed(given: ColourSet, background: str = "#14161a") -> _Palette:
    """What the writer has left out is made to suit what they gave."""
    ground = Color.parse(given.background or background)
    text = Color.parse(given.text) if given.text else _legible(ground.blend(_opposite(ground), 0.88), ground)
    accent = given.accent or _legible(Color.parse("#6cb4e8"), ground).hex
    voice = given.voice or accent
    return _Palette(
        background=ground.hex,
        text=text.hex,
        faint=given.faint or _legible(text.blend(ground, 0.4), ground).hex,
        rule=given.rule or Color.parse(accent).blend(ground, 0.6).hex,
        accent=accent,
        good=given.good or _legible(Color.parse("#5cc48c"), ground).hex,
        bad=given.bad or _legible(Color.parse("#f26a5c"), ground).hex,
        voice=voice,
        own=_legible(text.blend(Color.parse(voice), 0.6), ground).hex,
        key=accent,
    )


def _lightened(colours: Colours) -> _Palette:
    """The player has asked for a light screen, so a dark story's colours are darkened to stand on one."""
    usual, given = _completed(colours), colours.light or ColourSet()
    if _luminance(Color.parse(usual.background)) > 0.4 and not colours.light:
        return usual
    ground = Color.parse(given.background) if given.background else Color.parse(usual.accent).blend(WHITE, 0.93)
    names = {"accent", "good", "bad", "voice"} - {each.name for each in fields(given) if getattr(given, each.name)}
    kept = {name: _legible(Color.parse(getattr(usual, name)), ground).hex for name in names}
    return _completed(replace(given, **kept), ground.hex)  # type: ignore[arg-type]


def _luminance(colour: Color) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: Color, other: Color) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _opposite(ground: Color) -> Color:
    return max((BLACK, WHITE), key=lambda extreme: contrast(extreme, ground))


def _legible(colour: Color, ground: Color) -> Color:
    steps = (colour.blend(_opposite(ground), tenths / 10) for tenths in range(10))
    return next((each for each in steps if contrast(each, ground) >= _LEGIBLE), _opposite(ground))


def _role_styles(name: str, palette: _Palette, map_look: str) -> RoleStyles:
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
    dark = _luminance(Color.parse(ground)) < 0.4
    theme = Theme(name, accent, foreground=text, background=ground, surface=ground, panel=ground, dark=dark)
    return RoleStyles(theme, {role: Style.parse(f"on {ground} {style}") for role, style in styles.items()})
