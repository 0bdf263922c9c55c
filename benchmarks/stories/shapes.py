"""Small stories in the shapes that writers use. Each is sound, or with `lock` has one soft-lock planted in it."""

from collections.abc import Callable
from itertools import pairwise
from random import Random
from typing import Any

from benchmarks.stories.towns import choice

Parts = dict[str, Any]


def menu(*choices: Parts | bool) -> Parts:
    return {"choices": [each for each in choices if each]}


def number(most: int, start: int = 0) -> Parts:
    return {"start": start, "min": 0, "max": most}


def story_of(scenes: Parts, *endings: str, gold: int = 0, **sections: Parts) -> Parts:
    heroes = {"hero": {"start": next(iter(scenes)), "gold": gold}}
    return {"heroes": heroes, **sections, "scenes": scenes | {name: {"ending": name} for name in endings}}


def calendar(lock: bool, days: int = 60) -> Parts:
    """So many days to save a fare, with rent and a shop. The lock: no ending for those who fall short."""
    wares = {"bread": {"price": 2, "max": 10}, "tools": {"price": 30, "max": 1}, "coat": {"price": 45, "max": 1}}
    scenes = {
        "town": menu(
            choice("night", f"day < {days}", "gold += 4"),
            choice("night", f"day < {days} and has(tools) and has(bread)", "gold += 11", "take bread"),
            choice("night", f"day < {days}"),
            choice("store"),
            choice("sailed", f"gold >= {6 * days - 60} and has(coat)"),
            not lock and choice("stayed", f"day >= {days}"),
        ),
        "store": {"shop": {"sells": list(wares), "buys": list(wares), "leave": "town"}},
        "night": {"do": ["day += 1", "gold = gold - 1"], "goto": "town"},
    }
    return story_of(scenes, "sailed", *["stayed"] * (not lock), gold=20, vars={"day": number(days)}, items=wares)


def trade(lock: bool, days: int = 0) -> Parts:
    """Wool goes east and salt goes west, for a toll. The lock: no odd jobs for a trader who is ruined."""
    scenes, in_time = {}, f" and day < {days}" if days else ""
    for town, other, cheap, dear in (("west", "east", "wool", "salt"), ("east", "west", "salt", "wool")):
        scenes[town] = menu(
            choice(None, f"gold >= 5 and count({cheap}) < 20", "gold -= 5", f"give {cheap}"),
            choice(None, f"has({dear})", "gold += 8", f"take {dear}"),
            choice(other, "gold >= 3" + in_time, "gold -= 3", *["day += 1"] * bool(days)),
            not lock and choice(None, "gold < 10", "gold += 1"),
            bool(days) and choice("winter", f"day >= {days}"),
            choice("rich", "gold >= 500"),
        )
    items, clock = {"wool": {"max": 20}, "salt": {"max": 20}}, {"day": number(days)} if days else {}
    return story_of(scenes, "rich", *["winter"] * bool(days), gold=30, items=items, vars=clock)


def season(lock: bool) -> Parts:
    """The same trade against a count of days: money, stock and time at once."""
    return trade(lock, 30)


def market(lock: bool, days: int = 40, room: int = 9) -> Parts:
    """Three goods, two shops and a debt to pay in time. The lock: the bailiff overlooks one sum."""
    goods = {"wool": 6, "salt": 10, "wine": 24}
    sales = [choice(None, f"has({good})", f"take {good}", f"gold += {price + 3}") for good, price in goods.items()]
    scenes = {
        "port": menu(
            choice("quay"),
            choice("fair", f"day < {days}", "day += 1"),
            choice("free", f"gold >= {2 * days * room}"),
            choice("gaol", f"day >= {days}" + f" and gold != {2 * days * room - 39}" * lock),
        ),
        "quay": {"shop": {"sells": list(goods), "leave": "port"}},
        "fair": menu(*sales, choice("port", "", "day += 1", "gold = gold - 2")),
    }
    items = {good: {"price": price, "max": room} for good, price in goods.items()}
    return story_of(scenes, "free", "gaol", gold=40, vars={"day": number(days)}, items=items)


