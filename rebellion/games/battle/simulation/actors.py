"""The hero, companions and enemies. Positions are centres, speeds are pixels a step, and timers count down."""

from math import sqrt
from typing import Final, Literal

from rebellion.games.battle.simulation.geometry import MIDDLE, STEPS_A_SECOND, WIDTH, steps
from rebellion.rules.battle import damage
from rebellion.rules.battle.battle_setup import Fighter
from rebellion.rules.enemies.enemy import Attack, Dive, Enemy, Role
from rebellion.rules.party.equipment import Companion, Mind, Skill
from rebellion.rules.party.hiring import Ranks

State = Literal[
    "formed", "entering", "warning", "diving", "returning", "roaming", "crossing", "yielded", "leaving", "boss",
    "led",
]  # fmt: skip
"""One who is led is steered by the fight's objective."""

FULL_STAMINA: Final = 100.0
SKILL_COST: Final = 30.0
DRAW_STEPS: Final = 26
HERO_RADIUS: Final = 3.5
MERCY_STEPS: Final = 50
RIGHT_EDGE: Final = float(WIDTH)


class Actor:
    # What each step reads has a slot, since Python is slow to look among more than 30 attributes.
    __slots__ = ("__dict__", "radius", "snared", "stunned", "vx", "vy", "x", "y")

    def __init__(self, sprite: str, x: float, y: float, health: float, radius: float) -> None:
        self.sprite = sprite
        self.x = x
        self.y = y
        self.vx = 0.0
        self.vy = 0.0
        self.health = health
        self.max_health = health
        self.radius = radius
        self.stunned = 0
        self.snared = 0
        self.hit_at = -999
        """The step on which it was last hit."""
        self.attacked_at = -999

    def walk_to(self, x: float, y: float, speed: float) -> bool:
        """Head for a spot, and say whether this step arrives."""
        dx, dy = x - self.x, y - self.y
        span = sqrt(dx * dx + dy * dy)
        if span <= speed:
            self.vx, self.vy = dx, dy
            return True
        self.vx, self.vy = dx * speed / span, dy * speed / span
        return False


class EnemyActor(Actor):
    """Anyone from the encounter's list, bystanders included."""

    __slots__ = (
        "apart", "attack", "attacks", "clock", "gone", "mends", "reload", "role", "slot_x", "slot_y", "speed", "state"
    )  # fmt: skip

    def __init__(self, serial: int, kind: str, enemy: Enemy, toughness: float) -> None:
        super().__init__(enemy.sprite or kind, 0.0, 0.0, enemy.health * toughness, enemy.size / 2 - 1)
        self.serial = serial
        self.kind = kind
        self.enemy = enemy
        self.name = enemy.name or kind.replace("_", " ").capitalize()
        self.role: Role = enemy.role
        self.dive: Dive = enemy.dive
        self.speed = float(enemy.speed)
        self.state: State = "entering"
        self.warning = 0
        """Steps until its dive, charge or shot."""
        self.shield = enemy.shield
        self.disguised = bool(enemy.unmasked)
        self.tell = False
        """True for the moments when a disguise slips."""
        self.carrying = 0
        """Stolen coins."""
        self.gone = False
        self.clock = 0
        """Steps in its present state; negative while it waits off the field."""
        self.patience = 0
        """Steps until it stops what it is doing: hiding, resting or leaping."""
        self.rest = 0
        self.held = 0
        """A bystander is in a boss's grip or frozen before a wolf."""
        self.slot_x = MIDDLE
        self.slot_y = 0.0
        self.goal_x = 0.0
        self.goal_y = 0.0
        self.flank = 1.0
        self.leader: EnemyActor | None = None
        self.wing = 0.0
        """How far to the side of its leader an escort flies."""
        self.escorts = 0
        self.prey: EnemyActor | None = None
        self.attacks: tuple[Attack, ...] = enemy.attacks
        self.attack: Attack | None = None
        """What it is winding up or loosing."""
        self.aim_x = 0.0
        self.aim_y = 0.0
        self.attacks_made = 0
        self.repeats = 0
        self.reload = 0.0
        self.spare = False
        self.exposure = 1.0
        """Multiplies the damage that it takes: nothing while a boss is shielded, and more in an opening."""
        self.wanted = False
        """The fight marks it as the thing to hit now."""
        self.label = ""
        self.known = False
        """Its label is a name that the story gave it."""
        self.seat: tuple[float, float] | None = None
        """Where it sits down, in place of going home."""
        self.mends = float(enemy.mends)
        self.apart = False
        """It belongs to no wave."""
        self.aloof = False
        """Under the ground, in the air or far ahead: it can neither hit nor be hit."""
        self.guarding = False
        self.split_off = False

    @property
    def at_ease(self) -> bool:
        return self.state == "formed" and self.attack is None and not self.stunned and not self.snared

    @property
    def hostile(self) -> bool:
        """Whether it still has to be beaten."""
        if self.role == "bystander" or self.state == "yielded":
            return False
        return self.carrying > 0 if self.state == "leaving" else True

    @property
    def in_reach(self) -> bool:
        """Whether a blow can land on it. One who has just knelt is safe from what is already in the air."""
        if self.gone or self.aloof or self.y < 4.0 or self.x < 0.0 or self.x > RIGHT_EDGE:
            return False
        if self.state == "leaving":
            return self.carrying > 0
        return self.state != "yielded" or self.clock > MERCY_STEPS

    @property
    def fair_game(self) -> bool:
        """Whether companions and cards go for it."""
        if self.disguised or self.spare or self.exposure <= 0.0:
            return False
        return self.hostile and self.in_reach

    @property
    def shield_up(self) -> bool:
        if self.guarding:
            return not self.stunned
        return self.shield > 0 and not self.warning and not (self.stunned or self.snared) and self.state != "returning"

    def begin(self, state: State) -> None:
        self.state = state
        self.aloof = self.guarding = False
        self.clock = 0


