"""What a change in the game is worth to one player, worked back from what they want to what the story asks for it."""

from collections import defaultdict
from collections.abc import Iterator
from fnmatch import filter as matching
from functools import cache

from rebellion.engine import State
from rebellion.engine.expressions.evaluation import reading
from rebellion.rules.attributes import ATTRIBUTES
from rebellion.story import logic
from rebellion.story.scenes import Branch, Choice, Menu, Scene, links
from rebellion.story.story import Story
from tools.campaign_bot.styles import Style

_EVERYONE = {"gold": 0.2, "health": 0.05, "late": -12.0, **dict.fromkeys(ATTRIBUTES, 3.0)}
_SCENE = 12.0
"""The worth of a scene that is worked towards, and of each condition on the way to it."""
_SIDE = 6.0
_ENDING = 30.0
_LINKS_BACK = 4
_CLOCKS = ("days", "tf_hours", "ch_watches")


class Aims:
    def __init__(self, story: Story, style: Style, ending: str | None = None) -> None:
        self._story, self._ways = story, _ways_of(story)
        wants = {**_EVERYONE, **style.wants}
        self._numbers = {name: wants[each] for each in wants for name in matching((*story.vars, *logic.STATS), each)}
        self._facts: dict[logic.Expr, float] = {}
        for name, worth in list(self._numbers.items()):
            if worth > 0 and name in story.vars:
                for condition in self._ways.to_raise(name):
                    self._want(condition, worth / 2)
        for scene in filter(story.scenes.__contains__, style.scenes):
            self._facts[logic.Visited(scene)] = _SCENE
            for condition in self._ways.to_scene(scene):
                self._want(condition, _SCENE, insist=True)
        for condition in self._ways.to_ending(ending) if ending else ():
            self._want(condition, _ENDING, insist=True)
        for name in filter(story.vars.__contains__, style.sides):
            word = logic.Const(story.vars[name].words.index(style.sides[name]))
            self._facts[logic.Compare(logic.Var(name), "==", word)] = _SIDE
        self._facts |= {logic.Has(item): _SIDE for item in style.keeps if item in story.items}
        self._readings = [(reading(fact), worth) for fact, worth in self._facts.items()]

    def worth(self, before: State, after: State) -> float:
        if (after.numbers, after.items, len(after.visits)) == (before.numbers, before.items, len(before.visits)):
            return 0
        total = sum(worth * (after.numbers[name] - before.numbers[name]) for name, worth in self._numbers.items())
        return total + sum(worth * (bool(read(after)) - bool(read(before))) for read, worth in self._readings)

    def _want(self, expr: logic.Expr, worth: float, insist: bool = False) -> None:
        """Unless it insists, it keeps its own view of a variable, and avoids nothing."""
        match expr:
            case logic.And(parts) | logic.Or(parts):
                for part in parts:
                    self._want(part, worth, insist)
            case logic.Not(logic.Var() as part) if insist:
                self._want(part, -worth, insist)
            case logic.Compare(part, ">" | ">=", _):
                self._want(part, worth / 2, insist)
            case logic.Sum(left, "+", right):
                self._want(logic.And((left, right)), worth, insist)
            case logic.Var(name) if name in self._story.vars and name not in _CLOCKS:
                known = self._numbers.get(name)
                if known is None or (insist and abs(known) < abs(worth)):
                    self._numbers[name] = worth
                    for source in self._ways.to_raise(name) if insist and worth > 0 else ():
                        self._want(source, worth * 0.7, insist)
            case logic.Has() | logic.Visited() | logic.Compare(logic.Var(), "==", logic.Const(value=1 | 2 | 3 | 4)):
                self._facts[expr] = max(worth, self._facts.get(expr, 0))


class _Ways:
    """What the story asks for before it shows a scene or raises a variable."""

    def __init__(self, story: Story) -> None:
        self._sources: defaultdict[str, list[Scene]] = defaultdict(list)
        self._raised: defaultdict[str, list[tuple[Scene, Choice | None, logic.Expr]]] = defaultdict(list)
        for scene in story.scenes.values():
            for link in links(scene):
                self._sources[link].append(scene)
            for choice in (None, *(scene.exit.choices if isinstance(scene.exit, Menu) else ())):
                for change in (effect.change for effect in logic.every_effect((choice or scene).do)):
                    if isinstance(change, logic.Assign) and change.op != "-=" and change.value != logic.Const(0):
                        self._raised[change.name].append((scene, choice, change.value))

    def to_raise(self, name: str) -> Iterator[logic.Expr]:
        for scene, choice, value in self._raised[name]:
            yield value
            if choice and choice.when:
                yield choice.when.expr
            yield from self.to_scene(scene.id)

    def to_scene(self, target: str) -> list[logic.Expr]:
        """The nearest conditions on the way to it."""
        scenes = {target: None}
        for _ in range(_LINKS_BACK):
            if found := [each for name in scenes for source in self._sources[name] for each in _asked(source, name)]:
                return found
            scenes = {source.id: None for name in scenes for source in self._sources[name] if not source.travel}
        return []

    def to_ending(self, ending: str) -> list[logic.Expr]:
        """What the last menu asks for it. That menu is known by its locked choices."""
        scenes = [ending]
        for name in scenes:
            for source in self._sources[name]:
                if isinstance(source.exit, Menu) and sum(bool(each.locked) for each in source.exit.choices) > 1:
                    return _asked(source, name)
                if source.id not in scenes:
                    scenes.append(source.id)
        return []


_ways_of = cache(_Ways)


def _asked(source: Scene, target: str) -> list[logic.Expr]:
    match source.exit:
        case Menu(choices=choices):
            return [each.when.expr for each in choices if each.when and target in (each.call, *each.destinations)]
        case Branch(rows=rows):
            return [row.when.expr for row in rows if row.when and row.goto == target]
        case _:
            return []
