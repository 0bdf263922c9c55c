"""Which scenes each hero can reach: a quick estimate that may hold too many, but never too few.

It follows who the hero is, and which flags, words, items and visits that hero can ever come by. It takes any test of
a number as passable and pays no heed to the order of events. `check` gives the exact answer for the story as a whole.
"""

from collections.abc import Iterable

from rebellion.story import logic
from rebellion.story.logic import Assign, Const, Effect, Expr, Give, every_effect
from rebellion.story.scenes import Branch, Fight, Match, Scene, Shop
from rebellion.story.story import Story
from rebellion.writer.scene_outline import Way, way_of, ways_out

_EITHER = frozenset((0, 1))
_ROWS_HEEDED = 20


def scenes_by_hero(story: Story) -> dict[str, set[str]]:
    return {hero: HeroReach(story, hero).follow() for hero in story.heroes}


class HeroReach:
    """After `follow`, what one hero may come by."""

    def __init__(self, story: Story, hero: str) -> None:
        self.story, self.hero = story, hero
        self.scenes: set[str] = set()
        self.items = set(story.heroes[hero].items)
        self.values = {name: {var.start} for name, var in story.vars.items() if var.kind != "number"}

    def follow(self) -> set[str]:
        waiting = [Way("", self.story.heroes[self.hero].start), *map(way_of, self.story.triggers.values())]
        while True:
            known, shut = self._size(), []
            for item in list(self.items):
                self._run(self.story.items[item].use)
            while waiting:
                way = waiting.pop()
                if not self.may_hold(way.when):
                    shut.append(way)
                    continue
                self._run(way.do)
                if way.to and way.to not in self.scenes:
                    waiting += self._enter(self.story.scenes[way.to])
            if self._size() == known:
                return self.scenes
            waiting = shut

    def may_hold(self, condition: logic.Condition | None) -> bool:
        return condition is None or 1 in self._outcomes(condition.expr)

    def _size(self) -> int:
        return len(self.scenes) + len(self.items) + sum(map(len, self.values.values()))

    def _enter(self, scene: Scene) -> list[Way]:
        self.scenes.add(scene.id)
        self._run(scene.do)
        ways = ways_out(self.story, scene)
        match way := scene.exit:
            case Shop():
                self.items.update(self.story.asking_prices(way, self.hero))
            case Fight():
                self.items.update(self.story.encounters[way.encounter].spoils)
                for name in self.values.keys() & way.report.values():
                    self.values[name] |= _EITHER
            case Match():
                for name in self.values.keys() & way.report.values():
                    self.values[name] |= _EITHER
            case Branch(rows=rows):
                tests = [row.when.expr if row.when else Const(1) for row in rows]
                passed = [
                    logic.And((*map(logic.Not, tests[: min(i, _ROWS_HEEDED)]), test)) for i, test in enumerate(tests)
                ]
                return [way._replace(when=logic.Condition(expr, "")) for way, expr in zip(ways, passed, strict=True)]
        return ways

    def _run(self, effects: Iterable[Effect]) -> None:
        for effect in every_effect(effects):
            match effect.change:
                case Give(item):
                    self.items.add(item)
                case Assign(name, _, Const(value)) if name in self.values:
                    self.values[name].add(value)
                case Assign(name) if name in self.values:
                    self.values[name].update(range(self.story.vars[name].high + 1))

    def _outcomes(self, expr: Expr) -> frozenset[int]:
        """Which of false and true a condition can be."""
        match expr:
            case Const(value):
                return frozenset([value])
            case logic.Var(name):
                return frozenset(self.values[name])
            case logic.HeroIs(hero):
                return frozenset([hero == self.hero])
            case logic.Has(item) | logic.Visited(item):
                possible = self.items if isinstance(expr, logic.Has) else self.scenes
                return _EITHER if item in possible else frozenset([0])
            case logic.Not(operand):
                return frozenset(1 - value for value in self._outcomes(operand))
            case logic.And(operands) | logic.Or(operands):
                combine, parts = min if isinstance(expr, logic.And) else max, list(map(self._outcomes, operands))
                return frozenset((combine(map(min, parts)), combine(map(max, parts))))
            case logic.Compare(logic.Var(name), "==" | "!=" as op, Const(word)) if name in self.values:
                return frozenset((value == word) == (op == "==") for value in self.values[name])
            case _:
                return _EITHER
