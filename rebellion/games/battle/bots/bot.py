"""A bot glances at the screen ten times a second, and acts on each glance once its reaction time has passed."""

from functools import cache
from random import Random
from typing import Final

from rebellion.games.battle.bots import dodging, skill_use
from rebellion.games.battle.bots.lazy_play import HABITS
from rebellion.games.battle.bots.perception import Perception, SeenObject
from rebellion.games.battle.bots.skill_levels import SKILLS
from rebellion.games.battle.simulation.actors import SKILL_COST, HeroActor
from rebellion.games.battle.simulation.battle import Battle
from rebellion.games.battle.simulation.controls import Controls
from rebellion.games.battle.simulation.geometry import HERO_BOTTOM, MIDDLE, clamp
from rebellion.rules.battle.battle_setup import BattleResult

GLANCE_STEPS: Final = 6
MOOD_STEPS: Final = 9 * GLANCE_STEPS
_pressing: Final = cache(Controls)
"""Controls that are the very same as the last step's need no search for new presses."""


class Bot:
    def __init__(self, name: str, seed: int = 0) -> None:
        self._habit = HABITS.get(name)
        self.skill = SKILLS["novice" if name in HABITS else name]
        self._random = Random(seed + 7919).random
        self._glances: list[Perception] = []
        self._held = Controls()
        self._next_thought = 0
        self._target = 0
        self._aim_off = 0.0
        self._absent = False
        self._next_card = 0

    def fight(self, battle: Battle) -> BattleResult:
        while battle.result is None:
            battle.step(self.controls(battle))
        return battle.result

    def controls(self, battle: Battle) -> Controls:
        """Call once before each step."""
        steps = battle.steps
        if steps < self._next_thought:
            return self._held
        if self._habit is not None:
            self._held = self._habit(battle, self._held)
            return self._held
        if steps % GLANCE_STEPS == 0:
            mood_lasts = 0 < steps % MOOD_STEPS < MOOD_STEPS - self.skill.reaction - GLANCE_STEPS
            self._glances.append(Perception(battle, not (self._absent and mood_lasts)))
        if steps % MOOD_STEPS == 0:
            self._aim_off = self._stray(self.skill.aim_error)
            self._absent = self._roll() < self.skill.lapses
        if self._glances and steps - self._glances[0].step >= self.skill.reaction:
            self._held = self._decide(battle, self._glances.pop(0))
        self._next_thought = steps - steps % GLANCE_STEPS + GLANCE_STEPS
        if self._glances and self._glances[0].step + self.skill.reaction < self._next_thought:
            self._next_thought = self._glances[0].step + self.skill.reaction
        return self._held

    def _roll(self) -> float:
        return self._random()

    def _stray(self, most: float) -> float:
        return (2.0 * self._random() - 1.0) * most

    def _decide(self, battle: Battle, glance: Perception) -> Controls:
        hero, lag = battle.hero, float(self.skill.reaction)
        target = self._choose_target(hero, glance, lag)
        goal_x, goal_y = self._choose_spot(hero, glance, target, lag)
        dangers = [] if self._absent else self._judge(hero, glance.dangers, lag)
        dx, dy, risk = dodging.best_step(hero, dangers, hero.speed * battle.footing, goal_x, goal_y)

        clear = _line_is_clear(hero, glance, lag)
        card = self._choose_card(battle, glance, len(dangers))
        saving = bool(battle.cards) and self._next_card >= 0 and hero.stamina < 95
        use = skill_use.USES[hero.skill]
        cornered = risk >= 1 and use.escapes
        spare = not saving and hero.stamina >= SKILL_COST + use.reserve
        lined_up = spare and target is not None and clear and _within(hero, target, lag, hero.reach + 20.0, 8.0)
        opening = spare and skill_use.has_opening(hero, target, lined_up, lag)
        skill = not card and hero.stamina >= SKILL_COST and (cornered or opening) and self._roll() < self.skill.boldness
        if skill and battle.cards and not cornered:
            self._next_card = int(self._roll() * (len(battle.cards) + 2)) - 2
        return _pressing(dx, dy, clear, skill, card)

    def _judge(self, hero: HeroActor, seen: list[SeenObject], lag: float) -> list[SeenObject]:
        """Where the dangers have probably got to since the glance."""
        near, most = dodging.threats(hero, seen, lag), self.skill.misjudgement
        for now in near:
            now.x += self._stray(most)
            now.y += self._stray(most)
        if len(near) > self.skill.span:
            near.sort(key=lambda blip: abs(blip.x - hero.x) + abs(blip.y - hero.y))
        return near[: self.skill.span]

    def _choose_target(self, hero: HeroActor, glance: Perception, lag: float) -> SeenObject | None:
        chosen, least = None, 1e9
        hero_x, hero_y, reach = hero.x, hero.y, hero.reach
        for blip in glance.targets:
            vx = blip.vx
            x = blip.x + vx * lag
            aside = x - hero_x if x > hero_x else hero_x - x
            # Most are too far to the side to be worth costing.
            if aside > least + blip.worth + 19.0:
                continue
            vy = blip.vy
            y = blip.y + vy * lag
            above = hero_y - y
            cost = aside + 0.25 * abs(above) + ((above - reach) * 0.5 if above > reach else 0.0) - blip.worth
            if cost > least + 19.0:
                continue
            cost += 22.0 * (abs(vx) + abs(vy)) + (90.0 if above < 8.0 else 0.0)
            if blip.serial == self._target:
                cost -= 18.0
            if cost >= least:
                continue
            for innocent in glance.innocents:
                if y < innocent.y < hero_y and innocent.y < y + reach and abs(innocent.x - x) < innocent.half_w + 12.0:
                    cost += 60.0
            if cost < least:
                chosen, least = blip, cost
        self._target = chosen.serial if chosen else 0
        return chosen

    def _choose_spot(
        self, hero: HeroActor, glance: Perception, target: SeenObject | None, lag: float
    ) -> tuple[float, float]:
        stand_off = min(150.0, hero.reach * 0.78)
        if target is None:
            x, y = MIDDLE, clamp(90.0 + stand_off, 150.0, 205.0)
        else:
            ahead = lag + clamp(hero.y - target.y, 0.0, hero.reach) / 6.0
            x = target.x + target.vx * ahead + self._aim_off
            y = min(HERO_BOTTOM - 14.0, target.y + target.vy * lag + target.half_h * 0.7 + stand_off)
            for blip in glance.targets:
                # Whoever stands in front of the target has to be got through first.
                if -14.0 < blip.x - x < 14.0 and target.y < blip.y < y + 10.0 and -0.2 < blip.vy < 0.2:
                    y = max(y, min(HERO_BOTTOM - 14, blip.y + min(stand_off, 40.0)))
        if near := glance.near:
            x = clamp(x, near.x - near.half_w, near.x + near.half_w)
            y = clamp(y, near.y - near.half_h, near.y + near.half_h)
        nearest = 45.0 if target is not None else 300.0
        for prize in glance.prizes:
            span = abs(prize.x - hero.x) + abs(prize.y + prize.vy * lag - hero.y)
            if span < nearest:
                nearest, x, y = span, prize.x, min(HERO_BOTTOM, prize.y + prize.vy * lag)
        return x, y

    def _choose_card(self, battle: Battle, glance: Perception, dangers: int) -> int:
        """It saves up for one card at a time, picked at random; a negative pick means the weapon skill."""
        hero = battle.hero
        if not battle.cards or self._next_card < 0 or not glance.targets:
            return 0
        number, card = self._next_card + 1, battle.cards[self._next_card][1]
        if hero.stamina < card.cost or self._roll() > self.skill.boldness:
            return 0
        useful = True
        if card.effect == "heal":
            useful = hero.health < hero.max_health * 0.7 and hero.loaves < 3
        elif card.effect in ("barricade", "smoke", "stun"):
            useful = dangers > 0
        elif card.effect != "help" and card.effect != "firepot":
            useful = len(glance.targets) >= 4
        self._next_card = int(self._roll() * (len(battle.cards) + 2)) - 2
        return number if useful else 0


def _within(hero: HeroActor, blip: SeenObject, lag: float, reach: float, margin: float = 4.0) -> bool:
    above = hero.y - blip.y - blip.vy * lag
    if not -4.0 < above < reach + blip.half_h:
        return False
    return abs(blip.x + blip.vx * (lag + above / 6) - hero.x) < blip.half_w + margin


def _line_is_clear(hero: HeroActor, glance: Perception, lag: float) -> bool:
    """Whether the first thing that a shot would meet is not someone to be spared."""
    for innocent in glance.innocents:
        if _within(hero, innocent, lag, hero.reach, 10 + 6 * abs(hero.vx)):
            screened = False
            for blip in glance.targets:
                screened = screened or (blip.y > innocent.y and _within(hero, blip, lag, hero.reach, 0.0))
            if not screened:
                return False
    return True