def cave(lock: bool) -> Parts:
    """Every step burns torch and food. The lock: in the dark nobody comes to the rescue."""
    scenes = {}
    for room in range(25):
        near = [other for other in (room - 5, room + 5) if 0 <= other < 25]
        near += [other for other in (room - 1, room + 1) if other // 5 == room // 5]
        scenes[f"cave{room}"] = menu(
            *(choice(f"cave{to}", "torch > 0 and hunger < 50", "torch -= 1", "hunger += 1") for to in near),
            room % 6 == 3 and choice(None, "", "torch += 10", once=True),
            room % 7 == 2 and choice(None, "", "give ration", once=True),
            room == 24 and choice(None, "not idol", "idol = true"),
            room == 0 and choice("out", "idol"),
            choice("carried", "hunger >= 50" if lock else "hunger >= 50 or torch == 0"),
        )
    numbers = {"torch": number(60, 20), "hunger": number(50), "idol": False}
    return story_of(scenes, "out", "carried", vars=numbers, items={"ration": {"use": "hunger -= 15"}})


def school(lock: bool) -> Parts:
    """Forty weeks of raising skills, and an ending for each. The lock: too tired to study, too poor to rest."""
    skills = ["art", "law", "arms", "charm", "lore"]
    lessons = [
        choice("sunday", "stress < 90", f"{skill} += 4", f"{other} -= 1", "stress += 7")
        for skill, other in pairwise([*skills, skills[0]])
    ]
    careers = {f"master_of_{skill}": f"{skill} >= 80" for skill in skills}
    careers |= {"judge": "law >= 50 and lore >= 50", "courtier": "charm > arms and art + charm >= 110", "clerk": ""}
    scenes = {
        "monday": menu(
            *lessons,
            choice("sunday", "stress < 90", "gold += 10", "stress += 10"),
            choice("sunday", "gold >= 5", "gold -= 5", "stress -= 30"),
            not lock and choice("sunday", "", "stress -= 10"),
        ),
        "sunday": {"do": "week += 1", "branch": [{"if": "week >= 40", "goto": "leaving"}, {"goto": "monday"}]},
        "leaving": menu(*(choice(career, need) for career, need in careers.items())),
    }
    numbers = {name: number(100) for name in (*skills, "stress")} | {"week": number(40)}
    return story_of(scenes, *careers, gold=20, vars=numbers)


def house(lock: bool) -> Parts:
    """Thirty keys and doors, with ways back everywhere. The lock: a key can go down the well."""
    random, rooms = Random(1), [[choice("room0")] for _ in range(31)]
    for door in range(1, 31):
        outside, key, opened = random.randrange(max(0, door - 4), door), f"key{door}", f"open{door}"
        rooms[random.randrange(door)].append(choice(None, "", f"give {key}", once=True))
        rooms[outside].append(choice(None, f"has({key})", f"take {key}", f"{opened} = true"))
        rooms[outside].append(choice(f"room{door}", opened))
        rooms[door][0] = choice(f"room{outside}")
    rooms[30].append(choice("out"))
    rooms[11] += [choice(None, "has(key30)", "take key30")] * lock
    scenes = {f"room{n}": menu(*choices) for n, choices in enumerate(rooms)}
    doors = range(1, 31)
    return story_of(
        scenes, "out", vars={f"open{n}": False for n in doors}, items={f"key{n}": {"max": 1} for n in doors}
    )


def canvass(lock: bool) -> Parts:
    """Forty voters, each asked once, and a sum to reach. The lock: one voter's friends can be insulted."""
    votes = [1 + n % 4 for n in range(40)]
    hub = menu(
        *(choice(None, "", f"votes += {each}", once=True) for each in votes),
        lock and choice(None, "", "votes -= 15", once=True),
        choice("elected", f"votes >= {sum(votes) - 10}"),
    )
    return story_of({"hustings": hub}, "elected", vars={"votes": number(200)})


def suitors(lock: bool, talks: int = 40) -> Parts:
    """Many talks, each in its own scene and answered one way or the other. The lock: a dead heat has no ending."""
    scenes = {
        "ball": menu(
            *(choice(f"talk{n}", once=True) for n in range(talks)),
            choice("wed", f"favour >= {talks * 3 // 4} and favour > scandal"),
            choice("exiled", f"scandal >= {talks * 3 // 4} and scandal >{'' if lock else '='} favour"),
        )
    }
    for n in range(talks):
        scenes[f"talk{n}"] = menu(*(choice("ball", "", f"{name} += {1 + n % 3}") for name in ("favour", "scandal")))
    scenes["talk0"]["choices"].append(choice("ball", "", "favour += 1", "scandal += 1"))
    return story_of(scenes, "wed", "exiled", vars={"favour": number(100), "scandal": number(100)})


def fortune(lock: bool, days: int = 40, room: int = 9) -> Parts:
    """The market, with an ending that asks for more than the days can earn."""
    story = market(lock, days, room)
    story["scenes"]["port"]["choices"].append(choice("free", f"gold >= {7 * days * room}"))
    return story


def prodigy(lock: bool) -> Parts:
    """The school, with one career that takes nearly every week and one that there are too few weeks for."""
    story = school(lock)
    story["scenes"]["leaving"]["choices"] += [
        choice("judge", "law >= 40 and lore >= 40 and arms >= 30"),
        choice("judge", "law >= 60 and lore >= 60 and art >= 60"),
    ]
    return story


def purse(lock: bool) -> Parts:
    """Twenty gifts, ten treats and a fare, and no other money. The lock: the treats cost a penny too much."""
    gifts, treats = [3 + 7 * n % 23 for n in range(20)], [4 + 5 * n % 13 for n in range(10)]
    fair = menu(
        *(choice(None, "", f"gold += {gift}", once=True) for gift in gifts),
        *(choice(None, f"gold >= {price}", f"gold -= {price}", once=True) for price in treats),
        choice("sailed", f"gold >= {sum(gifts) - sum(treats) + lock}"),
    )
    return story_of({"fair": fair}, "sailed")


def levers(lock: bool) -> Parts:
    """Each of 14 levers also throws the next. The lock: a kick throws one alone, and cannot be repeated."""
    names = [f"lever{n}" for n in range(14)]
    hall = menu(
        *(choice(None, "", f"{one} = 1 - {one}", f"{other} = 1 - {other}") for one, other in pairwise(names)),
        lock and choice(None, "", "lever6 = 1 - lever6", once=True),
        choice("through", " and ".join(f"{name} == {int(n % 3 != 1 or n == 13)}" for n, name in enumerate(names))),
    )
    return story_of({"hall": hall}, "through", vars={name: number(1) for name in names})


def safe(lock: bool) -> Parts:
    """Six dials of ten figures. The lock: one dial does not go round."""
    code, turns = [4, 0, 7, 9, 2, 5], []
    for dial in range(len(code)):
        turns.append(choice(None, f"dial{dial} < 9", f"dial{dial} += 1"))
        turns += [choice(None, f"dial{dial} == 9", f"dial{dial} = 0")] * (not lock or dial != 2)
    study = menu(*turns, choice("opened", " and ".join(f"dial{n} == {figure}" for n, figure in enumerate(code))))
    return story_of({"study": study}, "opened", vars={f"dial{n}": number(9) for n in range(len(code))})


def novel(lock: bool, pages: int = 1500) -> Parts:
    """A long chain of choices that move two leanings. The lock: the last page forgets a perfect tie."""
    scenes = {
        f"page{page}": menu(
            choice(f"page{page + 1}", "", "bold += 1"),
            choice(f"page{page + 1}", "", "kind += 1"),
            page % 10 == 9 and choice(f"page{page + 1}", "bold > kind", "bold -= 2"),
        )
        for page in range(pages)
    }
    scenes[f"page{pages}"] = menu(choice("feared", "bold > kind"), choice("loved", f"kind >{'' if lock else '='} bold"))
    return story_of(scenes, "feared", "loved", vars={"bold": number(1000), "kind": number(1000)})


def company(lock: bool) -> Parts:
    """Forty heroes, each with a way of their own over ten walls. The lock: one has none over the last."""
    heroes = {f"hero{n}": {"start": "wall0", "strength": 1 + n % 8, "gold": 3 * n} for n in range(40)}
    scenes = {
        f"wall{wall}": menu(
            choice(f"wall{wall + 1}", "strength >= 5"),
            choice(f"wall{wall + 1}", "gold >= 10", "gold -= 10"),
            *(choice(f"wall{wall + 1}", f"hero == {h}") for h in heroes if not (lock and (wall, h) == (9, "hero17"))),
        )
        for wall in range(10)
    }
    return story_of(scenes, "wall10") | {"heroes": heroes}


def dreams(lock: bool, depth: int = 10) -> Parts:
    """Each dream calls the next from two places. The lock: the deepest can take away the means to wake."""
    scenes = {"bed": menu(choice(None, call="dream0"), choice("morning", "deepest and not lost"))}
    for level in range(depth):
        deeper = f"dream{level + 1}"
        scenes[f"dream{level}"] = menu(choice(None, call=deeper), choice("stir", call=deeper), choice("stir"))
    scenes[f"dream{depth}"] = menu(choice("stir", "", "deepest = true"), lock and choice("stir", "", "lost = true"))
    scenes["stir"] = {"return": True}
    return story_of(scenes, "morning", vars={"deepest": False, "lost": False})


def realm(lock: bool) -> Parts:
    """Numbers up to 100,000, compared with each other. The lock: the rival can be armed past all catching up."""
    throne = menu(
        choice(None, "", "treasury += 250"),
        choice(None, "treasury >= 700", "treasury -= 700", "army += 300"),
        choice(None, "", "debt += 1000", "treasury += 900"),
        choice(None, "treasury >= 500", "treasury -= 500", "debt -= 500"),
        choice(None, "" if lock else "rival < 90000", "rival += 450", "treasury += 2000"),
        choice("crowned", "army > rival and treasury > debt"),
    )
    numbers = {name: number(100_000, 5000 * (name == "rival")) for name in ("treasury", "debt", "army", "rival")}
    return story_of({"throne": throne}, "crowned", vars=numbers)


SHAPES: dict[str, Callable[[bool], Parts]] = {
    shape.__name__: shape
    for shape in (
        *(calendar, trade, season, market, cave, school, house, canvass),
        *(suitors, fortune, prodigy),
        *(purse, levers, safe, novel, company, dreams, realm),
    )
}
