"""The ground in three dimensions: props, gear and fighters, and the marks that hang over them."""

import math
from collections.abc import Iterator
from functools import lru_cache

from rebellion.games.tourney.simulation.action import WIND_UP
from rebellion.games.tourney.simulation.fighter import Fighter
from rebellion.games.tourney.simulation.geometry import CELL
from rebellion.games.tourney.simulation.state import Tourney
from rebellion.games.tourney.view.cameras import Lens, Spot, radians
from rebellion.games.tourney.view.figures import BUILDS, SIZE, Pose, layers_of
from rebellion.games.tourney.view.happenings import Happenings
from rebellion.games.tourney.view.sides import ITEM_PICTURES
from rebellion.games.tourney.view.terrain import scenery_of
from rebellion.graphics import colours
from rebellion.graphics.draw_list import WIDTH, SpriteVariant
from rebellion.graphics.vista import TEXELS, Figure, Layer, Vista

_PROP_HEIGHTS = {"tree": 72, "pavilion": 62, "well": 48, "brazier": 36, "barrels": 35}
STANDS_OUT = 0.3
"""A figure counts as this much nearer than it is, so that its own floor and the wall at its side do not cut it."""
REELS = 0.28
SHADOWS_FROM = 24
"""Pixels to a square. A smaller shadow is only a few specks."""


@lru_cache(maxsize=256)
def _upright(name: str, frame: int, up: int) -> tuple[Layer, ...]:
    return (Layer(SpriteVariant(name, frame), 0, up),)


class Scene:
    def __init__(self, game: Tourney, happenings: Happenings, flashing: bool) -> None:
        self._game, self._happenings, self._flashing = game, happenings, flashing
        self.running = False
        """Whether the fighter in hand is on the move."""

    def vista(self, lens: Lens, now: float, people: bool = True, swooping: bool = False) -> Vista:
        game, scenery = self._game, scenery_of(self._game.setup.plan)
        figures: list[Figure] = []
        nearest = max(0.6, min(lens.shot.distance, 3) - 0.7)

        def add(layers: tuple[Layer, ...], spot: Spot, wide: float, tall: float = 0, forward: float = 0) -> None:
            if spot.depth > nearest and -spot.scale * 1.2 < spot.x < WIDTH + spot.scale * 1.2:
                depth = spot.depth - STANDS_OUT - forward
                figures.append(Figure(layers, spot.x, spot.y, depth, spot.scale * wide, spot.scale * (tall or wide)))

        small = (0.52 + 0.48 * lens.shot.rise) / TEXELS
        for name, frame, x, y in scenery.props:
            kind = name.removeprefix("tourney_")
            frame = (frame + int(now * 8) * (kind == "brazier")) % 3
            add(_upright(name, frame, _PROP_HEIGHTS[kind] // 2 - 3), lens.place(x, y), small)
        for item in game.items if people else ():
            x, y, z = item.x / CELL, item.y / CELL, game.yard.heights[game.yard.square_at(item.x, item.y)] / CELL
            add(_upright("tourney_glow", int(now * 6) % 2, 24), lens.place(x, y, z), 1 / TEXELS)
            add(
                _upright(ITEM_PICTURES[item.name], 0, 0),
                lens.place(x, y, z + 0.6 + math.sin(now * 4) / 14),
                0.05,
                0,
                0.01,
            )
        for fighter in (*game.companies[0], *game.companies[1]) if people else ():
            x, y, struck = fighter.x / CELL, fighter.y / CELL, now - self._happenings.struck.get(fighter, -9)
            floor = min(fighter.z, game.yard.heights[game.yard.square_at(fighter.x, fighter.y)]) / CELL
            if not fighter.health and struck > REELS:
                add(_upright("tourney_fallen", fighter.side, 4), lens.place(x, y, floor), SIZE)
                continue
            wide, tall = BUILDS[fighter.person.build]
            spot = lens.place(x, y, fighter.z / CELL)
            if spot.scale > SHADOWS_FROM:
                add(_upright("tourney_shadow", 0, 1), lens.place(x, y, floor), SIZE, 0, -0.01)
            add(self._layers(fighter, lens, now, struck), spot, SIZE * wide, SIZE * tall)
            if struck < 0.18:
                add(_upright("tourney_spark", int(struck / 0.06), 20), spot, SIZE, 0, 0.2)
        figures += self._bolt(lens, now)
        figures.sort(key=lambda figure: -figure.depth)
        return Vista(scenery.terrain, lens.camera, figures, swooping)

    def _layers(self, fighter: Fighter, lens: Lens, now: float, struck: float) -> tuple[Layer, ...]:
        right, depth = lens.offset(fighter.x / CELL, fighter.y / CELL)
        quarter = round((radians(fighter.facing) - lens.shot.yaw - math.atan2(right, depth)) / (math.pi / 2)) % 4
        tint = colours.WHITE if struck < 0.07 and self._flashing else None
        pose = Pose.REEL if struck < REELS and not fighter.braced else self._pose(fighter, now)
        rim = colours.ICE if fighter.warded else None
        return layers_of(fighter.side, fighter.person.look, pose, quarter, fighter.weapon.name, tint, rim)

    def _pose(self, fighter: Fighter, now: float) -> Pose:
        turn = self._game.turn
        if not turn or turn.fighter is not fighter:
            swung = now - self._happenings.swung.get(fighter, -9) < 0.3
            return Pose.STRIKE if swung else Pose.BRACE if fighter.braced else Pose.STAND
        if 0 < turn.swing < WIND_UP + 11:
            return Pose.DRAW_BACK if turn.swing < WIND_UP - 2 else Pose.STRIKE
        if not turn.grounded:
            return Pose.LEAP
        stride = int(now * (5 + fighter.prowess.pace / 10)) % 4
        return (Pose.STRIDE, Pose.STAND, Pose.OTHER_STRIDE, Pose.STAND)[stride] if self.running else Pose.STAND

    def _bolt(self, lens: Lens, now: float) -> Iterator[Figure]:
        if self._happenings.bolt:
            start, end, loosed = self._happenings.bolt
            share = (now - loosed) / 0.15
            x, y = (start.x + (end.x - start.x) * share) / CELL, (start.y + (end.y - start.y) * share) / CELL
            if share < 1 and (spot := lens.place(x, y, 0.8)).depth > 1:
                yield Figure(_upright("shot_bolt", 0, 0), spot.x, spot.y, spot.depth, spot.scale / 16, spot.scale / 16)
