"""A hero's skills and talents, in words."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass

from rebellion.engine import State
from rebellion.engine.actions import ReadySkill
from rebellion.engine.fighters import fighter_setup
from rebellion.rules.party.equipment import SKILL_WORDS, Skill
from rebellion.rules.party.talents import Moment
from rebellion.story.story import Story

_MOMENTS: Mapping[Moment, str] = {
    "attack": "you attack",
    "hit": "you land a blow",
    "critical": "you land a critical hit",
    "fell": "you beat an enemy",
    "skill": "you use your skill",
    "block": "you parry or block",
    "close_call": "you have a close call",
    "chain": "you make a chain",
    "hurt": "you are hurt",
    "still": "you stand still",
    "run": "you keep moving",
}
_EFFECTS = {
    "ricochet": "a shot flies on to another enemy",
    "seek": "a shot goes after an enemy",
    "fan": "four shots spread from you",
    "wave": "a broad stroke rolls up the field",
    "burst": "enemies nearby are hurt",
    "reflect": "shots near you fly back",
    "clear": "shots nearby are put out",
    "stun": "enemies nearby are stunned for {:g} s",
    "stamina": "you gain {} stamina",
    "heal": "you mend {}% of your health",
    "haste": "you are quicker for {:g} s",
    "might": "you hit harder for {:g} s",
    "ward": "a blow in the next {:g} s is turned aside",
}


@dataclass(frozen=True, slots=True)
class Ability:
    id: str
    name: str
    does: str
    group: str
    standing: str = ""
    action: ReadySkill | None = None


def talent(story: Story, name: str) -> Ability:
    """Where the writer has not described it, its rule is spelt out."""
    rule = story.talents[name]
    effects = ", and ".join(_EFFECTS[key].format(amount) for key, amount in asdict(rule.do).items() if amount)
    when = f"One time in {rule.every} that" if rule.every > 1 else "When"
    rest = f" It then rests for {rule.rest:g} s." * bool(rule.rest)
    does = rule.description or f"{when} {_MOMENTS[rule.when]}, {effects}.{rest}"
    return Ability(name, rule.name or name, does, "Talents")


def skill(name: Skill, in_hand: bool = False) -> Ability:
    words = SKILL_WORDS[name]
    return Ability(name, words.name, f"It lets you {words.does}.", "Skills", "in hand" * in_hand, ReadySkill(name))


def abilities(story: Story, state: State) -> list[Ability]:
    """The skill of a hero who can learn no other is left out."""
    hero = fighter_setup.fighter(story, state)
    skills = [skill(name, name == hero.skill_in_hand) for name in hero.skills if hero.style.learns]
    return [*skills, *(talent(story, name) for name in hero.talents)]
