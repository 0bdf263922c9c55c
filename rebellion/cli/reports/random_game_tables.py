"""The results of random games as tables: a column for all games, and one for each hero."""

from collections.abc import Iterator, Mapping
from typing import Any

from rich.cells import cell_len

_SPREAD = {"min": "least", "p10": "10th percentile", "median": "median", "p90": "90th percentile", "max": "most"}
_Row = tuple[str, list[str]]


def table_lines(report: Mapping[str, Any]) -> Iterator[str]:
    """Never cut to the terminal's width, which would lose the ends of ids and figures."""
    total, heroes = report["total"], report["heroes"] if len(report["heroes"]) > 1 else {}
    tallies = [total, *heroes.values()]

    def shares(key: str, names: list[str]) -> list[_Row]:
        return [(name, [_share(each[key].get(name, 0), each["games"]) for each in tallies]) for name in names]

    def lengths(key: str) -> list[_Row]:
        return [(label, [f"{t[key][name]:,}" if t[key] else "-" for t in tallies]) for name, label in _SPREAD.items()]

    outcomes = {"ended": "reached an ending", "stuck": "got stuck", "past_limit": "ran past the limit"}
    sections: dict[str, list[_Row]] = {
        "Games": [
            ("played", [f"{each['games']:,}" for each in tallies]),
            *((label, [_share(each[key], each["games"]) for each in tallies]) for key, label in outcomes.items()),
        ],
        "Stuck in": shares("stuck_in", list(total["stuck_in"])),
        "Past the limit in": shares("past_limit_in", list(total["past_limit_in"])),
        "Endings": shares("endings", sorted(total["endings"], key=lambda name: -total["endings"][name])),
        "Choices to an ending": lengths("choices") if total["ended"] else [],
        "Words to an ending": lengths("words") if total["ended"] else [],
    }
    rarest_first = sorted(total["scenes"], key=total["scenes"].get)
    sections = {"Scenes met": shares("scenes", rarest_first), **sections}
    blocks = [
        [(title, ["All", *heroes]), *((f"  {name}", cells) for name, cells in rows)]
        for title, rows in sections.items()
        if rows
    ]
    columns = zip(*((name, *cells) for block in blocks for name, cells in block), strict=True)
    first, *widths = (max(map(cell_len, column)) for column in columns)
    for block in blocks:
        yield ""
        for name, cells in block:
            figures = (" " * (width + 2 - cell_len(cell)) + cell for cell, width in zip(cells, widths, strict=True))
            yield name + " " * (first - cell_len(name)) + "".join(figures)
    met = sum(map(bool, total["scenes"].values()))
    yield ""
    yield (
        f"Seed {report['seed']}, at most {report['limit']:,} moves a game: "
        f"{met:,} of {len(total['scenes']):,} scenes were met."
    )


def _share(count: int, games: int) -> str:
    """Only none is 0%, and only all is 100%."""
    percent = round(100 * count / games)
    return f"{count:,} ({min(99, max(1, percent)) if 0 < count < games else percent}%)"
