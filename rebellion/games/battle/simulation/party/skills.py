"""The nine skills: how each begins, and what the lasting ones do step by step."""

from typing import Final, assert_never

from rebellion.games.battle.simulation import hits
from rebellion.games.battle.simulation.actors import DRAW_STEPS, SKILL_COST
from rebellion.games.battle.simulation.enemies import dives
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import BACK_ROW, heading, length, turned
from rebellion.games.battle.simulation.hero_kit import Hurled, Patch
from rebellion.games.battle.simulation.objects import Shot
from rebellion.games.battle.simulation.party import strikes
from rebellion.rules.party.equipment import Skill

SKILL_REST: Final = 45
PARRY_STEPS: Final = 34
DASH_STEPS: Final = 12
FAN: Final[tuple[float, ...]] = (-26.0, -13.0, 0.0, 13.0, 26.0)
WHIRL_STEPS: Final = 40
WHIRL_RADIUS: Final = 44.0
WHIRL_GUARD: Final = 24.0
HURL_STEPS: Final = 90
HURL_OUT: Final = 24
HURL_SPEED: Final = 6.0
JUGGLE_STEPS: Final = 80
JUGGLE_RADIUS: Final = 20.0
FLURRY: Final[tuple[float, ...]] = (-100.0, -65.0, -30.0, 30.0, 65.0, 100.0)
FLURRY_GUARD: Final = 36.0
RAIN_STEPS: Final = 64
RAIN_FALLS: Final = 40
RAIN_RADIUS: Final = 32.0
STAKES_STEPS: Final = 360
STAKES_HALF: Final = 20.0
STAKES_SHELTER: Final = 64.0
STAKES_BLOWS: Final = 3


def next_skill(field: Field) -> Skill:
    known = field.kit.skills
    return known[(known.index(field.hero.skill) + 1) % len(known)]


def swap(field: Field) -> None:
    hero = field.hero
    if len(field.kit.skills) > 1:
        hero.skill = next_skill(field)
        field.tell("swap", hero.x, hero.y, target="hero", text=hero.skill)


def use(field: Field, dx: float, dy: float) -> None:
    hero, kit = field.hero, field.kit
    hero.stamina -= SKILL_COST
    hero.skill_rest = SKILL_REST
    hero.snared = hero.pulled = 0
    field.tell("skill", hero.x, hero.y, target="hero", text=hero.skill)
    match hero.skill:
        case "lunge":
            hero.parry = PARRY_STEPS
            # Holding down parries on the spot.
            hero.rush_x, hero.rush_y = (0.0, 0.0) if dy > 0 else heading(dx, -1.5, 3.6)
            thrust = strikes.aimed(field, hero.x, 0.0, hero.power * 0.9, hero.reach + 44, 8.0)
            thrust.sprite, thrust.heavy, thrust.pierce, thrust.radius = "shot_thrust", True, 3, 9.0
        case "dash":
            hero.dash = DASH_STEPS
            hero.rush_x, hero.rush_y = heading(dx, dy, 3.8) if dx or dy else (0.0, 0.0)
            for degrees in FAN:
                knife = strikes.aimed(field, hero.x, degrees, hero.power * 0.38, hero.reach + 20, 5.5)
                knife.heavy, knife.careful = True, degrees != 0
        case "draw":
            hero.draw = DRAW_STEPS
        case "whirl":
            kit.whirl = WHIRL_STEPS
        case "hurl":
            damage = strikes.with_might(field, hero.power * 1.1)
            kit.hurled = Hurled(hero.x, hero.y, damage, HURL_STEPS)
        case "juggle":
            _throw_juggled(field)
            kit.juggle, kit.juggled = JUGGLE_STEPS, [0.0, 120.0, 240.0]
        case "flurry":
            strikes.put_out(field, strikes.shots_near(field, hero.x, hero.y, FLURRY_GUARD))
            for degrees in FLURRY:
                strikes.send_seeker(field, hero.x, hero.y, degrees, strikes.with_might(field, hero.power * 0.34))
        case "rain":
            kit.rains.append(Patch(hero.x, _rank_ahead(field), RAIN_STEPS))
        case "stakes":
            kit.stakes = Patch(hero.x, hero.y - 18, STAKES_STEPS, STAKES_BLOWS)
        case unknown:
            assert_never(unknown)


def loose_drawn_shot(field: Field) -> None:
    hero = field.hero
    arrow = strikes.aimed(field, hero.x, 0.0, hero.power * 1.6, 260.0, 9.0)
    arrow.heavy, arrow.pierce, arrow.radius = True, 9, 6.0
    field.tell("shoot", hero.x, hero.y, target="hero")
    # Its wind carries off the shots in its path, which is all the defence that it gives.
    for shot in field.foe_shots:
        if abs(shot.x - hero.x) < 14 and shot.y < hero.y and shot.landing is None:
            shot.life = 0
            field.tell("break", shot.x, shot.y, target="thing")


def carry_on(field: Field) -> None:
    kit = field.kit
    if kit.seekers:
        strikes.steer_seekers(field)
    if kit.whirl:
        _whirl(field)
    if kit.hurled is not None:
        _fly_hurled(field, kit.hurled)
    if kit.juggle:
        _juggle(field)
    if kit.rains:
        _rain(field)
    if kit.stakes is not None:
        _hold_stakes(field, kit.stakes)


