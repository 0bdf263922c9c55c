"""The colours of a story's screens in the dark and the light theme. What the writer left out is made to suit."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace

from rebellion.story.about import Colours, ColourSet

_LEGIBLE = 4.5
"""The contrast that WCAG asks of text."""
_BLACK, _WHITE = "#000000", "#ffffff"


@dataclass(frozen=True, kw_only=True)
class Palette:
    """Each is `#rrggbb`."""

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

    @property
    def is_dark(self) -> bool:
        return _luminance(self.background) < 0.4


_BUILT_IN = {
    "dark": Palette(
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
    "light": Palette(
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


def palettes_for(colours: Colours) -> Mapping[str, Palette]:
    return _BUILT_IN if colours == Colours() else {"dark": _completed(colours), "light": _lightened(colours)}


def _completed(given: ColourSet, background: str = "#14161a") -> Palette:
    ground = given.background or background
    text = given.text or legible(mixed(ground, _opposite(ground), 0.88), ground)
    accent = given.accent or legible("#6cb4e8", ground)
    voice = given.voice or accent
    return Palette(
        background=ground,
        text=text,
        faint=given.faint or legible(mixed(text, ground, 0.4), ground),
        rule=given.rule or mixed(accent, ground, 0.6),
        accent=accent,
        good=given.good or legible("#5cc48c", ground),
        bad=given.bad or legible("#f26a5c", ground),
        voice=voice,
        own=legible(mixed(text, voice, 0.6), ground),
        key=accent,
    )


def _lightened(colours: Colours) -> Palette:
    """The player has asked for a light screen, so a dark story's colours are darkened to stand on one."""
    usual, given = _completed(colours), colours.light or ColourSet()
    if not usual.is_dark and not colours.light:
        return usual
    ground = given.background or mixed(usual.accent, _WHITE, 0.93)
    names = {"accent", "good", "bad", "voice"} - {each.name for each in fields(given) if getattr(given, each.name)}
    kept = {name: legible(getattr(usual, name), ground) for name in names}
    return _completed(replace(given, **kept), ground)  # type: ignore[arg-type]


def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(int(start + (end - start) * share) for start, end in pairs).hex()


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def legible(colour: str, ground: str) -> str:
    """The colour, or the nearest to it that can be read on that ground."""
    steps = (mixed(colour, _opposite(ground), tenths / 10) for tenths in range(10))
    return next((each for each in steps if contrast(each, ground) >= _LEGIBLE), _opposite(ground))


def _luminance(colour: str) -> float:
    shares = (channel / 255 for channel in bytes.fromhex(colour[1:]))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _opposite(ground: str) -> str:
    return max((_BLACK, _WHITE), key=lambda extreme: contrast(extreme, ground))
