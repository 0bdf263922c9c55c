"""The bundled pictures keep the rules that make a battle readable."""

import pytest

from rebellion.graphics.sprite import brightness
from rebellion.graphics.sprite_file import read_palette
from rebellion.graphics.sprite_library import SpriteLibrary
from rebellion.paths import SPRITES

GALLERY = SpriteLibrary()
SCENERIES = ("snow", "river", "fair", "salt", "barn", "city", "hall", "road")
FIGURES = ("heroes", "enemies", "bosses", "companions")


def pictures(*folders):
    return {path.stem: GALLERY.get(path.stem) for folder in folders for path in (SPRITES / folder).glob("*.sprite")}


def colours(frames):
    return [pixel for frame in frames for row in frame for pixel in row if pixel]


def outline(frame):
    return tuple(tuple(pixel is not None for pixel in row) for row in frame)


def test_every_bundled_picture_loads():
    assert GALLERY.problems() == []


def test_every_figure_moves_at_both_sizes():
    figures = pictures(*FIGURES)
    assert len(figures) >= 50
    assert [name for name, s in figures.items() if len(set(s.frames)) < 2 or len(set(s.drawn_tiny)) < 2] == []


def test_everything_else_on_the_field_has_a_drawn_tiny_frame():
    assert [name for name, sprite in pictures("shots", "pickups", "hazards").items() if not sprite.drawn_tiny] == []


@pytest.mark.parametrize("size", ["frames", "tiny"])
def test_no_two_enemies_share_an_outline(size):
    owners = {}
    for name, sprite in pictures("enemies", "bosses").items():
        for frame in getattr(sprite, size):
            assert owners.setdefault(outline(frame), name) == name


def test_loot_never_wears_the_colour_of_danger():
    danger = read_palette(SPRITES / "palette.txt")["m"]
    assert danger in colours(GALLERY.get("shot_stone").tiny)
    assert [name for name, s in pictures("pickups", "items").items() if danger in colours(s.frames + s.tiny)] == []


@pytest.mark.parametrize("scenery", SCENERIES)
def test_tiny_figures_stand_out_from_the_ground_in_grey(scenery):
    ground = max(map(brightness, colours(GALLERY.get(f"{scenery}_ground").tiny)))
    for name, sprite in pictures(*FIGURES, "shots", "pickups").items():
        shades = [brightness(colour) for colour in colours(sprite.tiny)]
        assert sum(shades) / len(shades) > ground + 25, name


@pytest.mark.parametrize("scenery", SCENERIES)
def test_each_scenery_is_complete(scenery):
    assert {f"{scenery}_{part}" for part in ("ground", "edge", "prop1", "prop2", "prop3")} <= set(GALLERY.names())
    assert {len(colours([frame])) for frame in GALLERY.get(f"{scenery}_ground").frames} == {32 * 32}
