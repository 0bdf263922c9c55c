"""Stories on which decision diagrams alone do badly: open maps, trade among towns, and puzzles of moving parts."""

from itertools import product
from random import Random

from benchmarks.stories.shapes import Parts, menu, number, story_of
from benchmarks.stories.towns import choice


def open_map(rooms: int = 90, seed: int = 0, slips: float = 0) -> Parts:
    """A tree of rooms with locked doors and shortcuts. `slips` is the share of them that are marred."""
    random, keys = Random(seed), list[str]()
    ways: list[list[Parts]] = [[] for _ in range(rooms)]

    def way_back(room: int) -> Parts:
        other = f"room{random.randrange(rooms)}"
        marred = [f"visited({other})", f"not visited({other})", *(f"has({key})" for key in keys[-2:])]
        return choice(f"room{room}", random.choice(marred) if random.random() < slips else f"visited(room{room})")

    for room in range(1, rooms):
        before, need = random.randrange(max(0, room - 5), room), ""
        if random.random() < 0.3:
            keys.append(key := f"key{len(keys)}")
            need, place = f"has({key})", ways[random.randrange(rooms if random.random() < slips else room)]
            once = random.random() < 0.5
            place.append(choice(None, "" if once else f"not {need}", f"give {key}", once=once))
            if random.random() < slips:
                random.choice(ways).append(choice(None, need, f"take {key}"))
        ways[before].append(choice(f"room{room}", need))
        ways[room].append(way_back(before))
        if random.random() < 0.15:
            ways[room].append(choice(f"room{(far := random.randrange(room))}"))
            ways[far].append(way_back(room))
    ways[-1].append(choice("out", " and ".join(f"has({key})" for key in keys)))
    scenes = {f"room{room}": menu(*choices) for room, choices in enumerate(ways)}
    return story_of(scenes, "out", items={key: {"max": 1} for key in keys})


def voyages(wanted: int, goods: int = 3, days: int = 12, room: int = 10, fare: int = 0) -> Parts:
    """Three ports whose prices differ by up to 6, so that a voyage makes at most 5 on each thing carried.

    With a `fare` there is no count of days, and a trader can be ruined.
    """
    ports, wares = ["north", "east", "west"], [f"ware{n}" for n in range(goods)]
    scenes = {}
    for place, port in enumerate(ports):
        prices = {ware: 8 + 2 * n + 3 * ((place + n) % 3) for n, ware in enumerate(wares)}
        cost = (f"gold >= {fare}", f"gold -= {fare}") if fare else (f"day < {days}", "day += 1")
        scenes[port] = menu(
            choice(f"{port}_quay"),
            *(choice(other, *cost) for other in ports if other != port),
            choice("rich", f"gold >= {wanted}"),
            not fare and choice("poor", f"day == {days}"),
        )
        sells, buys = ([{"item": w, "price": price - less} for w, price in prices.items()] for less in (0, 1))
        scenes[f"{port}_quay"] = {"shop": {"sells": sells, "buys": buys, "leave": port}}
    items, clock = {ware: {"price": 10, "max": room} for ware in wares}, {} if fare else {"day": number(days)}
    return story_of(scenes, "rich", *["poor"] * (not fare), gold=50, items=items, vars=clock)


def tiles(solvable: bool, rows: int = 3, columns: int = 3) -> Parts:
    """A sliding puzzle. Turning three tiles round leaves it solvable, and swapping two does not."""
    places = list(product(range(rows), range(columns)))
    solved = [*range(1, len(places)), 0]
    start = [2, 3, 1, *solved[3:]] if solvable else [2, 1, *solved[2:]]
    slides = [
        choice(None, f"place{to} == 0", f"place{to} = place{at}", f"place{at} = 0")
        for (at, (y, x)), (to, (v, u)) in product(enumerate(places), repeat=2)
        if abs(y - v) + abs(x - u) == 1
    ]
    door = menu(*slides, choice("through", " and ".join(f"place{n} == {tile}" for n, tile in enumerate(solved))))
    numbers = {f"place{n}": number(len(places) - 1, tile) for n, tile in enumerate(start)}
    return story_of({"door": door}, "through", vars=numbers)


def hard_stories() -> dict[str, tuple[Parts, set[str]]]:
    """Each with the codes of its errors."""
    return {
        "a map of 90 rooms": (open_map(), set()),
        "a map of 300 rooms": (open_map(300), set()),
        "twelve days' trade for too much": (voyages(2000), {"unreachable-scene"}),
        "thirty days' trade in six goods for too much": (voyages(9500, 6, 30), {"unreachable-scene"}),
        "twelve days' trade for enough": (voyages(600), set()),
        "trade with fares": (voyages(1000, 4, fare=3), {"soft-lock"}),
        "a sliding puzzle": (tiles(True), set()),
        "a sliding puzzle with no solution": (tiles(False), {"soft-lock", "unreachable-scene"}),
    }
