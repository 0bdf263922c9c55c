"""Makes one hero's story of any length in which every parish can be gone back to. Six have over 500 scenes.

Each has a dozen neighbours with three things to tell, some only after news from an earlier parish, and a warden who
wants a fee. The kinds:

- `sound`: nobody can get stuck.
- `oath`: one exact run of three answers in every parish turns the last warden away.
- `purse`: there is no paid work, so the fee can be spent.
"""

import json
from random import Random
from typing import Any

from benchmarks.stories.towns import choice

KINDS = ("sound", "oath", "purse")
_NEIGHBOURS, _TOPICS, _WARES, _LEADS, _QUESTIONS = 12, 3, 4, 3, 3
_PROSE = "The lane runs down past the pound to the ford, and the rooks go over in the wet. " * 3


class Parishes:
    def __init__(self, parishes: int, kind: str = "sound", seed: int = 1) -> None:
        self.parishes, self.kind, self.random = parishes, kind, Random(seed)
        self.vars: dict[str, Any] = {name: {"start": 3, "min": 0, "max": 15} for name in ("tact", "grit", "fame")}
        self.items: dict[str, Any] = {}
        self.scenes: dict[str, Any] = {}
        self.oaths: list[str] = []

    def text(self) -> str:
        for parish in range(self.parishes):
            self._parish(parish)
        endings = {"sung": f"p0_pardoned and fame >= {3 + min(self.parishes, 5)}", "cursed": "not p0_pardoned"}
        self._scene("assize", choices=[choice("unsung"), *(choice(name, need) for name, need in endings.items())])
        for name in ("unsung", *endings):
            self._scene(name, ending=name)
        heroes = {"pilgrim": {"start": "p0_green", "gold": 30}}
        return json.dumps({"heroes": heroes, "vars": self.vars, "items": self.items, "scenes": self.scenes}, indent=1)

    def _scene(self, name: str, **way_out: object) -> str:
        self.scenes[name] = {"text": _PROSE, **way_out}
        return name

    def _flag(self, name: str) -> str:
        self.vars[name] = False
        return name

    def _parish(self, parish: int) -> None:
        p, last = f"p{parish}", parish == self.parishes - 1
        green, lane, passed = f"{p}_green", f"{p}_lane", self._flag(f"{p}_passed")
        wares = [f"{p}_ware{n}" for n in range(_WARES)]
        self.items |= {ware: {"price": self.random.randint(5, 20), "max": 1} for ware in wares}
        doors = [self._neighbour(parish, number, wares) for number in range(_NEIGHBOURS)]
        lead = ""
        for number, door in enumerate(doors[:: _NEIGHBOURS // _LEADS]):
            needs, lead = lead, self._flag(f"{p}_lead{number}")
            self.scenes[door]["choices"].insert(0, choice(lane, needs, f"{lead} = true"))
        menu = [
            choice(self._scene(lane, choices=[*map(choice, doors), choice(green)])),
            choice(self._scene(f"{p}_stall", shop={"sells": wares, "buys": wares, "leave": green})),
            choice(green, "gold >= 3", "gold -= 3"),
            choice(green, "", "tact += 1", "grit += 1", once=True),
            *([] if self.kind == "purse" else [choice(green, "", "gold += 7")]),
        ]
        for number in range(_QUESTIONS if self.kind == "oath" else 0):
            self.vars[oath := f"{p}_oath{number}"] = {"start": "unsworn", "words": ["unsworn", "aye", "nay"]}
            menu += [choice(green, f"{oath} == unsworn", f"{oath} = {word}") for word in ("aye", "nay")]
            self.oaths.append(f"{oath} == {self.random.choice(['aye', 'nay'])}")
        admitted = f"{lead} and not {passed} and gold >= 25"
        if last and self.oaths:
            admitted += f" and not ({' and '.join(self.oaths)})"
        pardon = choice(green, "", f"{passed} = true", f"{self._flag(f'{p}_pardoned')} = true", "fame += 1")
        warden = self._scene(f"{p}_warden", choices=[pardon, choice(green, "", f"{passed} = true", "gold += 40")])
        menu += [choice(warden, admitted, "gold -= 25"), choice("assize" if last else f"p{parish + 1}_green", passed)]
        self._scene(green, choices=[*menu, *([choice(f"p{parish - 1}_green")] if parish else [])])

    def _neighbour(self, parish: int, number: int, wares: list[str]) -> str:
        random, door, topics = self.random, f"p{parish}_door{number}", []
        for topic in range(_TOPICS):
            keys = {
                "": 1,
                f"{door}_heard{topic - 1}": 4,
                f"p{random.randint(0, parish)}_door{random.randrange(_NEIGHBOURS)}_heard0": 2,
                f"{random.choice(['tact', 'grit'])} >= {4 + min(parish, 3)}": 1,
                f"has({random.choice(wares)})": 1,
            }
            [needs] = random.choices(list(keys), list(keys.values())) if topic else [""]
            gifts = [f"gold += {random.randint(3, 30)}"] * 2 + ["tact += 1", "grit += 1", "fame -= 1"]
            gift = [random.choice(gifts)] if random.random() < 0.45 else []
            more = self._scene(f"{door}_more{topic}", goto=door)
            tale = self._scene(f"{door}_tale{topic}", choices=[choice(more), choice(door)])
            topics.append(choice(tale, needs, f"{self._flag(f'{door}_heard{topic}')} = true", *gift, once=True))
        return self._scene(door, choices=[*topics, choice(f"p{parish}_lane")])
