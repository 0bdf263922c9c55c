"""The multipliers that an encounter's twists and the difficulty come to."""

from collections.abc import Mapping
from typing import Final

from rebellion.games.battle.simulation.geometry import clamp, steps
from rebellion.rules.battle.battle_setup import BattleSetup
from rebellion.rules.battle.damage import force_against
from rebellion.rules.enemies.encounter import Encounter

# How often the enemy attacks, how fast it and its shots move, how many degrees its aim strays, and how strong and
# frequent the perils are.
DIFFICULTIES: Final = {"easy": (0.6, 0.82, 16.0, 0.7), "normal": (1.0, 1.0, 9.0, 1.0), "hard": (1.3, 1.15, 4.0, 1.1)}


class Modifiers:
    def __init__(self, setup: BattleSetup) -> None:
        encounter = setup.encounter
        self.twists = [twist for name, twist in encounter.twists.items() if name in setup.twists]
        pace, speed, aim_error, perils = DIFFICULTIES[setup.difficulty]
        self.speed = speed
        self.aim_error = aim_error
        self.pace = pace * encounter.pace
        self.force = force_against(setup.hero, encounter)
        if setup.difficulty == "easy":
            self.force *= setup.rules.easy_force
        self.toughness = float(encounter.tuning.toughness)
        self.perils = perils
        for twist in self.twists:
            self.pace = clamp(self.pace * twist.pace, 0.1, 6.0)
            self.perils = clamp(self.perils * twist.perils, 0.1, 3.0)
            self.force *= twist.force
            self.toughness *= twist.toughness
        self.foresight = max([steps(twist.foresight) for twist in self.twists], default=0)
        self.surprise = max([steps(twist.surprise) for twist in self.twists], default=0)
        self.reveal = any(twist.reveal for twist in self.twists)
        self.aside = any(twist.aside for twist in self.twists)

    def companies(self, encounter: Encounter) -> list[dict[str, int]]:
        """Each wave, as the twists leave it."""
        companies = [self.thinned(wave.enemies) for wave in encounter.waves]
        if not encounter.boss and (last := self.swelled(companies[-1] if companies else {})):
            companies[-1:] = [last]
        return companies

    def thinned(self, company: Mapping[str, int]) -> dict[str, int]:
        left = {kind: count - sum(twist.fewer.get(kind, 0) for twist in self.twists) for kind, count in company.items()}
        return {kind: count for kind, count in left.items() if count > 0}

    def swelled(self, company: Mapping[str, int]) -> dict[str, int]:
        """Newcomers take the back row."""
        joined: dict[str, int] = {}
        for part in [*(twist.more for twist in self.twists), company]:
            for kind, count in part.items():
                joined[kind] = joined.get(kind, 0) + count
        return joined