def _whirl(field: Field) -> None:
    hero, kit = field.hero, field.kit
    kit.whirl -= 1
    _ward_off(field, strikes.shots_near(field, hero.x, hero.y, WHIRL_GUARD))
    _turn_divers(field, hero.x, hero.y, WHIRL_GUARD, 0.0)
    if kit.whirl % 10 == 9:
        hero.attacked_at = field.steps
        field.tell("swing", hero.x, hero.y, target="hero")
        strikes.hurt_near(field, hero.x, hero.y, WHIRL_RADIUS, strikes.with_might(field, hero.power * 0.33))


def _fly_hurled(field: Field, blade: Hurled) -> None:
    hero = field.hero
    blade.life -= 1
    if not blade.returning:
        blade.y -= HURL_SPEED
        if blade.life <= HURL_STEPS - HURL_OUT or blade.y < BACK_ROW - 12:
            blade.returning, blade.struck = True, []
    else:
        blade.vx, blade.vy = heading(hero.x - blade.x, hero.y - blade.y, HURL_SPEED)
        blade.x += blade.vx
        blade.y += blade.vy
        if blade.life <= 0 or length(hero.x - blade.x, hero.y - blade.y) < 8:
            field.kit.hurled = None
    strikes.put_out(field, strikes.shots_near(field, blade.x, blade.y, 16.0))
    for foe in strikes.foes_near(field, blade.x, blade.y, 10.0):
        if foe.serial not in blade.struck and foe.fair_game:
            blade.struck.append(foe.serial)
            field.kit.note("hit", foe.x, foe.y)
            hits.hurt_foe(field, foe, blade.damage)


def juggled_at(field: Field, place: float) -> tuple[float, float]:
    x, y = turned(0.0, -JUGGLE_RADIUS, place + 9.0 * field.steps)
    return field.hero.x + x, field.hero.y + y


def _juggle(field: Field) -> None:
    kit = field.kit
    kit.juggle -= 1
    for place in list(kit.juggled):
        x, y = juggled_at(field, place)
        shots = strikes.shots_near(field, x, y, 9.0)
        _ward_off(field, shots)
        if shots or _turn_divers(field, x, y, 4.0, field.hero.power * 0.6):
            kit.juggled.remove(place)
    if not kit.juggle:
        _throw_juggled(field)


def _throw_juggled(field: Field) -> None:
    for place in field.kit.juggled:
        x, y = juggled_at(field, place)
        strikes.send_seeker(field, x, y, 0.0, strikes.with_might(field, field.hero.power * 0.3))
    field.kit.juggled = []


def _rank_ahead(field: Field) -> float:
    """The middle of those who stand before the hero."""
    hero = field.hero
    total, count = 0.0, 0
    for foe in field.foes:
        if abs(foe.x - hero.x) < RAIN_RADIUS + foe.radius and foe.y < hero.y and foe.fair_game:
            weight = 20 if foe is field.boss else 0 if foe.state == "diving" else 1
            total, count = total + foe.y * weight, count + weight
    return total / count if count else max(BACK_ROW, hero.y - 130)


def _rain(field: Field) -> None:
    for rain in field.kit.rains:
        rain.life -= 1
        if rain.life < RAIN_FALLS and rain.life % 10 == 9:
            field.tell("shoot", rain.x, rain.y)
            strikes.hurt_near(field, rain.x, rain.y, RAIN_RADIUS, strikes.with_might(field, field.hero.power * 0.23))
    field.kit.rains = [rain for rain in field.kit.rains if rain.life > 0]


def _hold_stakes(field: Field, stakes: Patch) -> None:
    hero = field.hero
    stakes.life -= 1
    if abs(hero.x - stakes.x) < STAKES_SHELTER and hero.y > stakes.y:
        hero.haste, hero.might = max(hero.haste, 3), max(hero.might, 3)
    shots = [shot for shot in strikes.shots_near(field, stakes.x, stakes.y, STAKES_HALF) if abs(shot.y - stakes.y) < 6]
    _ward_off(field, shots)
    if shots or _turn_divers(field, stakes.x, stakes.y, STAKES_HALF - 8, hero.power * 0.9):
        stakes.strength -= 1
    if stakes.life <= 0 or stakes.strength <= 0:
        field.kit.stakes = None
        field.tell("break", stakes.x, stakes.y, target="thing")


def _ward_off(field: Field, shots: list[Shot]) -> None:
    for shot in shots:
        shot.life = 0
        field.tell("block", shot.x, shot.y, target="hero")


def _turn_divers(field: Field, x: float, y: float, radius: float, damage: float) -> bool:
    """Say whether it met any. A boss is too heavy to be turned."""
    met = False
    for foe in strikes.foes_near(field, x, y, radius):
        if foe.state == "diving" and foe is not field.boss:
            met = True
            field.tell("block", foe.x, foe.y, target="hero")
            dives.break_off(foe)
            hits.stun(field, foe, 40)
            if damage:
                hits.hurt_foe(field, foe, damage)
    return met
