"""The whole state of a battle. The other modules are functions that move it on; renderers and bots only read it."""

from random import Random
from typing import Final

from rebellion.games.battle.simulation.actors import CompanionActor, EnemyActor, HeroActor
from rebellion.games.battle.simulation.boss_fight import BossFight
from rebellion.games.battle.simulation.geometry import steps
from rebellion.games.battle.simulation.hero_kit import Feats, Kit
from rebellion.games.battle.simulation.modifiers import Modifiers
from rebellion.games.battle.simulation.obedience import Obedience
from rebellion.games.battle.simulation.objects import Event, EventKind, Harm, Hazard, Orbit, Pickup, Shot, Target
from rebellion.rules.battle.battle_setup import BattleSetup
from rebellion.rules.enemies.enemy import Peril

MOST_SHOTS: Final = 160
MOST_HAZARDS: Final = 48
MOST_ALLIES: Final = 6
LONGEST_FIGHT: Final = 600


class Field:
    def __init__(self, setup: BattleSetup) -> None:
        encounter = setup.encounter
        self.setup = setup
        self.modifiers = Modifiers(setup)
        self.obedience = Obedience(setup)
        # Python promises the same `random()` from the same seed in every version, but not its other methods.
        self._random = Random(setup.seed).random
        self.steps = 0
        self.time_limit = steps(encounter.contest.seconds if encounter.contest else LONGEST_FIGHT)
        self.harmless = encounter.harmless
        self.events: list[Event] = []
        """What happened in the last step."""

        self.hero = HeroActor(setup.hero)
        self.kit = Kit(setup)
        self.feats = Feats(setup, self.harmless)
        self.allies: list[CompanionActor] = []
        self.rallied = False
        """Companions have been called to the hero's side."""
        self.cards = [] if self.harmless else list(setup.hero.tactics.items())
        self.foes: list[EnemyActor] = []
        self.astir: list[EnemyActor] = []
        """The few who may be diving, as the enemies' last move left them."""
        self.widest = 0.0
        """No enemy has a larger radius, so whatever is further off can be passed over unmeasured."""
        self.any_gone = False
        self.boss: EnemyActor | None = None
        self.hero_shots: list[Shot] = []
        self.foe_shots: list[Shot] = []
        self.breakables_loosed = False
        """Until one is, the hero's shots need not look for them."""
        self.pickups: list[Pickup] = []
        self.hazards: list[Hazard] = []

        self.weather = encounter.weather
        self.footing = 0.8 if encounter.weather == "snow" else 1.0
        self.drift = 0.0
        """The flood's sideways push."""
        self.perils: list[Peril] = []
        self.peril_waits: list[int] = []

        self.companies = self.modifiers.companies(encounter)
        self.wave = 0
        self.waves = len(self.companies) + (1 if encounter.boss else 0)
        self.endless = False
        """The waves come round again and again."""
        self.figure = "rows"
        self.orbits: list[Orbit] = []
        self.drummers: list[EnemyActor] = []
        self.mustered = 0
        """How many the last wave brought."""
        self.straggling = 0
        self.phase = 0
        self.reserves: list[str] = []
        self.serials = 0
        self.standing = 0
        """How many, the boss aside, are still to be beaten on the field."""
        self.wild = False
        self.sway = 0.0
        self.pressure = 1.0
        self.dive_wait = 0.0
        self.lull = 0
        self.boss_fight = BossFight()
        self.names_given: dict[str, int] = {}

        self.gold = 0
        self.spoils: dict[str, int] = {}
        self.gold_to_drop = encounter.loot - self.feats.purse
        self.spoils_to_drop = [item for item, count in encounter.spoils.items() for _ in range(count)]
        self.drops_to_come = 1
        self.counts: dict[tuple[str, str], int] = {}
        """By what happened and to which kind of enemy."""
        self.felled = 0
        self.meals = 0
        self.hireling_fell = False

    def roll(self) -> float:
        return self._random()

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._random()

    def pick(self, count: int) -> int:
        return int(self.roll() * count)

    def tell(
        self,
        kind: EventKind,
        x: float,
        y: float,
        amount: float = 0.0,
        harm: Harm = "plain",
        target: Target = "",
        text: str = "",
    ) -> None:
        whole = int(amount + 0.5) if amount > 1.0 else 1 if amount else 0
        self.events.append(Event(kind, x, y, whole, harm, target, text))

    def remove(self, foe: EnemyActor) -> None:
        """It stays in the list until the end of the step."""
        foe.gone = self.any_gone = True

    def count(self, what: str, kind: str = "") -> None:
        self.counts[what, kind] = self.counts.get((what, kind), 0) + 1

    def lay(self, hazard: Hazard) -> Hazard:
        if len(self.hazards) < MOST_HAZARDS:
            self.hazards.append(hazard)
        return hazard

    @property
    def outcomes(self) -> dict[str, int]:
        """The encounter's outcomes as they stand."""
        standing = {}
        for name, outcome in self.setup.encounter.outcomes.items():
            total = 0
            for (what, kind), count in self.counts.items():
                if what == outcome.counts and (not outcome.of or not kind or kind in outcome.of):
                    total += count
            standing[name] = min(outcome.max, total // outcome.per)
        return standing
