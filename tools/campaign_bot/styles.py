"""Kinds of player, and what each is after."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class Style:
    name: str
    curiosity: float
    """The share of side turnings taken for their own sake."""
    wit: float
    """The share of riddles solved."""
    rests_below: float
    """The share of full health under which a bed is worth its price."""
    wants: Mapping[str, float] = field(default_factory=dict)
    """What a point in a variable is worth. A name may hold `*`. An errand done out of curiosity is worth about 2."""
    scenes: tuple[str, ...] = ()
    """Scenes to work towards, by meeting the conditions on the way to them."""
    days_kept: int = 0
    """Days left unspent in a region, besides the one that settles its matter. Below 0, that one is spent too."""
    gear_first: bool = True
    """Buys a weapon or armour as soon as it can, and not only with what is left on moving on."""
    enterprising: bool = False
    """Carries goods between towns, and hires a companion with money to spare."""


PEACEFUL_SCENES = ("hf_proved", "es_parley", "sa_shown")
_ALLIES = {"trust_*": 1.5, "with_*": 3, "proof": 3, "lammas_told": 3}
_GUESS = {"clue_*": 6, "guessed": 20, "guessed_king": 2}

THOROUGH = Style(
    name="thorough",
    curiosity=1,
    wit=1,
    rests_below=0.8,
    wants={**_ALLIES, "signers": 8, "guessed": -20},
    enterprising=True,
)
ORDINARY = Style(
    name="ordinary",
    curiosity=0.7,
    wit=0.7,
    rests_below=0.7,
    wants={**_ALLIES, "signers": 3, "freed_*": 5, "stake": 3.1, "guessed": -20},
)
HURRIED = Style(
    name="hurried",
    curiosity=0,
    wit=0.5,
    rests_below=0.6,
    wants={"stake": 8, "early": 8, "guessed": -20},
    days_kept=3,
)
KIND = Style(
    name="kind",
    curiosity=0.6,
    wit=1,
    rests_below=0.7,
    wants={**_ALLIES, **_GUESS, "warned": 8, "signed_knowing": -8, "freed_*": 16, "forged_*": -5},
    scenes=PEACEFUL_SCENES,
    gear_first=False,
)
FORGER = Style(
    name="forger",
    curiosity=0.6,
    wit=1,
    rests_below=0.7,
    wants={**_GUESS, "signed_*": 4, "struck_*": 8, "warned": -8, "forged_*": 8, "trust_*": -1},
)
PEACEMAKER = Style(
    name="peacemaker",
    curiosity=0,
    wit=1,
    rests_below=0.7,
    wants={"proof": 6, "guessed": -20},
    scenes=PEACEFUL_SCENES,
)
DAWDLER = Style(
    name="dawdler",
    curiosity=1,
    wit=0.7,
    rests_below=0.7,
    wants={"late": 0, "guessed": -20},
    days_kept=-1,
)
STYLES = {style.name: style for style in (THOROUGH, ORDINARY, HURRIED, KIND, FORGER, PEACEMAKER, DAWDLER)}
