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
    sides: Mapping[str, str] = field(default_factory=dict)
    """The word that it would have a variable hold, where its aim gives it a view of a decision."""
    keeps: tuple[str, ...] = ()
    """Items that it claims for itself when they are shared out."""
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
    # The recruiter serves the host: it feeds it, shields the roll and the sworn, and turns out the host's enemies.
    wants={**_ALLIES, "signers": 8, "guessed": -20, "gunnora_kept": -3, "piers_steward": -3},
    sides={
        "flock_to": "host",
        "told_jolland": "wool",
        "told_toll": "kin",
        "last_barge": "corn",
        "tf_told_thief": "truth",
        "fair_blame": "pinch",
        "sa_war_plan": "boats",
        "great_tally": "hamon",
        "eb_told_alis": "innocent",
        "jolland_got": "sim",
    },
    scenes=("end_alone",),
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
    # It serves home, gives Jolland no trouble, keeps its own name to itself, and lets the end come.
    wants={"stake": 8, "early": 8, "guessed": -20, "gave_name": -3, "ch_named_aloud": -3},
    sides={"told_jolland": "truth", "told_toll": "strangers", "flock_to": "host", "jolland_got": "list"},
    keeps=("saltry_tally",),
    days_kept=3,
)
KIND = Style(
    name="kind",
    curiosity=0.6,
    wit=1,
    rests_below=0.7,
    wants={**_ALLIES, **_GUESS, "warned": 8, "signed_knowing": -8, "freed_*": 16, "forged_*": -5},
    # It spares whoever is in front of it, children first, and at the last would have no one hanged or owned.
    sides={
        "flock_to": "village",
        "told_jolland": "prayers",
        "last_barge": "sick",
        "fair_blame": "players",
        "sa_war_plan": "gate",
        "great_tally": "idony",
        "eb_told_alis": "free",
        "jolland_got": "list",
    },
    scenes=(*PEACEFUL_SCENES, "end_fire"),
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
    # Jolland's paper is in the camp, and there is no time to come back for it after crossing.
    wants={"proof": 6, "guessed": -20, "sa_notes": 60, "sa_ledger": 30},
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
