"""The colours and ornament of the border, panel and notices, worked out from a story's frame."""

from typing import NamedTuple

from rebellion.graphics import colours
from rebellion.graphics.colours import blend
from rebellion.graphics.sprite import Colour, brightness
from rebellion.rules.frame import FrameStyle, Ornament
from rebellion.rules.hex_colours import hex_colour


class Theme(NamedTuple):
    ornament: Ornament = "manuscript"
    paper: Colour = colours.VELLUM
    shade: Colour = colours.OLD_VELLUM
    """Behind what is empty or not ready."""
    bright: Colour = colours.WHITE
    """Behind what is ready."""
    surround: Colour = colours.OAK
    """Where the page does not fill the window."""
    ink: Colour = colours.INK
    heading: Colour = colours.MADDER
    name: Colour = colours.DEEP_LAPIS
    label: Colour = colours.OAK
    detail: Colour = colours.WOOD
    muted: Colour = colours.SLATE
    disabled: Colour = colours.STONE
    accent: Colour = colours.LAPIS
    second_accent: Colour = colours.VERMILION
    on_accent: Colour = colours.WHITE
    trim: Colour = colours.OLD_GOLD
    button: Colour = colours.GOLD
    on_button: Colour = colours.INK

    @property
    def illuminated(self) -> bool:
        return self.ornament == "manuscript"


_PAPER_AND_ACCENT: dict[Ornament, tuple[Colour, Colour]] = {
    "manuscript": (colours.VELLUM, colours.LAPIS),
    "plain": ((0xEE, 0xEE, 0xEC), (0x44, 0x4C, 0x58)),
    "modern": ((0x10, 0x16, 0x20), (0x38, 0xC8, 0xE0)),
}
_LEAST_CONTRAST = 0.3


def theme_of(frame: FrameStyle) -> Theme:
    if frame == FrameStyle():
        return Theme()
    paper, accent = _PAPER_AND_ACCENT[frame.style]
    paper = hex_colour(frame.paper) or paper
    ink = hex_colour(frame.ink) or _legible_on(paper)
    accent = hex_colour(frame.accent) or (accent if _stands_out(accent, paper) else blend(ink, accent, 90))
    heading = accent if _stands_out(accent, paper) else ink
    theme = Theme(
        ornament=frame.style,
        paper=paper,
        shade=blend(paper, ink, 50),
        bright=blend(paper, accent, 40),
        surround=blend(paper, (0, 0, 0), 170),
        ink=ink,
        heading=heading,
        name=blend(ink, heading, 110),
        label=blend(ink, paper, 30),
        detail=blend(ink, paper, 70),
        muted=blend(ink, paper, 80),
        disabled=blend(ink, paper, 130),
        accent=accent,
        on_accent=_legible_on(accent),
    )
    if theme.illuminated:
        return theme
    return theme._replace(second_accent=accent, trim=accent, button=theme.shade, on_button=ink)


def _lightness(colour: Colour) -> float:
    return brightness(colour) / brightness((255, 255, 255))


def _legible_on(paper: Colour) -> Colour:
    return (0x14, 0x16, 0x1A) if _lightness(paper) > 0.5 else (0xF0, 0xF4, 0xF8)


def _stands_out(colour: Colour, paper: Colour) -> bool:
    return abs(_lightness(colour) - _lightness(paper)) >= _LEAST_CONTRAST
