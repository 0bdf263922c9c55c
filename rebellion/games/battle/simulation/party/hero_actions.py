"""Moves the hero, and works their weapon and skill."""

from typing import Final

from rebellion.games.battle.simulation.actors import DRAW_STEPS, FULL_STAMINA, SKILL_COST, HeroActor
from rebellion.games.battle.simulation.controls import Controls
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import HERO_BOTTOM, HERO_TOP, MARGIN, WIDTH, clamp, heading, turned
from rebellion.games.battle.simulation.objects import Shot
from rebellion.rules.damage import CRITICAL_BLOW

SHOT_SPEEDS: Final = {"swing": 6.0, "throw": 5.0, "shoot": 6.5}
PARRY_STEPS: Final = 34
LUNGE_STEPS: Final = 9
DASH_STEPS: Final = 12
SKILL_REST: Final = 45
FAN: Final[tuple[float, ...]] = (-26.0, -13.0, 0.0, 13.0, 26.0)


def move_hero(field: Field, controls: Controls) -> None:
    hero = field.hero
    _count_down(hero)
    dx, dy = float(controls.dx), float(controls.dy)
    if hero.dash or hero.pulled or (hero.parry > PARRY_STEPS - LUNGE_STEPS and not _foe_ahead(field)):
        hero.vx, hero.vy = hero.rush_x, hero.rush_y
    elif hero.stunned:
        hero.vx = hero.vy = 0.0
    else:
        speed = hero.speed * field.footing * (0.7071 if dx and dy else 1.0)
        speed *= (0.55 if hero.snared or hero.draw else 1.0) * (1.2 if hero.haste else 1.0)
        hero.vx, hero.vy = dx * speed, dy * speed
    hero.x += hero.vx + field.drift
    hero.y += hero.vy
    keep_on_field(hero)
    if hero.stunned:
        return
    if hero.draw:
        hero.draw -= 1
        if not hero.draw:
            _loose_drawn_shot(field)
    elif controls.skill and not hero.skill_rest and hero.stamina >= SKILL_COST:
        _use_skill(field, dx, dy)
    elif controls.attack and hero.reload <= 0:
        _attack(field)


def keep_on_field(hero: HeroActor) -> None:
    hero.x = clamp(hero.x, MARGIN, WIDTH - MARGIN)
    hero.y = clamp(hero.y, HERO_TOP, HERO_BOTTOM)


def _count_down(hero: HeroActor) -> None:
    hero.stamina = min(FULL_STAMINA, hero.stamina + hero.stamina_rate)
    if hero.reload > 0:
        hero.reload -= 1.4 if hero.haste else 1.0
    hero.safe -= hero.safe > 0
    hero.stunned -= hero.stunned > 0
    hero.snared -= hero.snared > 0
    hero.pulled -= hero.pulled > 0
    hero.parry -= hero.parry > 0
    hero.dash -= hero.dash > 0
    hero.skill_rest -= hero.skill_rest > 0
    hero.shield_down -= hero.shield_down > 0
    hero.haste -= hero.haste > 0
    hero.might -= hero.might > 0
    hero.ward -= hero.ward > 0


def _foe_ahead(field: Field) -> bool:
    hero = field.hero
    for foe in field.foes:
        if abs(foe.x - hero.x) < foe.radius + 8 and 0 < hero.y - foe.y < foe.radius + 22 and foe.in_reach:
            return True
    return False


def _strike(field: Field, x: float, degrees: float, damage: float, reach: float, speed: float) -> Shot:
    hero = field.hero
    vx, vy = turned(0.0, -speed, degrees)
    shot = Shot(hero.weapon.shot, x, hero.y, vx, vy, damage * (1.5 if hero.might else 1.0), int(reach / speed))
    shot.radius = hero.weapon.width / 2
    if field.roll() < hero.critical_chance:
        shot.damage *= CRITICAL_BLOW
        shot.harm = "critical"
    hero.attacked_at = field.steps
    field.hero_shots.append(shot)
    return shot


def _attack(field: Field) -> None:
    hero = field.hero
    weapon = hero.weapon
    hero.reload += hero.attack_steps
    for index in range(weapon.count):
        aside = index - (weapon.count - 1) / 2
        degrees = field.between(-hero.scatter, hero.scatter) + 2 * aside
        shot = _strike(field, hero.x + 6 * aside, degrees, hero.blow, hero.reach, SHOT_SPEEDS[weapon.motion])
        shot.pierce = weapon.pierce
    field.tell(weapon.motion, hero.x, hero.y, target="hero")


def _use_skill(field: Field, dx: float, dy: float) -> None:
    hero = field.hero
    hero.stamina -= SKILL_COST
    hero.skill_rest = SKILL_REST
    hero.snared = hero.pulled = 0
    field.tell("skill", hero.x, hero.y, target="hero", text=hero.skill)
    if hero.skill == "lunge":
        hero.parry = PARRY_STEPS
        # Holding down parries on the spot.
        hero.rush_x, hero.rush_y = (0.0, 0.0) if dy > 0 else heading(dx, -1.5, 3.6)
        thrust = _strike(field, hero.x, 0.0, hero.power * 0.9, hero.reach + 44, 8.0)
        thrust.sprite, thrust.heavy, thrust.pierce, thrust.radius = "shot_thrust", True, 3, 9.0
    elif hero.skill == "dash":
        hero.dash = DASH_STEPS
        hero.rush_x, hero.rush_y = heading(dx, dy, 3.8) if dx or dy else (0.0, 0.0)
        for degrees in FAN:
            knife = _strike(field, hero.x, degrees, hero.power * 0.38, hero.reach + 20, 5.5)
            knife.heavy, knife.careful = True, degrees != 0
    else:
        hero.draw = DRAW_STEPS


def _loose_drawn_shot(field: Field) -> None:
    hero = field.hero
    arrow = _strike(field, hero.x, 0.0, hero.power * 1.6, 260.0, 9.0)
    arrow.heavy, arrow.pierce, arrow.radius = True, 9, 6.0
    field.tell("shoot", hero.x, hero.y, target="hero")
    # Its wind carries off the shots in its path, which is all the defence that an archer has.
    for shot in field.foe_shots:
        if abs(shot.x - hero.x) < 14 and shot.y < hero.y and shot.landing is None:
            shot.life = 0
            field.tell("break", shot.x, shot.y, target="thing")
