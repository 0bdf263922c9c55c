"""Sets out a lobby's words, tables, grades and pictures."""

from collections.abc import Sequence

from rich.cells import cell_len

from rebellion.frontends.tui.pictures import lettering, picture, thumbnail
from rebellion.frontends.tui.text_layout import BLANK, Line, beside, fit, heading, length, paragraph
from rebellion.frontends.tui.themes import Role
from rebellion.graphics.sprite import Sprite
from rebellion.graphics.sprite_library import SpriteLibrary
from rebellion.lobby.page import Card, Table

_GRADE_WIDTH = 12
_WIDEST_NAME = 60
_SMALL = 30


def card_lines(card: Card, gallery: SpriteLibrary, width: int, height: int) -> list[Line]:
    """The pictures are left out if the rest would not fit with them."""
    room = width - _GRADE_WIDTH * bool(card.grade)
    lines = [line for text in card.lines for line in paragraph(text, room)]
    for table in card.tables:
        lines += [*[BLANK] * bool(lines), *_table(table, room)]
    if card.grade:
        letter = [[("  ", "text"), *line] for line in lettering(card.grade, _GRADE_WIDTH)]
        lines = beside([[(f" Grade {card.grade}", "title")], BLANK, *letter], lines, _GRADE_WIDTH)
    art = _side_by_side([_fitted(gallery.get(name), width, height - len(lines) - 1) for name in card.pictures], width)
    return [*lines, *[BLANK] * bool(art and lines), *art]


def _fitted(sprite: Sprite | None, width: int, height: int) -> list[Line]:
    """A small picture can still be made out at half its size."""
    shrinks = sprite and sprite.width <= _SMALL and 4 * height >= max(sprite.height, _SMALL)
    return picture(sprite, width, height, 1) or (thumbnail(sprite, width, height) if shrinks else [])


def _side_by_side(pictures: Sequence[list[Line]], width: int) -> list[Line]:
    row: list[Line] = []
    for each in filter(None, pictures):
        taken = max(map(length, row)) + 2 if row else 0
        if taken + length(each[0]) <= width:
            row = beside(row, each, taken)
    return row


def _table(table: Table, width: int) -> list[Line]:
    columns = list(zip(table.columns, *table.rows, strict=True))
    widths = [min(_WIDEST_NAME, max(map(cell_len, column))) for column in columns]
    widths[widths.index(max(widths))] -= max(0, sum(widths) + 2 * len(widths) - width)
    figures = [all(cell.lstrip("-").replace(",", "").isdecimal() for cell in column[1:]) for column in columns]

    def line(cells: Sequence[str], role: Role) -> Line:
        return [(" " + "  ".join(map(fit, cells, widths, figures)), role)]

    rows = [line(row, "gain" if at == table.marked else "text") for at, row in enumerate(table.rows)]
    return [heading(table.title, width), *[line(table.columns, "faint")] * any(table.columns), *rows]
