"""Makes large stories whose verdict is known, for measuring the checker.

Three heroes pass through a row of towns. Each has errands, a market, paid work, dice, a hiring fair, fights and a
barred gate; the endings ask about deeds from all of them. The kinds:

- `sound`: nobody can get stuck.
- `vow`: one exact answer in every town, and no other run of answers, bars the last gate.
- `toll`: nobody pays for work and there are no dice, so the gate money can be drunk.
"""

import json
from random import Random
from typing import Any

KINDS = ("sound", "vow", "toll")
HEROES = ("smith", "nun", "pedlar")
ATTRIBUTES = ("strength", "speed", "accuracy", "defence")
_ERRANDS = 12
_GOODS = 5


def choice(goto: str | None = None, when: str = "", *do: str, **more: object) -> dict[str, Any]:
    keys = {"text": f"Go to {goto}" if goto else "Do it", "goto": goto, "if": when, "do": list(do), **more}
    return {key: value for key, value in keys.items() if value}


class Towns:
    def __init__(self, towns: int, kind: str = "sound", seed: int = 1, way_back: bool = False) -> None:
        """With `way_back`, every town can be returned to, so that none can be proved apart from the rest."""
        self.towns, self.kind, self.random, self.way_back = towns, kind, Random(seed), way_back
        self.vars: dict[str, Any] = {"renown": {"start": 0, "min": 0, "max": 2 * towns}}
        self.items: dict[str, Any] = {"loaf": {"price": 2, "max": 5, "use": "health += 8"}}
        self.scenes: dict[str, Any] = {}
        self.places: dict[str, Any] = {}
        self.deeds: list[str] = []
        self.vows: list[str] = []

    def text(self) -> str:
        for town in range(self.towns):
            self._town(town)
        if self.kind != "toll":
            self._dice()
        self._endings()
        story = {
            "story": {"title": f"{self.towns} towns"},
            "heroes": {
                hero: {"start": "t0_cross", "gold": 20 + 4 * n, "health": 40 + n} for n, hero in enumerate(HEROES)
            },
            "vars": self.vars,
            "items": self.items,
            "regions": {f"t{town}": {} for town in range(self.towns)},
            "places": self.places,
            "companions": {"dog": {}},
            "enemies": {"footpad": {}},
            "encounters": {"brawl": {"waves": [{"footpad": 4}], "loot": 12, "outcomes": {"felled": {"max": 4}}}},
            "scenes": self.scenes,
        }
        return json.dumps(story, indent=1)

    def _menu(self, name: str, *choices: dict[str, Any], **more: object) -> str:
        self.scenes[name] = {"text": f"You are in {name}.", "choices": list(choices), **more}
        return name

    def _page(self, name: str, goto: str, *do: str) -> str:
        self.scenes[name] = {"text": f"So much for {name}.", "goto": goto, **({"do": list(do)} if do else {})}
        return name

    def _flag(self, name: str) -> str:
        self.vars[name] = False
        return name

    def _town(self, town: int) -> None:
        t, last = f"t{town}", town == self.towns - 1
        cross, wards = f"{t}_cross", [f"{t}_ward{n}" for n in range(4)]
        goods = [f"{t}_good{n}" for n in range(_GOODS)]
        self.items |= {good: {"price": self.random.randint(4, 40), "max": self.random.choice([1, 3])} for good in goods}
        for ward in wards:
            self.places[ward] = {"region": t, "arrive": ward}
            self._menu(ward, choice(cross), place=ward, travel=True)
        earlier = list(self.deeds)
        for number in range(_ERRANDS):
            self._errand(t, number, wards, goods, earlier)
        self.scenes[f"{t}_market"] = {"shop": {"sells": ["loaf", *goods], "buys": goods, "leave": cross}}
        self.scenes[f"{t}_fair"] = {"hire": {"companions": ["dog"], "leave": cross}}
        menu = [choice(place) for place in (*wards, f"{t}_market", f"{t}_fair")]
        menu.append(choice(None, "gold >= 2", "gold -= 2", "health = max_health"))
        menu.append(choice(self._page(f"{t}_leech", cross, "health += 10"), "health < 10" if town else ""))
        if self.kind != "toll":
            menu.append(choice(self._page(f"{t}_work", cross, "gold += 3", "health -= 1")))
            menu.append(choice(None, "gold >= 4", "gold -= 4", call="dice"))
        if self.kind == "vow":
            self.vars[f"{t}_vow"] = {"start": "none", "words": ["none", "yes", "no", "perhaps"]}
            menu += [choice(None, f"{t}_vow == none", f"{t}_vow = {word}") for word in ("yes", "no", "perhaps")]
            self.vows.append(f"{t}_vow == {self.random.choice(['yes', 'no', 'perhaps'])}")
        opened, felled = self._flag(f"{t}_open"), f"{t}_felled"
        gate = f"not {opened} and gold >= 20 and ({t}_done2 or ({t}_done5 and {t}_done8))"
        if last and self.vows:
            gate += f" and not ({' and '.join(self.vows)})"
        menu += [choice(f"{t}_gate", gate, "gold -= 20"), choice("reckoning" if last else f"t{town + 1}_cross", opened)]
        if town and self.way_back:
            menu.append(choice(f"t{town - 1}_cross"))
        self._menu(cross, *menu)
        self.vars[felled] = {"start": 0, "min": 0, "max": 4}
        self.scenes[f"{t}_gate"] = {"battle": {"encounter": "brawl", "win": f"{t}_won", "report": {"felled": felled}}}
        mercy = self._page(f"{t}_mercy", cross, f"{self._flag(f'{t}_merciful')} = true", "renown += 1")
        rows = [{"if": f"{felled} <= 1", "goto": mercy}, {"goto": cross}]
        self.scenes[f"{t}_won"] = {"do": [f"{opened} = true", "max_health += 6"], "branch": rows}
        self.deeds += [f"{t}_merciful", f"{t}_done11", f"{t}_kind11"]

    def _errand(self, t: str, number: int, wards: list[str], goods: list[str], earlier: list[str]) -> None:
        """Asked for in one ward, fetched from another, and handed in. Errands come in chains of three."""
        random, name = self.random, f"{t}_errand{number}"
        home, away = random.sample(wards, 2)
        asked, done, kind = (self._flag(f"{t}_{stage}{number}") for stage in ("asked", "done", "kind"))
        token = f"{t}_token{number}"
        self.items[token] = {"max": 1}
        rewards = [f"gold += {random.randint(3, 15)}", f"{random.choice(ATTRIBUTES)} += 1", "give loaf", "give loaf"]
        thanks = self._page(
            f"{name}_thanks", home, f"{done} = true", "renown += 1" if number == 11 else random.choice(rewards)
        )
        asides = [f"hero == {random.choice(HEROES)}", f"has({random.choice(goods)})", f"not {asked}", "gold >= 20"]
        asides += [*random.sample(earlier, min(3, len(earlier))), *(["level >= 2", "renown >= 2"] if earlier else [])]
        self._menu(
            name,
            choice(
                self._page(f"{name}_asks", name),
                f"{t}_done{number - 1}" if number % 3 else "",
                f"{asked} = true",
                once=True,
            ),
            choice(thanks, f"has({token})", f"take {token}", f"{kind} = true"),
            choice(thanks, f"has({token})", f"take {token}", "gold += 4"),
            *(choice(self._page(f"{name}_aside{n}", name), random.choice(asides), once=True) for n in range(6)),
            choice(self._page(f"{name}_recalls", name), kind),
            choice(home),
        )
        found = self._page(f"{name}_found", away, f"give {token}")
        trials = (
            {"riddle": {"answers": ["salt"], "right": found, "wrong": f"{name}_trial"}},
            {"battle": {"encounter": "brawl", "win": found, "lose": found}},
            {"chance": [{"goto": found}, {"do": "health -= 5", "goto": found}]},
        )
        self.scenes[f"{name}_trial"] = random.choice(trials)
        self.scenes[home]["choices"].append(choice(name))
        self.scenes[away]["choices"].append(choice(f"{name}_trial", asked, once=True))

    def _dice(self) -> None:
        self.vars["pips"] = {"start": 0, "min": 0, "max": 18}
        self.scenes["dice"] = {"do": "pips = 0", "goto": "throw"}
        self.scenes["throw"] = {"chance": [{"do": f"pips += {pips}", "goto": "thrown"} for pips in range(1, 7)]}
        self.scenes["thrown"] = {"branch": [{"if": "pips > 11", "goto": "bust"}, {"goto": "table"}]}
        self._menu("table", choice("throw"), choice("bust", "pips >= 9", "gold += pips"), choice("bust", "pips < 9"))
        self.scenes["bust"] = {"return": True}

    def _endings(self) -> None:
        spread = self.deeds[:: max(1, len(self.deeds) // 5)]
        needs = ["", f"renown >= {2 * self.towns - 1}", " and ".join(spread), "renown == 0"]
        ways = []
        for number, need in enumerate(needs):
            for hero in HEROES:
                self.scenes[f"end{number}_{hero}"] = {"ending": {"title": f"End {number}", "for": hero}}
                ways.append(choice(f"end{number}_{hero}", " and ".join(filter(None, [f"hero == {hero}", need]))))
        self._menu("reckoning", *ways, text=[{"if": deed, "text": f"They remember {deed}."} for deed in self.deeds])
