"""What every shape of fight has in common. On its own, an Objective is clearing the waves."""

from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.enemies import formation
from rebellion.games.battle.simulation.field import Field


class Zone:
    """A box that moves in a straight line."""

    def __init__(self, x: float, y: float, half_w: float, half_h: float, vx: float = 0.0, vy: float = 0.0) -> None:
        self.x = x
        self.y = y
        self.half_w = half_w
        self.half_h = half_h
        self.vx = vx
        self.vy = vy
        self.starts = 0.0
        """Steps until it is dangerous, and until it is safe again."""
        self.ends = 999.0

    def covers(self, x: float, y: float) -> bool:
        return -self.half_h < y - self.y < self.half_h and abs(x - self.x) < self.half_w


class Aim:
    """The present objective as a bot needs it. A player can see all of it."""

    def __init__(self, near: Zone | None, first: list[EnemyActor], avoid: list[Zone]) -> None:
        self.near = near
        """Where to stay."""
        self.first = first
        """Whom to strike before all others."""
        self.avoid = avoid


class Objective:
    def __init__(self) -> None:
        self.met = False
        self.failed = False
        self.missed = False
        """It would have failed, but for a hero who is invulnerable."""
        self.pending = False
        """Beating the last wave does not win the fight yet."""
        self.brings_waves = False

    def step(self, field: Field) -> None:
        """Runs after the hero has moved, and before the enemies do."""

    def aim(self, field: Field) -> Aim:
        return Aim(None, [], [])

    def fail(self, field: Field, vital: bool) -> None:
        # A player who has asked not to be hurt has asked not to be stopped.
        self.missed = vital
        self.failed = vital and not field.setup.invulnerable


def principal(field: Field, kind: str, x: float, y: float) -> EnemyActor:
    """A quarry, rival or captor, who stands apart from the waves and is steered by the objective."""
    foe = formation.recruit(field, kind)
    foe.begin("led")
    foe.apart, foe.disguised = True, False
    foe.role = "leader" if foe.role == "leader" else "fighter"
    foe.x, foe.y = x, y
    if foe.name == kind:
        foe.name = kind.replace("_", " ").capitalize()
    return foe


def beaten(foe: EnemyActor) -> bool:
    return foe.gone or foe.state != "led"


def escape(field: Field, foe: EnemyActor) -> None:
    foe.begin("leaving")
    foe.attack, foe.warning, foe.stunned = None, 0, 0
    field.count("escaped", foe.kind)
