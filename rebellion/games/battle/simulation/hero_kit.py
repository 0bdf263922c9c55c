"""The state of the hero's skills and talents, and of the feats that a fight rewards."""

from typing import Final

from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.objects import Shot
from rebellion.rules.battle.battle_setup import BattleSetup
from rebellion.rules.party.talents import Moment, Talent

MOST_MENDED: Final = 25


class Seeker(Shot):
    """A shot that turns after its quarry."""

    def __init__(self, sprite: str, x: float, y: float, vx: float, vy: float, damage: float) -> None:
        super().__init__(sprite, x, y, vx, vy, damage, 80)
        self.careful = True
        self.quarry: EnemyActor | None = None


class Hurled(Shot):
    def __init__(self, x: float, y: float, damage: float, life: int) -> None:
        super().__init__("shot_hurled", x, y, 0.0, 0.0, damage, life)
        self.returning = False


class Patch:
    """Where a skill is at work away from the hero."""

    def __init__(self, x: float, y: float, life: int, strength: int = 0) -> None:
        self.x = x
        self.y = y
        self.life = life
        self.strength = strength
        """How many more blows it can stop."""


class HeldTalent:
    def __init__(self, name: str, talent: Talent) -> None:
        self.name = talent.name or name.replace("_", " ").capitalize()
        self.talent = talent
        self.moments = 0
        self.ready_at = 0
        self.named_at = -999


class Kit:
    def __init__(self, setup: BattleSetup) -> None:
        self.skills = setup.hero.skills
        self.talents: dict[Moment, list[HeldTalent]] = {}
        if setup.encounter.contest is None:
            for name, talent in setup.hero.talents.items():
                self.talents.setdefault(talent.when, []).append(HeldTalent(name, talent))
        self.moments: list[tuple[Moment, float, float]] = []
        """Those of this step that no event tells of."""
        self.named_at = -999
        """When any talent was last named."""
        self.stood = 0
        self.ran = 0
        self.mending_left = MOST_MENDED
        self.seekers: list[Seeker] = []
        self.whirl = 0
        self.hurled: Hurled | None = None
        self.juggle = 0
        self.juggled: list[float] = []
        """Each blade's place in the ring, in degrees."""
        self.rains: list[Patch] = []
        self.stakes: Patch | None = None

    def note(self, moment: Moment, x: float, y: float) -> None:
        if moment in self.talents:
            self.moments.append((moment, x, y))


class Feats:
    def __init__(self, setup: BattleSetup, harmless: bool) -> None:
        self.beaten = 0
        self.chain = 0
        self.chain_ends = 0
        """The step on which the chain lapses."""
        self.best_chain = 0
        self.chains = 0
        """How many times a chain has been paid for."""
        self.close_calls = 0
        self.next_close_call = 0
        self.escorted_leaders = 0
        self.stripped: list[int] = []
        """The serials of leaders who have lost an escort."""
        self.hits_taken = 0
        self.purse = 0 if harmless else int(setup.encounter.loot * setup.rules.prize_share + 0.5)
        """The part of the encounter's loot that only feats can earn."""
        self.prizes = 0
        """How much of the purse has been paid."""

    @property
    def tally(self) -> dict[str, int]:
        figures = {
            "Best chain": self.best_chain if self.best_chain > 1 else 0,
            "Close calls": self.close_calls,
            "Leaders after escorts": self.escorted_leaders,
        }
        return {label: count for label, count in figures.items() if count}
