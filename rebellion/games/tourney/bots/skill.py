"""What sets the three bots apart."""

from typing import NamedTuple


class Skill(NamedTuple):
    whim: int
    """Percent by which it misjudges the worth of a plan."""
    dither: int
    """Steps that it loses as a turn begins, and after each blow."""
    braces: int
    """Percent of its turns that it remembers to end fortified."""
    shirks: int
    """Percent of its turns in which it keeps out of the fight."""
    cunning: bool
    """It arms on the way, comes from behind, and ends its turn where it is hard to get at."""


SKILLS = {
    "easy": Skill(whim=90, dither=35, braces=85, shirks=40, cunning=False),
    "normal": Skill(whim=25, dither=15, braces=85, shirks=0, cunning=False),
    "hard": Skill(whim=0, dither=0, braces=100, shirks=0, cunning=True),
}
