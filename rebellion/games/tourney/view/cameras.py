"""Where the camera is: above the ground, behind a shoulder, or flying from one to the other."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from rebellion.games.tourney.simulation.fighter import Fighter
from rebellion.games.tourney.simulation.geometry import CELL, CIRCLE
from rebellion.games.tourney.simulation.yard import Yard
from rebellion.games.tourney.view.terrain import MARGIN
from rebellion.graphics.draw_list import HEIGHT, WIDTH
from rebellion.graphics.vista import Camera
from rebellion.rules.tourney.plan import WALLS

NORTH = -math.pi / 2
BOARD_TOP = 15
BOARD_HEIGHT = 216
FOCAL = 215
EYE = 1.7
HORIZON = 80
BEHIND, CLOSEST = 2.6, 2.0
SHOULDER = 0.2
DUEL_TURN = 0.55
"""Near a foe the camera swings out, or the fighter would hide them."""
TERMINAL_SQUARE = 20
ARCHES = "DW"
ARCH_LOOMS = 1.9
"""A doorway or window this near the camera would fill the view."""
HALF_BODY = 0.12


class Spot(NamedTuple):
    x: float
    y: float
    scale: float
    """Pixels to a square."""
    depth: float


class Shot(NamedTuple):
    """A camera, told by the spot on the ground that it looks at. In these terms two of them blend smoothly."""

    x: float
    y: float
    yaw: float
    scale: float
    distance: float
    tilt: float
    """Its height over its distance."""
    row: float
    """Where the spot is, down the field."""
    rise: float = 1
    near: float = 0
    arches_from: float = 0


class Lens:
    def __init__(self, shot: Shot) -> None:
        self.shot, self._cos, self._sin = shot, math.cos(shot.yaw), math.sin(shot.yaw)
        x, y, z = shot.x - self._cos * shot.distance, shot.y - self._sin * shot.distance, shot.tilt * shot.distance
        focal = shot.scale * shot.distance
        horizon = shot.row - shot.scale * z
        self.camera = Camera(
            x + MARGIN, y + MARGIN, z, shot.yaw, focal, horizon, shot.rise, shot.near, shot.arches_from
        )

    def offset(self, x: float, y: float) -> tuple[float, float]:
        """How far a spot is to the right, and how far ahead of the camera."""
        x, y = x - self.shot.x, y - self.shot.y
        return y * self._cos - x * self._sin, x * self._cos + y * self._sin + self.shot.distance

    def place(self, x: float, y: float, z: float = 0) -> Spot:
        right, depth = self.offset(x, y)
        scale = self.camera.focal / max(0.1, depth)
        return Spot(WIDTH / 2 + right * scale, self.camera.horizon + (self.camera.z - z) * scale, scale, depth)

    def ground_at(self, x: float, y: float) -> tuple[float, float]:
        """From above, the spot under a pixel."""
        shot = self.shot
        return shot.x + (x - WIDTH / 2) / shot.scale, shot.y + (y - shot.row) / shot.scale


def from_above(yard: Yard) -> Shot:
    scale = min(WIDTH // yard.width, BOARD_HEIGHT // yard.height)
    return Shot(yard.width / 2, yard.height / 2, NORTH, scale, 1500, 1, BOARD_TOP + BOARD_HEIGHT // 2, rise=0.13)


def close_above(yard: Yard, fighter: Fighter) -> Shot:
    """For a terminal."""
    whole = from_above(yard)
    scale = max(whole.scale, TERMINAL_SQUARE)

    def centre(at: int, squares: int, pixels: int) -> float:
        half = min(squares, pixels / scale) / 2
        return round(4 * max(half, min(squares - half, at / CELL))) / 4

    x, y = centre(fighter.x, yard.width, WIDTH), centre(fighter.y, yard.height, HEIGHT - 20)
    return whole._replace(x=x, y=y, scale=scale, row=HEIGHT / 2)


def stage(yard: Yard) -> tuple[float, float]:
    """The most open spot."""
    spots = [(square % yard.width + 0.5, square // yard.width + 0.5) for square in yard.open[::3]]
    ways = [math.tau * eighth / 8 for eighth in range(8)]
    return max(spots, key=lambda spot: sum(_clear(yard, spot[0], spot[1], way, 3, ".,fch") for way in ways))


def panorama(spot: tuple[float, float], seconds: float) -> Shot:
    """Turns slowly, behind the hiring."""
    return Shot(*spot, NORTH + seconds / 14, FOCAL, 1, 1.3, 122 + 1.3 * FOCAL)


def flight(high: Shot, low: Shot, share: float) -> Shot:
    """It closes on the fighter first, and levels out last."""
    if share <= 0 or share >= 1:
        return low if share >= 1 else high

    def part(start: float, end: float, power: float = 1) -> float:
        return start + (end - start) * float((share * share * (3 - 2 * share)) ** power)

    scale = math.exp(part(math.log(high.scale), math.log(low.scale)))
    # The fighter moves evenly across the field, however fast the ground grows.
    left = part(1, 0) * high.scale / scale
    return Shot(
        x=low.x + (high.x - low.x) * left,
        y=low.y + (high.y - low.y) * left,
        yaw=part(high.yaw, high.yaw + _turn(high.yaw, low.yaw), 1.3),
        scale=scale,
        distance=1 / part(1 / high.distance, 1 / low.distance, 2),
        tilt=part(high.tilt, low.tilt, 3),
        row=part(high.row, low.row, 2),
        rise=part(high.rise, low.rise, 4),
        near=part(0, low.near, 4),
        arches_from=part(0, low.arches_from, 4),
    )


class Follower:
    """Keeps behind a fighter, a little late, and out of the walls."""

    def __init__(self, yard: Yard, fighter: Fighter) -> None:
        self._yard, self.fighter = yard, fighter
        self._yaw, self._distance, self._swing, self._lift = radians(fighter.facing), BEHIND, 0.0, 0.0
        self._x, self._y = fighter.x / CELL, fighter.y / CELL
        self.shot = from_above(yard)
        self.advance(1, False)

    def advance(self, seconds: float, duelling: bool) -> None:
        def eased(rate: float) -> float:
            return 1 - math.exp(-rate * seconds)

        fighter, facing = self.fighter, radians(self.fighter.facing)
        self._x += (fighter.x / CELL - self._x) * eased(25)
        self._y += (fighter.y / CELL - self._y) * eased(25)
        room = duelling and _clear(self._yard, self._x, self._y, facing - DUEL_TURN + math.pi, 1.5) >= 1.5
        self._swing += (DUEL_TURN * room - self._swing) * eased(4)
        self._yaw += _turn(self._yaw, facing - self._swing) * eased(16)
        self._lift += (fighter.z / CELL - self._lift) * eased(8)
        x, y = self._x - math.sin(self._yaw) * SHOULDER, self._y + math.cos(self._yaw) * SHOULDER
        clear = _clear(self._yard, x, y, self._yaw + math.pi, BEHIND)
        wanted = max(CLOSEST, clear)
        self._distance += (wanted - self._distance) * eased(9 if wanted < self._distance else 3)
        distance, eye = self._distance, EYE + self._lift / 4
        horizon = HORIZON - 34 * (BEHIND - distance) + 12 * self._lift
        near = distance - clear + 0.2 if clear < distance else 0
        arches_from = 0.0
        for depth, letter in self._in_the_way(x, y):
            if letter in WALLS:
                near = max(near, depth + 0.1)
            elif letter in ARCHES and depth < ARCH_LOOMS:
                arches_from = distance - 0.3
        row = horizon + FOCAL * eye / distance
        self.shot = Shot(x, y, self._yaw, FOCAL / distance, distance, eye / distance, row, 1, near, arches_from)

    def _in_the_way(self, x: float, y: float) -> Iterator[tuple[float, str]]:
        """Each new letter between the camera and the fighter, who stands to one side of the spot that it looks at."""
        yard, cos, sin = self._yard, math.cos(self._yaw), math.sin(self._yaw)
        for aside in (SHOULDER - HALF_BODY, SHOULDER + HALF_BODY):
            before = ""
            for tenth in range(round(self._distance * 10) - 2):
                depth = tenth / 10
                back, left = self._distance - depth, aside * depth / self._distance
                column, row = int(x - cos * back + sin * left), int(y - sin * back - cos * left)
                inside = 0 <= column < yard.width and 0 <= row < yard.height
                letter = yard.letters[row * yard.width + column] if inside else "#"
                if letter != before:
                    yield depth, letter
                before = letter


def radians(angle: int) -> float:
    return angle * math.tau / CIRCLE


def _turn(start: float, end: float) -> float:
    return (end - start + math.pi) % math.tau - math.pi


def _clear(yard: Yard, x: float, y: float, way: float, most: float, only: str = "") -> float:
    """How far it is to a wall, or to anything but these letters."""
    cos, sin = math.cos(way), math.sin(way)
    for tenth in range(1, round(most * 10) + 1):
        letter = yard.letters[int(y + sin * tenth / 10) * yard.width + int(x + cos * tenth / 10)]
        if letter in WALLS or (only and letter not in only):
            return (tenth - 1) / 10
    return most
