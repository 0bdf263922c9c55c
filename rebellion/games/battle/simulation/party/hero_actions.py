"""Moves the hero, and works their weapon."""

from typing import Final

from rebellion.games.battle.simulation.actors import FULL_STAMINA, SKILL_COST, HeroActor
from rebellion.games.battle.simulation.controls import Controls
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import FAR_SIDE, HERO_BOTTOM, HERO_TOP, MARGIN, clamp
from rebellion.games.battle.simulation.party import skills, strikes

SHOT_SPEEDS: Final = {"swing": 6.0, "throw": 5.0, "shoot": 6.5}
LUNGE_ENDS: Final = skills.PARRY_STEPS - 9


def move_hero(field: Field, controls: Controls) -> None:
    hero = field.hero
    _count_down(hero)
    dx, dy = controls.dx, controls.dy
    if hero.dash or hero.pulled or (hero.parry > LUNGE_ENDS and not _foe_ahead(field)):
        hero.vx, hero.vy = hero.rush_x, hero.rush_y
    elif hero.stunned or not (dx or dy):
        hero.vx = hero.vy = 0.0
    else:
        speed = hero.speed * field.footing * (0.7071 if dx and dy else 1.0)
        speed *= (0.55 if hero.snared or hero.draw else 1.0) * (1.2 if hero.haste else 1.0)
        hero.vx, hero.vy = dx * speed, dy * speed
    hero.x += hero.vx + field.drift
    hero.y += hero.vy
    keep_on_field(hero)
    skills.carry_on(field)
    if hero.stunned:
        return
    if hero.draw:
        hero.draw -= 1
        if not hero.draw:
            skills.loose_drawn_shot(field)
    elif controls.skill and not hero.skill_rest and field.kit.hurled is None and hero.stamina >= SKILL_COST:
        skills.use(field, float(dx), float(dy))
    elif controls.attack and hero.reload <= 0.0 and not field.kit.whirl and field.kit.hurled is None:
        _attack(field)


def keep_on_field(hero: HeroActor) -> None:
    if hero.x < MARGIN or hero.x > FAR_SIDE or hero.y < HERO_TOP or hero.y > HERO_BOTTOM:
        hero.x = clamp(hero.x, MARGIN, FAR_SIDE)
        hero.y = clamp(hero.y, HERO_TOP, HERO_BOTTOM)


def _count_down(hero: HeroActor) -> None:
    stamina = hero.stamina + hero.stamina_rate
    hero.stamina = stamina if stamina < FULL_STAMINA else FULL_STAMINA
    if hero.reload > 0.0:
        hero.reload -= 1.4 if hero.haste else 1.0
    if hero.safe > 0:
        hero.safe -= 1
    if hero.stunned > 0:
        hero.stunned -= 1
    if hero.snared > 0:
        hero.snared -= 1
    if hero.pulled > 0:
        hero.pulled -= 1
    if hero.parry > 0:
        hero.parry -= 1
    if hero.dash > 0:
        hero.dash -= 1
    if hero.skill_rest > 0:
        hero.skill_rest -= 1
    if hero.shield_down > 0:
        hero.shield_down -= 1
    if hero.haste > 0:
        hero.haste -= 1
    if hero.might > 0:
        hero.might -= 1
    if hero.ward > 0:
        hero.ward -= 1


def _foe_ahead(field: Field) -> bool:
    hero = field.hero
    for foe in field.foes:
        if abs(foe.x - hero.x) < foe.radius + 8 and 0 < hero.y - foe.y < foe.radius + 22 and foe.in_reach:
            return True
    return False


def _attack(field: Field) -> None:
    hero = field.hero
    weapon = hero.weapon
    hero.reload += hero.attack_steps
    for index in range(weapon.count):
        aside = index - (weapon.count - 1) / 2
        degrees = field.between(-hero.scatter, hero.scatter) + 2 * aside
        shot = strikes.aimed(field, hero.x + 6 * aside, degrees, hero.blow, hero.reach, SHOT_SPEEDS[weapon.motion])
        shot.pierce = weapon.pierce
    field.tell(weapon.motion, hero.x, hero.y, target="hero")
    field.kit.note("attack", hero.x, hero.y)
