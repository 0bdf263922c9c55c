"""Small random stories that use every kind of scene, condition and effect."""

import json
from random import Random

BOUNDS = {"gold": (0, 14), "health": (1, 4), "max_health": (1, 4), "strength": (0, 11), "speed": (0, 7)}
"""The limits that these stories must be played under, to keep their states few."""
MOST_VISITS = 4
TOWNS = {"camp": {"x": 8, "y": 50, "side": "blue"}, "keep": {"x": 92, "y": 50, "side": "red"}}


class RandomStory:
    def __init__(self, seed):
        self.random = random = Random(seed)
        self.heroes = ["ann", "bob"][: random.choice([1, 1, 2])]
        self.main = [f"s{n}" for n in range(random.randint(3, 8))]
        self.called = [f"sub{n}" for n in range(random.choice([0, 0, 1, 2]))]
        self.topics = random.sample(["a", "b", "n", "mood", "gold", "key", "ale", "health", "level", "visited"], 4)
        self.kindness = random.choice([0, 0.5, 0.9, 1])
        # At the dearest, some orders fit the purse only as a whole.
        self.key_price = (5, 5, 14)[seed % 3]
        self.marks = 0
        self.matches = Random(-seed)
        # Half of the stories keep to the simplest forms, so that those are tried as thickly as the rest.
        self.rich = seed % 4 >= 2
        if self.rich:
            self.topics[2:] = random.sample(["sums", "sums", "dice", "dice", "visits", "who"], 2)
        self.achievements = {}
        self.rules = {}

    def now_and_then(self, odds):
        return self.rich and self.random.random() < odds

    def text(self):
        random = self.random
        scenes = {name: self.scene(name, [*self.main, *self.main, "end0", "end1"]) for name in self.main}
        scenes |= {name: self.scene(name, [*self.called, "back", "back"]) for name in self.called}
        scenes |= {"back": {"return": True, "do": self.effects(0.3)}} if self.called else {}
        scenes |= {"end0": {"ending": "One"}, "end1": {"ending": "Two"}}
        heroes = {
            hero: {
                "start": random.choice(self.main[:2]),
                "gold": random.choice([0, 3, 10, 13]),
                "health": random.randint(1, 2),
                "max_health": random.randint(2, 3),
                "strength": random.randint(7, 9),
                "items": {"key": random.randint(0, 1), "ale": random.randint(0, 2)},
            }
            for hero in self.heroes
        }
        story = {
            "heroes": heroes,
            "vars": {
                "a": False,
                "b": True,
                "n": {"start": random.randint(-1, 1), "min": -1, "max": random.randint(1, 4)},
                "mood": {"start": "calm", "words": ["calm", "sad", "cross"]},
                "name": {"text": "Ada"},
                "who": {"pronouns": ["they", "she"], "show": "Who"},
            },
            "items": {
                "key": {"price": self.key_price, "max": 1, "for": self.heroes[:1]},
                "ale": {"price": 3, "max": 2, **({"use": self.effects(1)} if random.random() < 0.5 else {})},
            },
            "companions": {"dog": {}},
            "enemies": {"rat": {}},
            "encounters": {"rats": self.encounter()},
            "sieges": {"ford": {"towns": TOWNS}},
            "card_players": {"nan": {"name": "Nan", "house": "bell"}},
            "places": {"here": {}, "there": {"arrive": random.choice(self.main)}},
            "triggers": {f"t{n}": self.trigger() for n in range(random.randint(1, 3) * self.now_and_then(0.6))},
            "achievements": self.achievements,
            "rules": self.rules,
            "scenes": scenes,
        }
        return json.dumps(_without_empty_lists(story), indent=1)

    def trigger(self):
        random = self.random
        onward = [{}, {}, {"goto": random.choice([*self.main, "end1"])}, *({"call": name} for name in self.called * 2)]
        trigger = {"when": self.condition(), "do": self.effects(1), "once": random.random() < 0.3}
        return trigger | {"text": self.lines()} | random.choice(onward)

    def wares(self, fewest, stocked):
        wares = [{"item": item} for item in self.random.sample(["key", "ale"], self.random.randint(fewest, 2))]
        for ware in wares:
            if stocked and self.now_and_then(0.5):
                ware["stock"] = self.random.randint(0, 2)
            if self.now_and_then(0.5):
                ware["if"] = self.random.choice([self.condition(), "not has(ale)", "gold > 8"])
        return wares

    def target(self, targets):
        """A scene's id, or a scene written in place."""
        named = self.random.choice(targets)
        if self.now_and_then(0.15):
            return {"text": self.lines(), "do": self.effects(0.5), "goto": named}
        return named

    def encounter(self):
        loot = self.random.randint(0, 2) if "gold" in self.topics else 0
        spoils = {"ale": 1} if "ale" in self.topics else {}
        contest = {"contest": {"goal": 1}} if self.random.random() < 0.25 else {}
        return {"waves": [{"rat": 2}], "loot": loot, "spoils": spoils, "outcomes": {"felled": {"max": 2}}, **contest}

    def scene(self, name, targets):
        random = self.random

        def target():
            return self.target(targets)

        def maybe(key):
            return {key: target()} if random.random() < 0.5 else {}

        may_call = self.called and name in self.main
        kinds = {
            "choices": lambda: [self.choice(targets, may_call) for _ in range(random.randint(1, 4))],
            "goto": target,
            "branch": lambda: [
                *({"if": self.condition(), "goto": target()} for _ in range(random.randint(1, 2))),
                {"goto": target()},
            ],
            "chance": lambda: [{"do": self.effects(0.5), "goto": target()} for _ in range(2)],
            "shop": lambda: {
                "sells": self.wares(1, stocked=True),
                "buys": self.wares(0, stocked=False),
                "leave": target(),
            },
            "riddle": lambda: {"answers": ["echo"], "right": target(), "wrong": target(), **maybe("leave")},
            "battle": lambda: {
                "encounter": "rats",
                "win": target(),
                **maybe("flee"),
                **maybe("lose"),
                "report": random.choice([{}, {"felled": random.choice(["n", "a", "max_health"])}]),
            },
            "hire": lambda: {"companions": ["dog"], "leave": target(), **maybe("hired")},
            "call": lambda: {"scene": random.choice(self.called), "then": target()},
        }
        kinds |= {"ask": lambda: {"into": "name", "then": target()}} if self.rich else {}
        kind = random.choice(["choices"] * 9 + [kind for kind in kinds if kind != "call" or may_call])
        kind = "shop" if self.now_and_then(0.06) else kind
        scene = {kind: kinds[kind](), "do": self.effects(0.25), "text": self.lines(name)}
        if kind == "riddle" and self.matches.random() < 0.5:
            scene |= self.match_for(scene.pop("riddle"), targets)
        if kind == "choices" and random.random() < self.kindness:
            scene["choices"].append(
                {"text": "On", "goto": random.choice(targets[-4:]), "fallback": random.random() < 0.3}
            )
        if kind == "choices" and name in self.main and random.random() < 0.15:
            scene |= {"place": "here", "travel": True}
        return scene

    def match_for(self, riddle, targets):
        ways = {"win": riddle["right"], "lose": riddle["wrong"]}
        ways |= {"leave": riddle["leave"]} if "leave" in riddle else {}
        if self.matches.random() < 0.5:
            return {"siege": {"map": "ford", "report": {"towns_held": "n"}, **ways}}
        return {"cards": {"against": "nan", "draw": self.matches.choice(targets), **ways}}

    def lines(self, scene=None):
        """A line in a scene is shown just when the rule of the same name is broken."""
        if self.random.random() < 0.7:
            return []
        self.marks += 1
        mark, condition = f"mark{self.marks}", self.condition()
        if scene:
            claim = self.random.choice([{"never": condition}, {"always": f"not ({condition})"}])
            self.rules[mark] = {"in": scene, **claim}
        return [{"if": condition, "text": mark}]

    def choice(self, targets, may_call):
        random = self.random
        choice = {"text": random.choice(["Go", "Do", "Say"]), "do": self.effects(0.6), "reply": self.lines()}
        options = (
            (0.55, "if", self.condition()),
            (0.25, "once", True),
            (0.1, "fallback", True),
            (0.7, "goto", self.target(targets)),
            (0.25 if may_call else 0, "call", random.choice(self.called or [""])),
        )
        choice |= {key: value for odds, key, value in options if random.random() < odds}
        if self.now_and_then(0.25):
            choice.pop("goto", None)
            outcomes = random.choice([["pass"], ["fail"], ["pass", "fail"], ["pass", "fail"]])
            choice |= {"test": self.gamble(), **{key: self.target(targets) for key in outcomes}}
            if len(outcomes) == 2 and self.marks % 3:
                key = outcomes[self.marks % 2]
                choice["goto"] = choice[key]
                choice[key] = {"do": choice.pop("do"), "reply": choice.pop("reply") or "So."}
        return choice

    def gamble(self):
        """A condition that may hold dice."""
        random = self.random
        op, small = random.choice(["==", "!=", "<", "<=", ">", ">="]), random.randint(0, 4)
        forms = [
            f"n + random(1, 3) {op} {small}",
            f"random(0, 1) - random(n, 1) {op} {small - 1}",
            f"random(1, 2) * count(ale) {op} {small}",
            f"max(n, random(0, 3) / 2) {op} 1",
            f"random(1, 3) * n % 2 {op} 1",
            f"not (random(1, 2) {op} 2 and {self.condition(1)})",
            self.condition(),
        ]
        return random.choice(forms)

    def condition(self, depth=0):
        random = self.random
        if depth < 2 and random.random() < 0.35:
            form = random.choice(["({} and {})", "({} and {})", "({} or {})", "not ({} or {})", "not ({} and {})"])
            return form.format(self.condition(depth + 1), self.condition(depth + 1))
        op, small = random.choice(["==", "!=", "<", "<=", ">", ">=", ">="]), random.randint(0, 3)
        forms = {
            "a": ["a", "not a", "a == b"],
            "b": ["b", "not b"],
            "n": [f"n {op} {small - 1}", f"n + count(ale) {op} {small}", f"gold - n {op} 9"],
            "mood": ["mood == sad", "mood != calm", "mood == cross"],
            "gold": [f"gold {op} {random.randint(0, 14)}"],
            "key": ["has(key)", "not has(key)"],
            "ale": ["has(ale)", f"count(ale) {op} 1"],
            "health": [f"health {op} {small}", "health < max_health", f"max_health {op} 3"],
            "level": [f"level {op} {small}", f"strength {op} 9"],
            "visited": [f"visited({random.choice(self.main[1:3])})", f"not visited({self.main[2]})"],
            "sums": [
                f"n * count(ale) {op} {small - 1}",
                f"gold * n {op} gold - {small}",
                f"(gold - 5) / 3 {op} n",
                f"gold % 3 {op} {small}",
                f"(n != 0 and gold / n {op} 4)",
                f"min(n, 1) {op} max(count(ale), 1) - 1",
            ],
            "dice": [f"n {op} {small - 1}"],
            "visits": [
                f"visits({self.main[1]}) {op} {small}",
                f"n {op} visits({self.main[0]})",
                f"visits({self.main[2]}) % 2 == 1",
            ],
            "who": ["who == she", "who.plural"],
            "hero": [f"hero == {self.heroes[-1]}", f"hero != {self.heroes[-1]}"],
        }
        return random.choice(forms[random.choice(self.topics * 2 + ["hero"] * (len(self.heroes) - 1))])

    def effects(self, odds, depth=0):
        random = self.random
        found = self.plain_effects(odds)
        if found and depth < 2 and self.now_and_then(0.25):
            found.insert(
                0, {"if": self.gamble(), "do": self.effects(1, depth + 1), "else": self.effects(0.5, depth + 1)}
            )
        if found and self.now_and_then(0.15):
            found.append(self.award(f"feat{random.randrange(2)}"))
        if found and self.now_and_then(0.1):
            # The achievement is earned just when the division is by zero.
            divisor = random.choice(["n", "count(ale)", "(n + 1)", "(gold - 3)"])
            witness = {"if": f"{divisor} == 0", "do": [self.award(f"zero{len(self.achievements)}")]}
            found += [witness, f"n = gold {random.choice('/%')} {divisor}"]
        return found

    def award(self, name):
        self.achievements[name] = {"name": name}
        return f"award {name}"

    def plain_effects(self, odds):
        random = self.random
        forms = {
            "a": ["a = true", "a = true", "a = false", "a = b"],
            "b": ["b = false", "b = true"],
            "n": ["n += 1", "n -= 1", "n = 2", "n = 1 - n", "n += count(ale)", "n -= 5"],
            "mood": ["mood = sad", "mood = cross", "mood = calm"],
            "gold": ["gold += 4", "gold -= 3", "gold = 11", "gold += n", "gold -= 10"],
            "key": ["give key", "take key"],
            "ale": ["give ale", "take ale", "give 2 ale", "take 2 ale"],
            "health": ["health += 1", "health -= 2", "health = max_health", "max_health += 1", "max_health -= 1"],
            "level": ["strength += 2", "speed += 1", "strength -= 1", "n = level"],
            "visited": ["a = true"],
            "sums": [
                "n = n * -1",
                "gold += (14 - gold) * 50 / 100",
                "n = gold % 3",
                "gold = min(gold, n * n)",
                "n = max(n, 1)",
            ],
            "dice": [
                "n = random(-1, 1)",
                "gold -= random(0, 1) * 5",
                "n += random(0, n)",
                "n = random(0, 1) - random(0, 1)",
            ],
            "visits": [f"n = visits({self.main[1]})", "a = true"],
            "who": ["who = she", "who = they", 'name = "Bo"'],
        }
        count = random.choice([1, 1, 2]) if random.random() < odds else 0
        return [random.choice(forms[random.choice(self.topics)]) for _ in range(count)]


def _without_empty_lists(data):
    if isinstance(data, dict):
        return {key: _without_empty_lists(value) for key, value in data.items() if value != []}
    return [_without_empty_lists(value) for value in data] if isinstance(data, list) else data
