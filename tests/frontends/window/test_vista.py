"""The ray-caster, on a room of plain colours."""

import pygame
import pytest

from rebellion.frontends.window.drawing.vista_painter import VistaPainter
from rebellion.graphics.draw_list import HEIGHT, WIDTH, SpriteVariant
from rebellion.graphics.sprite_cache import SpriteCache
from rebellion.graphics.vista import LIGHT_STEPS, Block, Camera, Figure, Layer, Terrain, Vista

PICTURES = {"red": "R", "green": "G", "blue": "B", "yellow": "Y", "frame": "YYY\nY.Y\nY.Y"}
RED, GREEN, BLUE, YELLOW, FRAME = map(SpriteVariant, PICTURES)
EYE = Camera(1.5, 2.5, 1, 0, 160, 120)


@pytest.fixture
def seen(tmp_path):
    (tmp_path / "sprites").mkdir()
    for name, rows in PICTURES.items():
        inks = "R = #ff0000\nG = #00ff00\nB = #0000ff\nY = #ffff00"
        (tmp_path / "sprites" / f"{name}.sprite").write_text(f"sprite 1\n{inks}\n[frame]\n{rows}")

    def paint(middle, *spots, camera=EYE, figures=(), swooping=False):
        """A wall stands four cells ahead, and `middle` two."""
        cells = [[0, 0, 0, 2 * (y == 2), 0, int(0 < y < 4), 0] for y in range(5)]
        light = [[255] * 7 * LIGHT_STEPS] * 5 * LIGHT_STEPS
        terrain = Terrain([Block(GREEN), Block(YELLOW, 48, RED), middle], cells, light, 48, BLUE)
        field = pygame.Surface((WIDTH, HEIGHT))
        VistaPainter(SpriteCache(str(tmp_path))).paint(field, Vista(terrain, camera, figures, swooping))
        names = {(1, 0, 0): "red", (0, 1, 0): "green", (0, 0, 1): "blue", (1, 1, 0): "yellow"}
        return [names[tuple(int(part > 90) for part in field.get_at(spot)[:3])] for spot in spots]

    return paint


def test_a_wall_stands_between_floor_and_sky_where_perspective_puts_it(seen):
    assert seen(Block(GREEN), *[(160, y) for y in (73, 75, 164, 167)]) == ["blue", "red", "red", "green"]


@pytest.mark.parametrize("swooping", [False, True])
def test_a_low_block_shows_its_side_and_top_with_the_wall_above(seen, swooping):
    spots = ((160, 200), (161, 160), (160, 140), (100, 200))
    assert seen(Block(YELLOW, 12, BLUE), *spots, swooping=swooping) == ["blue", "yellow", "red", "green"]


def test_the_wall_shows_through_an_arch_under_its_ceiling(seen):
    door = Block(GREEN, screen=FRAME, screen_height=48, ceiling=GREEN)
    assert seen(door, (160, 120), (120, 120), (160, 40)) == ["red", "yellow", "yellow"]
    assert seen(Block(GREEN, ceiling=YELLOW), (160, 40), (160, 5)) == ["yellow", "blue"]


@pytest.mark.parametrize(("depth", "colour"), [(3, "yellow"), (4, "red")])
def test_a_figure_is_hidden_by_what_is_nearer(seen, depth, colour):
    figure = Figure((Layer(YELLOW, 0, 0),), 150, 110, depth, 20, 20)
    assert seen(Block(GREEN), (160, 120), figures=[figure]) == [colour]


def test_a_camera_sees_past_a_wall_that_is_too_near(seen):
    wall = Block(YELLOW, 48, BLUE)
    assert seen(wall, (160, 120)) + seen(wall, (160, 120), camera=EYE._replace(near=2)) == ["blue", "red"]


def test_a_near_arch_can_be_left_out_while_walls_stand(seen):
    door = Block(GREEN, screen=FRAME, screen_height=48)
    assert seen(door, (120, 120), camera=EYE._replace(arches_from=1)) == ["yellow"]
    assert seen(door, (120, 120), camera=EYE._replace(arches_from=4)) == ["red"]
