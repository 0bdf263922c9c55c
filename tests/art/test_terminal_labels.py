import pytest

from rebellion.art import colours
from rebellion.art.marks import Label
from rebellion.art.pixels import Studio
from rebellion.tui.arena.canvas import Canvas
from rebellion.tui.arena.cells import Cells, strip_of


@pytest.mark.parametrize("name", ["Smoke", "煙玉です", "क्षत्रिय", "น้ำแข็ง"])
def test_a_cards_name_floats_whole_over_the_field(name):
    canvas, cells = Canvas(Studio(None), "road", 60, 24, "full"), Cells(60, 24)
    canvas.paint([Label(name, 100, 100, colours.ICE)])
    for (x, y), letter in canvas.letters.items():
        cells.write(x, y, *letter)
    assert "".join(strip_of(row).text for row in cells.rows).strip() == name
