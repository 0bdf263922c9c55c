"""Sets the weather, and spawns the hazards that an encounter or a boss's phase calls for."""

from typing import Final

from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import HERO_BOTTOM, HERO_TOP, MIDDLE, WIDTH, clamp, sine, steps
from rebellion.games.battle.simulation.objects import Hazard
from rebellion.rules.enemies.enemy import Peril

STORM: Final = Peril(kind="lightning", every=2.6)
CURRENT_LANES: Final[tuple[float, ...]] = (98.0, 152.0, 206.0)
WALL_LANES: Final[tuple[float, ...]] = (130.0, 180.0)
SQUARE: Final = 40
PERIL_DAMAGE: Final = 6.0


def set_perils(field: Field, added: tuple[Peril, ...]) -> None:
    field.perils = [*field.setup.encounter.perils, *added, *([STORM] if field.weather == "storm" else [])]
    field.peril_waits = [min(150, steps(peril.every)) for peril in field.perils]


def clear_the_air(field: Field) -> None:
    field.foe_shots = []
    field.hazards = [hazard for hazard in field.hazards if hazard.kind != "landing"]


def lay_perils(field: Field) -> None:
    if field.weather == "flood":
        field.drift = 0.55 * clamp(2 * sine(field.steps * 0.6), -1.0, 1.0)
    for index, peril in enumerate(field.perils):
        field.peril_waits[index] -= 1
        if field.peril_waits[index] > 0:
            continue
        field.peril_waits[index] = steps(peril.every / field.modifiers.perils)
        power = peril.power * field.modifiers.perils
        if peril.kind == "counter":
            _mark_squares(field, peril.count, power)
        for _ in range(peril.count):
            if peril.kind == "current":
                _open_sluice(field, power)
            elif peril.kind == "wall":
                _seed_wall(field, power)
            elif peril.kind == "chaff":
                _raise_chaff(field, power)
            elif peril.kind == "lightning":
                _call_lightning(field, power)


def _lay(field: Field, hazard: Hazard, power: float) -> Hazard:
    hazard.damage = PERIL_DAMAGE * power * field.modifiers.force
    hazard.damage_to_foes = 3 * PERIL_DAMAGE * power * field.modifiers.toughness
    return field.lay(hazard)


def _open_sluice(field: Field, power: float) -> None:
    running = [hazard.y for hazard in field.hazards if hazard.kind == "current"]
    free = [lane for lane in CURRENT_LANES if lane not in running]
    if free:
        current = field.lay(Hazard("current", MIDDLE, free[field.pick(len(free))], float(WIDTH), 50.0, 270, 48))
        current.vx = min(1.2, 0.7 * power) * (1 if field.roll() < 0.5 else -1)


def _seed_wall(field: Field, power: float) -> None:
    built = [(hazard.y, hazard.vx > 0) for hazard in field.hazards if hazard.kind == "wall"]
    free = [(lane, left) for lane in WALL_LANES for left in (True, False) if (lane, left) not in built]
    if free:
        lane, left = free[field.pick(min(2, len(free)))]
        wall = _lay(field, Hazard("wall", 4.0 if left else WIDTH - 4.0, lane, 8.0, 12.0, field.time_limit), 0.7)
        wall.vx = 0.2 * power * (1 if left else -1)
        wall.health = wall.max_health = 26 * field.modifiers.toughness * field.modifiers.perils


def _raise_chaff(field: Field, power: float) -> None:
    cloud = _lay(field, Hazard("chaff", field.between(30, WIDTH - 30), field.between(60, 210), 52.0, 52.0, 780), power)
    cloud.vx = field.between(0.05, 0.18) * (1 if cloud.x < MIDDLE else -1)


def _call_lightning(field: Field, power: float) -> None:
    marks = [foe for foe in field.foes if foe.fair_game]
    if marks and field.roll() < 0.45:
        mark = marks[field.pick(len(marks))]
        x, y = mark.x, mark.y
    else:
        x, y = field.hero.x + field.between(-30, 30), field.hero.y + field.between(-20, 20)
    _lay(field, Hazard("lightning", x, y, 38.0, 38.0, 14, 54 + field.modifiers.foresight), power).side = "both"


def _mark_squares(field: Field, count: int, power: float) -> None:
    """The hero's square is always marked, and the one beside it never."""
    columns, rows = WIDTH // SQUARE, 5
    column = int(field.hero.x) // SQUARE
    here = (int(clamp(field.hero.y, HERO_TOP, HERO_BOTTOM)) // SQUARE - 1) * columns + column
    refuge = here + (1 if column == 0 or (column < columns - 1 and field.roll() < 0.5) else -1)
    others = [square for square in range(columns * rows) if square != here and square != refuge]
    for square in [here] + [others.pop(field.pick(len(others))) for _ in range(count - 1)]:
        x, y = (square % columns + 0.5) * SQUARE, (square // columns + 1.5) * SQUARE
        _lay(field, Hazard("counter", x, y, float(SQUARE), float(SQUARE), 14, 66 + field.modifiers.foresight), power)
