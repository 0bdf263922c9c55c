"""The figures that a formation can stand in besides plain rows, two of which keep moving."""

from typing import Final

from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import BACK_ROW, MIDDLE, sine
from rebellion.games.battle.simulation.objects import Orbit

PITCH: Final = 22.0
RINGS: Final[tuple[tuple[int, float], ...]] = ((3, 18.0), (10, 52.0), (16, 86.0), (99, 118.0))
"""How many each ring of a wheel holds, and half its width."""
WHEEL_MIDDLE: Final = 74.0
FLATTENED: Final = 0.44


def arrange(field: Field, members: list[EnemyActor]) -> None:
    """Those named first stand at the back, or at a wheel's hub."""
    figure = field.figure
    if figure == "wheel":
        _wheel(field, members)
        return
    rows = _rows(members, _widths(figure, len(members)))
    for depth, row in enumerate(rows):
        for place, foe in enumerate(row):
            aside = place - (len(row) - 1) / 2
            x, y = MIDDLE + PITCH * aside, BACK_ROW + (15 if figure == "diamond" else 19) * depth
            if figure == "wedge":
                y += 5 * (5 - abs(aside))
            elif figure == "arch":
                y += 1.2 * aside * aside
            elif figure == "wings" and aside:
                x, y = x + (24 if aside > 0 else -24), y + 5 * (4.5 - abs(aside))
            elif figure == "snake":
                phase = 34 * aside + 40 * depth
                field.orbits.append(Orbit(foe, x, y + 10, sine(phase), sine(phase + 90), 0.0, 13.0))
            foe.slot_x, foe.slot_y = x, y


def turn(field: Field) -> None:
    """One sine for the whole figure, since this runs on every step."""
    angle = field.steps * (0.55 if field.figure == "wheel" else 2.2)
    sin, cos = sine(angle), sine(angle + 90.0)
    for orbit in field.orbits:
        orbit.foe.slot_x = orbit.x + orbit.across * (orbit.sin * cos + orbit.cos * sin)
        orbit.foe.slot_y = orbit.y + orbit.down * (orbit.cos * cos - orbit.sin * sin)


def _widths(figure: str, count: int) -> list[int]:
    if figure == "diamond":
        side = next(side for side in range(1, 9) if side * side >= count or side == 8)
        return [*range(1, side), *range(side, 0, -1)] if side < 5 else [1, 3, 5, 7, 9, 11, 9, 5]
    widest = 10 if figure == "wings" else 11
    rows = -(-count // widest)
    width = -(-count // max(1, rows))
    return [min(widest, width + (width % 2 if figure == "wings" else 0))] * rows


def _rows(members: list[EnemyActor], widths: list[int]) -> list[list[EnemyActor]]:
    """Each is filled from the middle outwards, so that mixed kinds stand symmetrically."""
    rows: list[list[EnemyActor]] = []
    rest = members
    while rest:
        width = widths[min(len(rows), len(widths) - 1)]
        rows.append(rest[1:width:2][::-1] + rest[:width:2])
        rest = rest[width:]
    return rows


def _wheel(field: Field, members: list[EnemyActor]) -> None:
    rest = members
    for ring, (room, across) in enumerate(RINGS):
        # A ring of one or two would not read as a ring.
        count = len(rest) if len(rest) < room + 5 else room
        for place, foe in enumerate(rest[:count]):
            angle, way = 360.0 * place / count, -1.0 if ring % 2 else 1.0
            reach = across * max(1.0, count / (room + 1))
            orbit = Orbit(foe, MIDDLE, WHEEL_MIDDLE, sine(angle), sine(angle + 90), way * reach, reach * FLATTENED)
            field.orbits.append(orbit)
        rest = rest[count:]
    turn(field)
