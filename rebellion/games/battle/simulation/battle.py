"""A running fight: the order of things within a step, the waves, and the end."""

from math import ceil
from typing import Final

from rebellion.games.battle.simulation import feats, hazard_spawning, hazards, hits, loot, shots
from rebellion.games.battle.simulation.controls import Controls
from rebellion.games.battle.simulation.enemies import behaviour, boss, formation, stragglers, traits
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import MIDDLE, STEPS_A_SECOND
from rebellion.games.battle.simulation.objectives.choosing import objective_of
from rebellion.games.battle.simulation.party import companions, hero_actions, skills, tactics_cards, talents
from rebellion.rules.battle.battle_setup import BattleResult, BattleSetup, Verdict

BETWEEN_WAVES: Final = 40
GATHERING: Final = 70


class Battle(Field):
    def __init__(self, setup: BattleSetup) -> None:
        super().__init__(setup)
        self.result: BattleResult | None = None
        self.won = False
        """The enemy is beaten, and the hero is gathering what they dropped."""
        self._held = Controls()
        self.drops_to_come = 12 if setup.encounter.boss else 0
        for company in self.companies:
            for kind, count in company.items():
                self.drops_to_come += 0 if setup.enemies[kind].role == "bystander" else count
        self.drops_to_come += 8 if setup.encounter.principal else 0
        self.drops_to_come = max(1, self.drops_to_come)
        # The hireling first, since one who was paid for must not be left out for want of room.
        for ally in sorted(setup.allies, key=lambda ally: ally.ranks is None):
            companions.enlist(self, ally.companion, ally.ranks)
        for twist in self.modifiers.twists:
            for name in twist.allies:
                companions.enlist(self, setup.companions[name])
        hazard_spawning.set_perils(self, ())
        self.objective = objective_of(self)

    def step(self, controls: Controls) -> None:
        """Move on by a sixtieth of a second. Once there is a result nothing more happens."""
        self.events = []
        if self.result is not None:
            return
        self.steps += 1
        hero_actions.move_hero(self, controls)
        if controls is not self._held:
            self._obey_presses(controls)
        if not self.won:
            formation.direct(self)
            if (self.wild or self.straggling) and self.setup.rules.straggler_seconds:
                stragglers.hurry(self)
            self.objective.step(self)
            if self.perils or self.weather == "flood":
                hazard_spawning.lay_perils(self)
        behaviour.move_foes(self)
        if self.allies:
            companions.move_allies(self)
        if self.hero_shots:
            shots.fly_hero_shots(self)
        if self.foe_shots:
            shots.fly_foe_shots(self)
        if self.hazards:
            hazards.work_hazards(self)
            hero_actions.keep_on_field(self.hero)
        fallen = self.hero.health <= 0.0
        if not (fallen or self.won):
            if self.feats.chain or self.steps % feats.WATCH_STEPS == 0:
                feats.watch(self)
            if self.kit.talents:
                talents.work_talents(self)
        if self.pickups and not fallen:
            loot.move_pickups(self, self.won)
        if self.any_gone:
            self._remove_the_gone()
        if fallen:
            self._finish("lose")
        elif controls.flee and self.setup.can_flee and not self.won:
            self._finish("flee")
        else:
            self._advance()

    def _obey_presses(self, controls: Controls) -> None:
        if controls.card and controls.card != self._held.card and not self.won:
            tactics_cards.play_card(self, controls.card)
        if controls.order and not self._held.order:
            companions.give_order(self)
        if controls.swap and not self._held.swap:
            skills.swap(self)
        self._held = controls

    def _remove_the_gone(self) -> None:
        gone = [foe for foe in self.foes if foe.gone]
        self.foes = [foe for foe in self.foes if not foe.gone]
        self.orbits = [orbit for orbit in self.orbits if not orbit.foe.gone]
        self.boss_fight.places = [place for place in self.boss_fight.places if not place.foe.gone]
        self.any_gone = False
        for foe in gone:
            if foe.health <= 0 and not self.won:
                traits.fall(self, foe)

    def _advance(self) -> None:
        if self.won:
            self.lull -= 1
            if self.lull <= 0:
                contest = self.setup.encounter.contest
                self._finish("lose" if contest and self.felled < contest.goal else "win")
        elif self.objective.failed:
            # A hero who is still on their feet withdraws, unless the story has a scene for the defeat or no way out.
            self._finish("flee" if self.setup.can_flee and not self.setup.can_lose else "lose")
        elif self.objective.met:
            self._win()
        elif self.steps >= self.time_limit:
            if self.harmless or self.setup.invulnerable:
                self._win()
            else:
                self.tell("wave", MIDDLE, 100.0, text="Night falls")
                self._finish("flee" if self.setup.can_flee else "lose")
        elif self.boss is not None and boss.beaten(self, self.boss):
            self._win()
        elif self.reserves:
            if self.standing <= formation.WILD_FEW:
                formation.call_reserves(self)
        elif not self.standing and self.boss is None and not self.objective.brings_waves:
            self._between_waves()

    def _between_waves(self) -> None:
        if self.wave == self.waves:
            if not self.objective.pending:
                self._win()
        elif self.lull:
            self.lull -= 1
        else:
            self.wave += 1
            self.lull = BETWEEN_WAVES
            chief = self.setup.encounter.boss
            if chief and self.wave == self.waves:
                boss.summon(self, chief)
                return
            if self.waves > 1:
                self.tell("wave", MIDDLE, 100.0, text=f"Wave {self.wave} of {self.waves}")
            formation.send_wave(self, self.wave - 1)

    def _win(self) -> None:
        self.won = True
        self.lull = GATHERING
        feats.win(self)
        for what, most in self.obedience.given_up.items():
            self.counts[what, ""] = max(most, self.counts.get((what, ""), 0))
        self.foe_shots, self.hero_shots, self.hazards = [], [], []
        for foe in self.foes:
            loot.drop_coins(self, foe.x, foe.y, foe.carrying)
            foe.carrying = 0
            if foe.state != "leaving":
                hits.send_home(self, foe)
        if not self.harmless and not any(what == "escaped" for what, _ in self.counts):
            loot.drop_coins(self, MIDDLE, 60.0, self.gold_to_drop)

    def _finish(self, verdict: Verdict) -> None:
        if verdict == "win":
            for pickup in self.pickups:
                loot.collect(self, pickup)
        hero = self.hero
        tally = {"Targets hit" if self.harmless else "Enemies felled": self.felled}
        tally |= {"Food eaten": self.meals} if self.meals else {}
        tally |= self.feats.tally
        beaten = verdict == "lose" and not self.harmless
        self.result = BattleResult(
            verdict=verdict,
            health=0 if beaten else ceil(hero.health),
            gold=self.gold,
            spoils=dict(self.spoils),
            outcomes=self.outcomes,
            hireling_fell=self.hireling_fell,
            tally=tally | {"Seconds": self.steps // STEPS_A_SECOND},
        )
