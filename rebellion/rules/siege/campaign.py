"""The bundled maps: twelve for the campaign, three a season, and a fair one for each season by itself."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rebellion.rules.siege.siege_map import Marsh, Relief, Season, SiegeMap
from rebellion.rules.siege.towns import Side, Size, Town, TownKind

_SIDES: Mapping[str, Side] = {"B": "blue", "R": "red", "G": "grey"}
_SIZES: Mapping[str, Size] = {"1": "small", "2": "middling", "3": "large"}
_KINDS: Mapping[str, TownKind] = {"": "plain", "s": "stable", "k": "keep", "t": "tower"}


def _towns(written: str) -> list[Town]:
    """`R3k 90 50 20` is a large red keep at x 90 and y 50, with 20 troops."""
    return [
        Town(side=_SIDES[code[0]], size=_SIZES[code[1]], kind=_KINDS[code[2:]], x=int(x), y=int(y), troops=int(troops))
        for code, x, y, troops in map(str.split, written.split(","))
    ]


def _map(
    season: Season,
    name: str,
    hint: str,
    towns: str | Sequence[Town],
    marshes: Sequence[tuple[int, int, int]] = (),
    relief: Sequence[Relief] = (),
) -> SiegeMap:
    listed = _towns(towns) if isinstance(towns, str) else towns
    return SiegeMap(
        id=name.lower().replace(" ", "_").replace("'", "").removeprefix("the_"),
        name=name,
        hint=hint,
        season=season,
        towns={f"town{number}": town for number, town in enumerate(listed, 1)},
        marshes=tuple(Marsh(x=x, y=y, radius=radius) for x, y, radius in marshes),
        relief=tuple(relief),
    )


def _fair(season: Season, half: str, middle: str) -> SiegeMap:
    """Red's half is blue's, turned about the middle."""
    own = _towns(half)
    turned = [
        replace(town, x=100 - town.x, y=100 - town.y, side="red" if town.side == "blue" else "grey") for town in own
    ]
    return _map(season, season.capitalize(), "", [*own, *_towns(middle), *turned])


FAIR_MAPS: Mapping[Season, SiegeMap] = {
    "spring": _fair("spring", "B3 5 50 30, G1 18 15 4, G2 20 84 8, G1s 30 50 8, G2 44 8 12", "G3 50 50 22"),
    "summer": _fair(
        "summer", "B3 6 86 30, G1 4 45 4, G2 28 90 8, G2k 26 56 12, G1 16 12 5, G2s 42 14 10", "G2t 50 50 14"
    ),
    "autumn": _fair(
        "autumn", "B3 5 14 30, G2s 24 8 8, G1 6 50 4, G2 26 44 10, G1t 42 22 8, G2k 14 88 14, G1 38 78 5", "G3 50 50 25"
    ),
    "winter": _fair(
        "winter",
        "B3 3 50 30, G1 14 16 4, G1 14 84 4, G2 22 50 9, G2s 34 6 10, G2t 38 34 10, G2 36 76 12",
        "G3k 50 50 24",
    ),
}

CAMPAIGN: Sequence[SiegeMap] = (
    _map(
        "spring",
        "First Furrow",
        "Grey towns raise nobody until they are taken. Take them first, and outgrow red.",
        "B3 8 55 36, G1 26 22 4, G2 30 82 8, G2 52 50 10, G1 72 84 12, G1 70 16 12, R2 92 45 10",
    ),
    _map(
        "spring",
        "The Horse Fair",
        "Riders from a stable are twice as fast. Hold the stables, and strike where red has just marched out.",
        "B3 6 50 34, G1 18 14 4, G1 18 86 4, G2s 42 26 8, G2s 42 74 8, "
        "G2s 62 50 12, G1 78 12 8, G1 78 88 8, R3 95 50 15",
    ),
    _map(
        "spring",
        "The Causeway",
        "Marsh halves a column's speed. One dry road crosses the fen, and whoever holds it moves first.",
        "B3 5 50 34, G2 12 10 8, G2 12 90 8, G1 32 50 5, G2 50 50 14, "
        "G1 68 50 8, G2 88 10 10, G2 88 90 10, R3 95 50 14",
        [(40, 16, 40), (60, 12, 40), (40, 88, 40), (60, 84, 40)],
    ),
    _map(
        "summer",
        "The Watchtowers",
        "Towers shoot at every column in their ring. Take one in a single rush, and it shoots for you.",
        "B3 5 50 32, G2 18 16 6, G2 18 84 6, G1 28 50 4, G1t 52 10 8, "
        "R1t 54 50 8, G1t 52 90 8, G2 80 18 10, G2 80 82 10, R3 95 50 15",
    ),
    _map(
        "summer",
        "The Armoury",
        "Troops who march out of a keep count double. Send your men through it on their way to war.",
        "B2 6 20 29, B2 6 80 29, G3k 28 50 12, G1 34 6 5, G1 34 94 5, G1 58 50 10, R2 76 14 7, R1 76 86 7, R3 94 50 10",
    ),
    _map(
        "summer",
        "Between Two Fires",
        "Red is on both sides of you, and cannot easily help himself. Crush one half before the other grows.",
        "B3 50 50 50, B1s 50 12 10, G1 50 88 4, G2 30 24 8, G2 70 76 8, G1 28 76 6, "
        "G1 72 24 6, R2 5 50 26, R2 95 50 26, G2 6 8 12, G2 94 92 12",
    ),
    _map(
        "autumn",
        "The Relief",
        "Red is weak, and has sent for help. It comes after 40, 70 and 100 seconds. Be dug in by then.",
        "B3 6 50 44, B1 20 14 10, G2 20 86 5, G2t 38 50 8, G2 52 12 10, "
        "G2 52 88 10, R2t 74 50 21, R1 92 16 13, R1 92 84 13",
        relief=[
            Relief(side="red", to="town5", edge="north", after=40, troops=25),
            Relief(side="red", to="town6", edge="south", after=70, troops=35, kind="stable"),
            Relief(side="red", to="town7", edge="east", after=100, troops=25, kind="keep"),
        ],
    ),
    _map(
        "autumn",
        "The Gleaning",
        "Many hamlets, and none worth a fight. Be quick, and gather several towns into each order.",
        "B2s 4 92 30, G1 6 60 2, G1 22 84 2, G1 24 54 3, G1 8 26 3, G1 42 92 3, G1 42 66 4, G1 28 18 4, G1 50 42 6, "
        "G1 72 82 4, G1 58 8 3, G1 66 56 4, G1 92 74 3, G1 76 32 3, G1 78 4 2, G1 94 42 2, R2s 96 8 16",
    ),
    _map(
        "autumn",
        "The Patchwork",
        "There is no front, and every town is already held. Give up what you cannot keep, and mass the rest.",
        "B2 8 12 20, R2 36 8 17, B2s 64 14 20, R2 92 10 17, R2s 10 50 17, B2k 38 48 20, "
        "R2k 64 52 17, B2 92 50 20, B2 8 90 20, R2 36 88 17, B2 64 92 20, R2 92 88 17",
    ),
    _map(
        "winter",
        "The Long March",
        "You have a great host and one camp. Red has the land. Every second that you wait, he gains.",
        "B2 3 88 190, G2 20 60 8, R1 34 92 7, R2 14 20 7, G2s 42 52 14, "
        "R1 46 10 8, R2 66 80 8, R1t 68 38 8, G2k 92 66 20, R3 94 10 14",
        [(54, 68, 22), (30, 34, 22)],
    ),
    _map(
        "winter",
        "The Last Redoubt",
        "You are ringed. Let them break on your towers until your friends come at 45 seconds, and then break out.",
        "B3k 50 50 40, B2t 36 50 20, B2t 64 50 20, G1 50 18 5, G1 50 82 5, R2 6 14 32, "
        "R2 94 14 32, R2 6 86 32, R2 94 86 32, R1s 3 50 18, R1s 97 50 18",
        relief=[Relief(side="blue", to="town1", edge="south", after=45, troops=50, kind="stable")],
    ),
    _map(
        "winter",
        "The Winter Crown",
        "The citadel stands behind towers and a moat. Starve it of its farms, and then bring every man at once.",
        "B3 4 50 44, B2 10 12 18, B2s 10 88 18, G2k 28 50 14, G1 34 8 5, G1 34 92 5, G2 48 30 12, G2 48 70 12, "
        "R2 66 4 10, R2 66 96 10, R1t 78 34 14, R1t 78 66 14, R3k 95 50 31, G1s 94 8 10, G1s 94 92 10",
        [(66, 50, 26)],
    ),
)
BUNDLED: Mapping[str, SiegeMap] = {each.id: each for each in (*CAMPAIGN, *FAIR_MAPS.values())}
