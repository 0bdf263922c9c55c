"""Shots, hazards, pickups and events. Positions are centres, speeds are pixels a step, and timers count down."""

from typing import Literal, NamedTuple

from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.rules.enemies.enemy import ShotEffect

Side = Literal["hero", "foe", "both"]
Harm = Literal["plain", "critical", "fire", "shock", "crush"]
PickupKind = Literal["coin", "purse", "food", "haste", "might", "ward", "stamina", "item"]
HazardKind = Literal[
    "barricade", "wall", "current", "chaff", "blast", "flame", "caltrops", "smoke", "counter", "lightning", "landing",
    "blow",
    "mire",
]  # fmt: skip
EventKind = Literal[
    "swing", "throw", "shoot", "hit", "critical", "fell", "hurt", "block", "warn", "skill", "card", "stun", "blast",
    "thunder", "coin", "food", "power_up", "refuse", "heal", "wave", "say", "unmask", "yield", "lost", "steal", "order",
    "break", "cut", "ring", "swap", "talent", "chain", "close_call", "escorts",
]  # fmt: skip
Target = Literal["", "hero", "ally", "foe", "boss", "bystander", "thing"]


class Event(NamedTuple):
    """Something to show or sound. Kinds up to "refuse" are also the names of sound effects."""

    kind: EventKind
    x: float
    y: float
    amount: int = 0
    harm: Harm = "plain"
    target: Target = ""
    text: str = ""


class Hazard:
    """A patch of ground, `w` by `h` or a circle `w` across. It does nothing until `warning` has run out."""

    def __init__(self, kind: HazardKind, x: float, y: float, w: float, h: float, life: int, warning: int = 0) -> None:
        self.kind: HazardKind = kind
        self.x = x
        self.y = y
        self.w = w
        self.h = h
        self.life = life
        self.warning = warning
        self.full_warning = warning
        self.round = kind in ("chaff", "blast", "flame", "smoke", "lightning", "landing", "mire")
        self.side: Side = "foe"
        """Whose it is. It harms the other side, or everyone if "both"."""
        self.damage = 0.0
        """To the hero's side."""
        self.damage_to_foes = 0.0
        self.effect: ShotEffect = "none"
        self.vx = 0.0
        """A current's push, a cloud's drift or a wall's growth."""
        self.health = 0.0
        self.max_health = 0.0
        self.sprite = ""
        """What rushes over it as a boss's blow lands."""
        self.age = 0
        """Steps since the warning ended."""

    def covers(self, x: float, y: float, margin: float = 0.0) -> bool:
        dx, dy = x - self.x, y - self.y
        across = self.w * 0.5 + margin
        if self.round:
            return dx * dx + dy * dy < across * across
        down = self.h * 0.5 + margin
        if dy > down or -dy > down:
            return False
        return -across <= dx <= across


class Shot:
    def __init__(self, sprite: str, x: float, y: float, vx: float, vy: float, damage: float, life: int) -> None:
        self.sprite = sprite
        self.x = x
        self.y = y
        self.vx = vx
        self.vy = vy
        self.damage = damage
        self.life = life
        self.radius = 2.0
        self.harm: Harm = "plain"
        self.effect: ShotEffect = "none"
        self.pierce = 0
        self.heavy = False
        """A skill's shot, which goes through shields."""
        self.careful = False
        """A shot that the hero did not aim, which passes by those who should not be hit."""
        self.breakable = False
        self.landing: Hazard | None = None
        """Set for a lobbed shot, which flies over everyone's head to this mark."""
        self.struck: list[int] = []


class Orbit:
    """A place in a moving formation: an ellipse about (x, y), and the sine and cosine of where on it the foe began."""

    def __init__(self, foe: EnemyActor, x: float, y: float, sin: float, cos: float, across: float, down: float) -> None:
        self.foe = foe
        self.x = x
        self.y = y
        self.sin = sin
        self.cos = cos
        self.across = across
        self.down = down


class Pickup:
    def __init__(self, kind: PickupKind, x: float, y: float, amount: int = 0, item: str = "") -> None:
        self.kind: PickupKind = kind
        self.sprite = "item_sack" if item else f"pickup_{kind}"
        self.x = x
        self.y = y
        self.amount = amount
        self.item = item
        self.life = 660
