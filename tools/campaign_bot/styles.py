"""Three kinds of player."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    name: str
    curiosity: float
    """The share of side turnings taken before moving on."""
    wit: float
    """The share of riddles solved."""
    rests_below: float
    """The share of full health under which a bed is worth the walk."""
    enterprising: bool = False
    """Carries goods between towns, and hires a companion with money to spare."""


THOROUGH = Style("thorough", curiosity=1, wit=1, rests_below=0.9, enterprising=True)
ORDINARY = Style("ordinary", curiosity=0.7, wit=0.7, rests_below=0.8)
HURRIED = Style("hurried", curiosity=0, wit=0.5, rests_below=0.6)
STYLES = {style.name: style for style in (THOROUGH, ORDINARY, HURRIED)}
