"""Sets text in lines of a given width."""

import re
from collections.abc import Iterable, Sequence

from rich.cells import cell_len, chop_cells, set_cell_size
from rich.style import Style

from rebellion.tui.inks import Role

Span = tuple[str, Role | Style]
Line = Sequence[Span]

BLANK: Line = ()
_PIECES = re.compile(r"\n|[ \t]+|[^ \t\n]+")


def length(line: Line) -> int:
    return sum(cell_len(text) for text, _ in line)


def fit(text: str, width: int, right: bool = False) -> str:
    """On one line, and exactly this wide."""
    text = text.replace("\n", " ").replace("\t", " ")
    spare = width - cell_len(text)
    if spare < 0:
        return set_cell_size(text, width - 1) + "…" if width > 0 else ""
    return " " * spare + text if right else text + " " * spare


def wrap(spans: Iterable[Span], width: int, lead: Line = BLANK, hang: Line | None = None) -> list[Line]:
    """`lead` begins the first line and `hang`, blank unless given, each of the others."""
    hang = [(" " * length(lead), "text")] if hang is None else hang
    room = max(2, width - max(length(lead), length(hang)))
    lines: list[list[Span]] = [[]]
    used, gap = 0, ""
    for text, role in spans:
        for piece in _PIECES.findall(text):
            if piece[0] in " \t":
                gap += piece.replace("\t", " ")
                continue
            size = cell_len(piece)
            for word in chop_cells(piece, room) if size > room else (piece,):
                size = cell_len(word)
                if word == "\n" or (used and used + len(gap) + size > room):
                    lines.append([])
                    used, gap = 0, ""
                if word != "\n":
                    gap = gap[: room - size]
                    _add(lines[-1], gap + word, role)
                    used, gap = used + len(gap) + size, ""
    return [[*(hang if index else lead), *line] for index, line in enumerate(lines)]


def _add(line: list[Span], text: str, role: Role | Style) -> None:
    if line and line[-1][1] == role:
        text = line.pop()[0] + text
    line.append((text, role))


def paragraph(text: str, width: int, role: Role = "text") -> list[Line]:
    return wrap([(text, role)], width) if text else []


def centred(lines: Iterable[Line], width: int) -> list[Line]:
    return [[(" " * ((width - length(line)) // 2), "text"), *line] for line in lines]


def spread(left: Line, right: Line, width: int, fill: Span = (" ", "text")) -> Line:
    return [*left, (fill[0] * (width - length(left) - length(right)), fill[1]), *right]


def beside(left: Sequence[Line], right: Sequence[Line], left_width: int) -> list[Line]:
    def row(lines: Sequence[Line], index: int) -> Line:
        return lines[index] if index < len(lines) else BLANK

    return [[*spread(row(left, y), BLANK, left_width), *row(right, y)] for y in range(max(len(left), len(right)))]


def heading(text: str, width: int) -> Line:
    label = fit(text, min(cell_len(text), width - 4))
    return spread([("── ", "rule"), (f"{label} ", "title")], BLANK, width, ("─", "rule"))


def meter(value: int, most: int, width: int, role: Role) -> Line:
    filled = min(width, max(1 if value > 0 else 0, round(width * value / max(1, most))))
    return [("━" * filled, role), ("┄" * (width - filled), "rule")]
