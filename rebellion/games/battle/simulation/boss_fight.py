"""What a fight with a boss keeps track of."""

from typing import Final

from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.geometry import WIDTH
from rebellion.games.battle.simulation.objects import Hazard
from rebellion.rules.enemies.enemy import Phase

FORMATION: Final = 4
"""The fewest of a guard who count as a formation."""


class Place:
    """Where one of the guard, or a prop, belongs. In a ring `x` is an angle, and `y` a share of the radius."""

    def __init__(self, foe: EnemyActor, x: float, y: float, solid: bool = False) -> None:
        self.foe = foe
        self.x = x
        self.y = y
        self.solid = solid


class BossFight:
    def __init__(self) -> None:
        self.phase = Phase()
        self.clock = 0
        """Steps since the phase began."""
        self.ends_at = 0.0
        """The boss's health at which the phase ends."""
        self.guard_wait = 0
        self.places: list[Place] = []
        self.props: list[Place] = []
        self.opening = 0
        """Steps for which the boss still stands open."""
        self.openings = 0
        self.spent = False
        """The boss has just made the charge or blow that leaves it open."""
        self.blow_wait = 0.0
        self.blows_made = 0
        self.mark: Hazard | None = None
        """The part of the last blow that was meant for the hero."""
        self.dodged = False
        self.braced = 0
        """Steps until the blow that is marked lands."""
        self.left = 0.0
        self.right = float(WIDTH)
        """The faces of the walls that close in."""
        self.over = False
        self.steps = 0
        self.formation_steps = 0

    @property
    def formation_share(self) -> float:
        """How much of the boss's time on the field it has had a formation with it."""
        return self.formation_steps / max(1, self.steps)