class HeroActor(Actor):
    def __init__(self, fighter: Fighter) -> None:
        super().__init__(fighter.style.sprite, MIDDLE, 212.0, float(fighter.max_health), HERO_RADIUS)
        self.health = float(fighter.health)
        self.name = fighter.name
        self.weapon = fighter.weapon
        self.skill: Skill = fighter.skill_in_hand
        self.reach = float(fighter.weapon.reach)
        self.blow = damage.dealt(fighter)
        self.share_taken = damage.share_taken(fighter.attributes)
        self.speed = damage.pixels_a_second(fighter.attributes) / STEPS_A_SECOND
        self.attack_steps = STEPS_A_SECOND / damage.attacks_a_second(fighter)
        self.power = self.blow * fighter.weapon.count * damage.attacks_a_second(fighter)
        """A second's damage, by which skills, cards and companions keep up with the hero."""
        self.critical_chance = damage.critical_chance(fighter)
        self.scatter = damage.scatter(fighter.attributes)
        self.stamina = FULL_STAMINA / 2
        self.stamina_rate = damage.stamina_a_second(fighter.level) / STEPS_A_SECOND
        self.shield_steps = steps(fighter.style.shield)
        self.shield_down = 0
        self.reload = 0.0
        self.skill_rest = 0
        self.safe = 0
        """The spell after a hit in which nothing else can land."""
        self.parry = 0
        self.dash = 0
        self.draw = 0
        self.rush_x = 0.0
        self.rush_y = 0.0
        self.pulled = 0
        self.haste = 0
        self.might = 0
        self.ward = 0
        self.loaves = 0
        self.wounds = 0.0
        """All damage that has landed, whether or not it cost health."""

    @property
    def shield_up(self) -> bool:
        return self.shield_steps > 0 and not self.shield_down and not self.stunned

    @property
    def charge(self) -> float:
        """How far the bow is drawn, from 0 to 1."""
        return 1 - self.draw / DRAW_STEPS if self.draw else 0.0


class CompanionActor(Actor):
    """A companion. Their health and blows are shares of the hero's, so a hireling is worth the same in any region."""

    def __init__(self, companion: Companion, ranks: Ranks | None, hero: HeroActor, place: int) -> None:
        self.hired = ranks is not None
        ranks = ranks or Ranks(companion.health, companion.speed, companion.strength, companion.defence)
        self.post = (place // 2 + 1) * (22.0 if place % 2 else -22.0)
        health = hero.max_health * (0.4 + 0.12 * ranks.health)
        super().__init__(companion.sprite, hero.x + self.post, hero.y, health, 6.0)
        self.name = companion.name
        self.mind: Mind = companion.mind
        self.shot = companion.shot
        self.speed = 0.9 + 0.13 * ranks.speed
        self.attack_steps = 70 - 3 * ranks.speed
        self.blow = hero.power * (0.1 + 0.03 * ranks.strength)
        self.share_taken = hero.share_taken * 10 / (7 + ranks.defence)
        self.reload = 0
        self.safe = 0
        self.stay = -1
        """Steps until one who answered a call goes home."""
        self.quarry: EnemyActor | None = None
