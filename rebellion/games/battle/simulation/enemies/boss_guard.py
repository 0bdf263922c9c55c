"""What stands with a boss: its guard in their places, its props, and the walls that close in."""

from collections.abc import Mapping
from typing import Final

from rebellion.games.battle.simulation import hits
from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.boss_fight import Place
from rebellion.games.battle.simulation.enemies import formation
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import MIDDLE, WIDTH, clamp, sine
from rebellion.rules.enemies.boss import GuardShape

RING: Final = 12
RING_ACROSS: Final = 66.0
RING_DOWN: Final = 30.0
FILES: Final[tuple[float, ...]] = (-2.5, 2.5, -0.5, 0.5, -1.5, 1.5)
WALL_SPEED: Final = 0.2
SHOVE: Final = 4.0


def standing(field: Field) -> int:
    return field.standing - len(field.boss_fight.props)


def _members(field: Field) -> list[EnemyActor]:
    props = [place.foe for place in field.boss_fight.props]
    return [foe for foe in field.foes if foe.hostile and not foe.gone and foe is not field.boss and foe not in props]


def call_in(field: Field, company: Mapping[str, int]) -> None:
    formation.muster(field, company)
    _draw_up(field)


def make_up_numbers(field: Field) -> None:
    """Replace those of the phase's guard who are missing."""
    phase = field.boss_fight.phase
    _rally(field)
    present = [foe.kind for foe in _members(field)] if phase.thinned else []
    wanted = field.modifiers.thinned(phase.guard)
    call_in(field, {kind: max(0, count - present.count(kind)) for kind, count in wanted.items()})


def _draw_up(field: Field) -> None:
    fight = field.boss_fight
    phase = fight.phase
    fight.places = []
    if phase.shape == "rows" and not phase.props and phase.room == WIDTH:
        return
    members = _members(field)
    # Those who follow a banner take the front places, nearest to it.
    members = [foe for foe in members if foe.enemy.yields] + [foe for foe in members if not foe.enemy.yields]
    for index, foe in enumerate(members):
        x, y = _spot(phase.shape, index, len(members))
        fight.places.append(Place(foe, x if phase.shape == "ring" else MIDDLE + x * phase.room / WIDTH, y))


def _spot(shape: GuardShape, index: int, count: int) -> tuple[float, float]:
    """Across from the middle, and down from the top."""
    side, pair = (1.0 if index % 2 else -1.0), index // 2
    if shape == "ring":
        lap = index // RING
        return 360.0 * index / min(RING, count - lap * RING), 1.0 + 0.4 * lap
    if shape == "wings":
        return side * (128.0 - 22 * (pair % 3)), 62.0 + 20 * (pair // 3 % 5)
    if shape == "wedge":
        return side * (13.0 + 21 * (pair % 6)), 108.0 - 9 * (pair % 6) - 20 * (pair // 6 % 3)
    if shape == "files":
        return 46.0 * FILES[index % 6], 98.0 - 31 * (index // 6 % 3)
    if shape == "chequer":
        row = index // 6 % 5
        return 40.0 * FILES[index % 6] + (10.0 if row % 2 else -10.0), 106.0 - 19 * row
    row = index // formation.ROW
    width = min(formation.ROW, count - row * formation.ROW)
    return 25.0 * (index % formation.ROW - (width - 1) / 2), 80.0 + 20 * (row % 4)


def clear_props(field: Field) -> None:
    fight = field.boss_fight
    for place in fight.props:
        field.remove(place.foe)
        field.standing -= 1
        field.tell("break", place.x, place.y, target="thing")
    fight.props = []


def set_props(field: Field) -> None:
    """Set out the phase's in place of the old ones, and call back whoever sat down."""
    fight = field.boss_fight
    phase = fight.phase
    clear_props(field)
    for prop in phase.props:
        for across in prop.places:
            foe = formation.recruit(field, prop.enemy)
            foe.x, foe.y = clamp(across, 12.0, WIDTH - 12.0), float(prop.y)
            foe.dive, foe.disguised = "hold", False
            foe.role = "banner" if foe.role == "banner" else "fighter"
            foe.wanted = phase.ends == "props" or phase.opens == "prop" or phase.opens == "props"
            foe.begin("formed")
            fight.props.append(Place(foe, foe.x, foe.y, prop.solid))
    field.standing += len(fight.props)
    _rally(field)
    _draw_up(field)


def _rally(field: Field) -> None:
    for foe in field.foes:
        if foe.seat and not foe.gone and not foe.hostile:
            if foe.state == "leaving":
                field.counts["spared", foe.kind] -= 1
            hits.calm(foe)
            foe.health = foe.max_health
            foe.begin("returning")
            field.standing += 1


def give_seats(field: Field) -> None:
    """Those who would go home will sit in the corners instead."""
    seats = [0, 0]
    for foe in field.foes:
        if foe.enemy.yields and foe is not field.boss:
            side = (seats[0] + seats[1]) % 2
            across = 26.0 + 44 * (seats[side] // 3 % 3)
            foe.seat = (WIDTH - across if side else across, 220.0 - 29 * (seats[side] % 3))
            seats[side] += 1


def keep_places(field: Field, boss: EnemyActor) -> bool:
    """One step for everything in its place. Say whether a prop has been broken."""
    fight, sway, hero = field.boss_fight, field.sway, field.hero
    # The formation adds its sway to every slot, so what should not swing as far takes it off again here.
    if fight.phase.shape == "ring":
        turn = field.steps * 0.55
        middle = clamp(boss.x, fight.left + RING_ACROSS + 12, fight.right - RING_ACROSS - 12)
        for place in fight.places:
            place.foe.slot_x = clamp(middle + RING_ACROSS * place.y * sine(place.x + turn), 12.0, WIDTH - 12.0) - sway
            place.foe.slot_y = max(14.0, fight.phase.post + RING_DOWN * place.y * sine(place.x + turn + 90))
    else:
        held_back = 0.7 * sway
        for place in fight.places:
            place.foe.slot_x, place.foe.slot_y = place.x - held_back, place.y
    broken = False
    for place in fight.props:
        prop = place.foe
        prop.x, prop.y, prop.slot_x, prop.slot_y = place.x, place.y, place.x - sway, place.y
        prop.vx = prop.vy = 0.0
        broken = broken or prop.gone or not prop.hostile
        if place.solid and abs(hero.x - prop.x) < prop.radius + 4 and abs(hero.y - prop.y) < prop.radius + 6:
            hero.y = min(hero.y + SHOVE, prop.y + prop.radius + 6)
    if broken:
        fight.props = [place for place in fight.props if not place.foe.gone and place.foe.hostile]
    return broken


def move_walls(field: Field) -> None:
    fight = field.boss_fight
    fight.left += clamp((WIDTH - fight.phase.room) / 2 - fight.left, -4 * WALL_SPEED, WALL_SPEED)
    fight.right = WIDTH - fight.left
    if fight.left:
        field.hero.x = clamp(field.hero.x, fight.left + 7, fight.right - 7)
        for pickup in field.pickups:
            pickup.x = clamp(pickup.x, fight.left + 7, fight.right - 7)
