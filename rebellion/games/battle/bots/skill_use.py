"""When each skill is worth its stamina, as a bot judges it."""

from typing import Final, NamedTuple

from rebellion.games.battle.bots.perception import SeenObject
from rebellion.games.battle.simulation.actors import HeroActor
from rebellion.rules.party.equipment import Skill


class SkillUse(NamedTuple):
    escapes: bool
    """It is a way out of a blow that cannot be stepped away from."""
    reserve: float
    """The stamina to keep for such a blow."""
    reach: float = 0.0
    """How far ahead a target may be. With none, the target must be lined up for an ordinary attack."""
    width: float = 0.0
    """How far to the side."""


USES: Final[dict[Skill, SkillUse]] = {
    "lunge": SkillUse(True, 20.0),
    "dash": SkillUse(True, 20.0),
    "draw": SkillUse(False, 0.0),
    "whirl": SkillUse(True, 20.0, 46.0, 30.0),
    "hurl": SkillUse(False, 0.0, 140.0, 10.0),
    "juggle": SkillUse(True, 20.0, 240.0, 320.0),
    "flurry": SkillUse(True, 20.0, 200.0, 140.0),
    "rain": SkillUse(False, 0.0, 240.0, 16.0),
    "stakes": SkillUse(True, 20.0),
}


def has_opening(hero: HeroActor, target: SeenObject | None, lined_up: bool, lag: float) -> bool:
    use = USES[hero.skill]
    if target is None or not use.reach:
        return lined_up
    ahead, aside = hero.y - target.y - target.vy * lag, abs(target.x + target.vx * lag - hero.x)
    return -8 < ahead < use.reach + target.half_h and aside < use.width + target.half_w
