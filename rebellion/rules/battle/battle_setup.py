"""What the story hands to a battle, and what it gets back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from rebellion.rules.attributes import Attributes
from rebellion.rules.battle.battle_options import Difficulty
from rebellion.rules.battle.battle_rules import BattleRules
from rebellion.rules.battle.orders import Orders
from rebellion.rules.battle.scenery import BUILT_IN_SCENERY, Scenery
from rebellion.rules.battle.score_terms import ScoreTerms
from rebellion.rules.enemies.encounter import Encounter, Enemy
from rebellion.rules.enemies.member import Member
from rebellion.rules.game_setup import Bounds, GameKind
from rebellion.rules.party.equipment import Companion, Skill, Style, Tactic, Weapon
from rebellion.rules.party.hiring import Ranks
from rebellion.rules.party.talents import Talent

Verdict = Literal["win", "flee", "lose"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Fighter:
    id: str = ""
    name: str
    style: Style
    health: int
    max_health: int
    attributes: Attributes
    """With the bonuses of worn gear."""
    level: int
    weapon: Weapon
    weapon_name: str
    tactics: Mapping[str, Tactic] = field(default_factory=dict)
    """By the card's name, in the order of their keys."""
    talents: Mapping[str, Talent] = field(default_factory=dict)
    """By id, in the order in which they were picked."""
    skill: Skill | None = None
    """The skill in hand as a fight begins, if it has been learnt; otherwise the style's."""

    @property
    def skills(self) -> tuple[Skill, ...]:
        return self.style.skills_at(self.level)

    @property
    def skill_in_hand(self) -> Skill:
        return self.skill if self.skill and self.skill in self.skills else self.style.skill


@dataclass(frozen=True, slots=True)
class Ally:
    companion: Companion
    ranks: Ranks | None = None
    """Set for the hireling, whose ranks the player chose."""


@dataclass(frozen=True, slots=True, kw_only=True)
class BattleSetup:
    KIND: ClassVar[GameKind] = GameKind(
        name="battle",
        title="Battle",
        picture="splash_battle",
        noun="fight",
        bot_is_playing="A bot is fighting for you.",
        bot_played="A bot fights in your place.",
    )

    encounter_id: str
    encounter: Encounter
    enemies: Mapping[str, Enemy]
    companions: Mapping[str, Companion]
    hero: Fighter
    allies: tuple[Ally, ...] = ()
    twists: tuple[str, ...] = ()
    names: Mapping[str, tuple[Member, ...]] = field(default_factory=dict)
    """Who the story says is among each kind of enemy."""
    can_flee: bool = False
    can_lose: bool = False
    """The story goes on after a defeat."""
    seed: int = 0
    difficulty: Difficulty = "normal"
    invulnerable: bool = False
    scenery: Scenery | None = None
    """The story's own, if the encounter names one."""
    money: str = "coins"
    orders: Orders | None = None
    """Set when a bot fights in the player's place."""
    score: ScoreTerms | None = None
    """Set in the arcade."""
    rules: BattleRules = field(default_factory=BattleRules)

    @property
    def bounds(self) -> Bounds:
        verdicts = ("win", "flee", "lose") if self.can_flee else ("win", "lose")
        return Bounds(verdicts, {name: outcome.max for name, outcome in self.encounter.outcomes.items()})

    @property
    def shown_scenery(self) -> Scenery:
        return self.scenery or BUILT_IN_SCENERY.get(self.encounter.scenery) or Scenery()

    @property
    def money_label(self) -> str:
        return self.money[:1].upper() + self.money[1:]


@dataclass(frozen=True, slots=True, kw_only=True)
class BattleResult:
    verdict: Verdict
    health: int
    gold: int = 0
    spoils: Mapping[str, int] = field(default_factory=dict)
    outcomes: Mapping[str, int] = field(default_factory=dict)
    hireling_fell: bool = False
    tally: Mapping[str, int] = field(default_factory=dict)
    """Figures for the summary alone, by label: {"Enemies felled": 12, "Food eaten": 1}."""
