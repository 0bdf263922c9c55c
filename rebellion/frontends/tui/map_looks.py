"""The looks that a story can give its map: colours, signs, and the ornament between the places."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

Figure = tuple[Literal["wood", "sketch"], Sequence[str]]

_COMPASS = ("  N  ", "W ┼ E", "  S  ")


@dataclass(frozen=True, eq=False, kw_only=True)
class MapLook:
    colours: tuple[str, str, str, str, str, str] | None = None
    """Paper, ink, two for ornament, tracks and warnings, the same in both themes. None takes the screen's own."""
    border: str = "╭─╮│╰╯"
    visited: str = "○"
    track: str = "·"
    compass: Sequence[str] = ()
    figures: Sequence[Figure] = ()
    cells_a_figure: int = 45


MAP_LOOKS: Mapping[str, MapLook] = {
    "country": MapLook(
        colours=("#e0cc9c", "#2a2220", "#a08858", "#6c8850", "#80502c", "#a02018"),
        border="╔═╗║╚╝",
        visited="⌂",
        track="•",
        compass=_COMPASS,
        figures=(
            ("wood", (" ♣ ♣ ", "♣ ♣ ♣", " ♣ ♣ ")),
            ("wood", ("♣ ♣", " ♣ ")),
            ("wood", ("ψ  ψ",)),
            ("sketch", (" /\\   ", "/  \\/\\")),
            ("sketch", ("∩∩", " ∩∩")),
            ("sketch", (",,",)),
        ),
    ),
    "city": MapLook(
        border="┌─┐│└┘",
        visited="■",
        track="•",
        figures=(
            ("sketch", ("┌────┐", "└────┘")),
            ("sketch", ("┌──┬──┐", "└──┴──┘")),
            ("sketch", ("┌──┐", "│  │", "└──┘")),
            ("wood", ("░░░░░", "░░░░░")),
            ("sketch", ("▪ ▪ ▪",)),
        ),
        cells_a_figure=10,
    ),
    "stars": MapLook(
        colours=("#080c1c", "#dce8ff", "#56648c", "#a8b4dc", "#58b8d8", "#ff8878"),
        visited="◇",
        figures=(("sketch", (".",)), ("sketch", ("·",)), ("sketch", (". ", " ·")), ("wood", ("+",)), ("wood", ("✦",))),
        cells_a_figure=22,
    ),
    "sea": MapLook(
        colours=("#b8d8e0", "#14283c", "#6098b0", "#84b4c4", "#28587c", "#a02018"),
        visited="▲",
        compass=_COMPASS,
        figures=(("sketch", ("~~~",)), ("sketch", ("~~ ", " ~~")), ("wood", ("≈≈≈≈",)), ("wood", ("~",))),
        cells_a_figure=30,
    ),
    "plain": MapLook(),
}
