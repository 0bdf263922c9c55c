"""Wraps, pads and aligns styled text in lines of a given width."""

from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len, set_cell_size
from rich.style import Style

from rebellion.emphasis import has_marks, marks_open
from rebellion.frontends.tui.themes import Role
from rebellion.wrapping import letters, line_ranges

Span = tuple[str, Role | Style]
Line = Sequence[Span]

BLANK: Line = ()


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
    spans = [(text.replace("\t", " "), role) for text, role in spans]
    ranges = line_ranges("".join(text for text, _ in spans), room, cell_len)
    return [[*(hang if index else lead), *_cut(spans, *each)] for index, each in enumerate(ranges)]


def _cut(spans: Iterable[Span], start: int, end: int) -> Iterator[Span]:
    for text, role in spans:
        if part := text[max(0, start) : max(0, end)]:
            yield marks_open(text[:start]) + part if start > 0 and has_marks(text) else part, role
        start, end = start - len(text), end - len(text)


def cells_of(text: str) -> list[str]:
    """One string for each cell. A wide letter is followed by an empty one."""
    found: list[str] = []
    for letter in letters(text):
        if size := cell_len(letter):
            found += [letter, *[""] * (size - 1)]
    return found


def shorten(text: str, width: int) -> str:
    """On one line, and no wider than this."""
    return fit(text, width).rstrip(" ")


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
    label = shorten(text, width - 4)
    return spread([("── ", "rule"), (f"{label} ", "title")], BLANK, width, ("─", "rule"))


def meter(value: int, most: int, width: int, role: Role) -> Line:
    filled = min(width, max(1 if value > 0 else 0, round(width * value / max(1, most))))
    return [("━" * filled, role), ("┄" * (width - filled), "rule")]
