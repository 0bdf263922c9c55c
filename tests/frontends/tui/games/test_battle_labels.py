import pytest

from rebellion.frontends.tui.games.canvas import Canvas
from rebellion.frontends.tui.games.cells import Cells, strip_of
from rebellion.graphics import colours
from rebellion.graphics.backdrop import Backdrop
from rebellion.graphics.draw_list import Label
from rebellion.graphics.sprite_cache import SpriteCache


@pytest.mark.parametrize("name", ["Smoke", "煙玉です", "क्षत्रिय", "น้ำแข็ง"])
def test_a_cards_name_floats_whole_over_the_field(name):
    canvas, cells = Canvas(SpriteCache(None), Backdrop(), 60, 24, "full"), Cells(60, 24)
    canvas.paint([Label(name, 100, 100, colours.ICE)])
    for (x, y), letter in canvas.letters.items():
        cells.write(x, y, *letter)
    assert "".join(strip_of(row).text for row in cells.rows).strip() == name
