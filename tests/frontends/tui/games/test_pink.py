"""In the terminal, only enemy shots are pink."""

import colorsys

import pytest
from PIL import Image
from rich.color import Color, ColorSystem

from rebellion.frontends.tui.games.canvas import Canvas
from rebellion.graphics import colours
from rebellion.graphics.backdrop import Backdrop
from rebellion.graphics.draw_list import Box, Label, Oval, Picture, SpriteVariant, Stroke
from rebellion.graphics.sprite_cache import SpriteCache
from rebellion.paths import SPRITES

PINKS = [colours.DANGER, colours.ROSE, (255, 0, 255), (255, 105, 180), (255, 192, 203), (199, 21, 133), (255, 160, 160)]
SIZES = [(60, 24), (160, 60)]
LOOKS = [{}, {"faint": True}, {"tint": colours.VERMILION}, {"tint": colours.WHITE}, {"rim": colours.DANGER, "frame": 1}]


def is_pink(colour):
    hue, saturation, value = colorsys.rgb_to_hsv(*(channel / 255 for channel in colour))
    return 290 <= hue * 360 <= 345 and saturation > 0.2 and value > 0.6


def pinks_in(canvas, marks):
    """In full colour, and as a terminal with 256 would show them."""
    canvas.paint(marks)
    shown = {pixel for row in canvas.pixels for pixel in row}
    shown |= {colour for _, *pair in canvas.letters.values() for colour in pair if colour}
    shown |= {tuple(Color.from_rgb(*colour).downgrade(ColorSystem.EIGHT_BIT).get_truecolor()) for colour in shown}
    return set(filter(is_pink, shown))


def every_look(name):
    return [Picture(SpriteVariant(name, **look), 40 + 55 * place, 120) for place, look in enumerate(LOOKS)]


@pytest.mark.parametrize("size", SIZES)
def test_no_bundled_picture_is_pink(size):
    canvas = Canvas(SpriteCache(None), Backdrop(), *size, "full")
    names = [path.stem for path in SPRITES.rglob("*.sprite")]
    assert {"reveller", "mummer", "shot_stone"} <= set(names)
    assert [name for name in names if pinks_in(canvas, every_look(name))] == []


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("pink", PINKS)
def test_a_writers_own_pink_is_kept_for_when_it_is_an_enemy_shot(tmp_path, pink, size):
    (tmp_path / "sprites").mkdir()
    colour = "#" + bytes(pink).hex()
    (tmp_path / "sprites" / "pig.sprite").write_text(f"sprite 1\nX = {colour}\n[frame]\n" + "XXXXXXXX\n" * 8)
    Image.new("RGB", (16, 16), pink).save(tmp_path / "sprites" / "blossom.png")
    canvas = Canvas(SpriteCache(str(tmp_path)), Backdrop("blossom", "pig", ("pig",), pink), *size, "full")
    assert pinks_in(canvas, every_look("pig") + every_look("blossom")) == set()
    assert colours.DANGER in pinks_in(canvas, [Picture(SpriteVariant("pig", size=8, rim=colours.DANGER), 99, 99)])


@pytest.mark.parametrize("pink", PINKS)
def test_no_warning_word_or_mixture_is_pink(pink):
    marks = [
        Box(0, 0, 50, 50, pink, hatched=True),
        Oval(100, 100, 20, 20, pink, 120),
        Stroke(0, 200, 99, 200, pink),
        Label("Lost", 200, 50, pink),
        Box(200, 150, 50, 50, colours.SKY),
        Box(200, 150, 50, 50, colours.VERMILION, 150),
    ]
    assert pinks_in(Canvas(SpriteCache(None), Backdrop(), 80, 30, "full"), marks) == set()
