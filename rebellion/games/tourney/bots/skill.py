"""What sets the three bots apart."""

from typing import NamedTuple


class Skill(NamedTuple):
    whim: int
    """Percent by which it misjudges the worth of a plan."""
    dither: int
    """Steps that it loses as a turn begins, and after each blow."""
    braces: int
    """Percent of its turns that it remembers to end fortified."""
    fetches: bool
    """It goes out of its way for gear, when it has nothing else to do."""
    cunning: bool
    """It arms on the way, comes from behind, and ends its turn where it is hard to get at."""


SKILLS = {
    "easy": Skill(whim=90, dither=55, braces=15, fetches=False, cunning=False),
    "normal": Skill(whim=25, dither=15, braces=90, fetches=True, cunning=False),
    "hard": Skill(whim=0, dither=0, braces=100, fetches=True, cunning=True),
}
