"""Makes one small mistake in a story's text, as a writer might."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from random import Random

from rebellion.check.budget import Budget
from rebellion.check.model.model import Model
from rebellion.check.model.state_packing import cells_in
from rebellion.check.model.story_contents import contents_of
from rebellion.rules.yaml_keys import Position
from rebellion.story.logic import Assign, Condition, Const, Count, Effect, Give, Var, every_effect
from rebellion.story.scenes import Branch, BranchRow, Choice, Menu, Shop, Trigger, Ware, links
from rebellion.story.story import Story

_FLIPPED = {">=": "<", "<=": ">", ">": "<=", "<": ">=", "==": "!=", "!=": "=="}
_OFF_BY_ONE = {">=": ">", "<=": "<", ">": ">=", "<": "<="}
_PAYING = ("gold", "-=")
_COMPARISON = r"(?<= )(?:>=|<=|==|!=|>|<)(?= )"


@dataclass(frozen=True)
class Slip:
    kind: str
    file: str
    line: int
    new: tuple[str, ...]
    """What stands in place of as many lines."""
    names: tuple[str, ...]
    """The variables, items and scenes that the edit is about."""

    def applied_to(self, text: str) -> str:
        lines = text.split("\n")
        lines[self.line - 1 : self.line - 1 + len(self.new)] = self.new
        return "\n".join(lines)


class Planter:
    def __init__(self, story: Story, texts: Mapping[str, str], seed: int) -> None:
        self._story, self._random = story, Random(seed)
        self._lines = {file: text.split("\n") for file, text in texts.items()}
        self._effects = contents_of(story).effects
        exits = [scene.exit for scene in story.scenes.values()]
        self._choices = [c for way in exits if isinstance(way, Menu) for c in way.choices if not c.travel_to]
        self._wares = [ware for way in exits if isinstance(way, Shop) for ware in way.sells]
        rows = [row for way in exits if isinstance(way, Branch) for row in way.rows]
        parts: list[Choice | BranchRow | Ware | Trigger] = [*self._choices, *rows, *self._wares]
        conditions = [part.when for part in parts + list(story.triggers.values())]
        self._conditions = [each for each in (*conditions, *(choice.test for choice in self._choices)) if each]
        self.kinds: dict[str, Callable[[], Iterator[Slip | None]]] = {
            "dropped give": lambda: self._dropped(e for e in self._effects if isinstance(e.change, Give)),
            "dropped set": lambda: self._dropped(e for e in self._effects if isinstance(e.change, Assign)),
            "wrong name in an effect": self._wrong_in_effects,
            "wrong name in a condition": self._wrong_in_conditions,
            "flipped comparison": lambda: self._in_conditions(_COMPARISON, _FLIPPED.get),
            "off by one": lambda: self._in_conditions(_COMPARISON, _OFF_BY_ONE.get),
            "lost or stray not": self._negations,
            "wrong number": lambda: self._in_conditions(r"\b\d+\b", lambda n: f"{int(n) * 10 + 1}"),
            "wrong price or stock": self._prices,
            "stray once": lambda: (self._with_key(c, "once: true") for c in self._repeatable() if not c.once),
            "stray fallback": lambda: (self._with_key(c, "fallback: true") for c in self._choices if not c.fallback),
            "wrong hero": self._wrong_heroes,
            "extra take": self._extra_takes,
            "misdirected goto": lambda: self._misdirections("goto|pass|fail|call"),
            "dropped choice": lambda: map(self._without, self._choices),
            "wrong cost": lambda: self._in_steps(lambda op, amount: f"{op} {amount * 3 + 1}"),
            "wrong sign": lambda: self._in_steps(lambda op, amount: f"{'-=' if op == '+=' else '+='} {amount}"),
            "dropped effect of a test or trigger": self._dropped_consequences,
            "late or spent trigger": self._triggers,
            "misdirected outcome": lambda: self._misdirections("win|flee|lose|right|wrong"),
        }

    def slips(self) -> Iterator[Slip]:
        """Each kind in turn, until none is left."""
        pools = [[slip for slip in make() if slip] for make in self.kinds.values()]
        for pool in pools:
            self._random.shuffle(pool)
        while any(pools):
            for kind, pool in zip(self.kinds, pools, strict=True):
                if pool:
                    slip = pool.pop()
                    yield Slip(kind, slip.file, slip.line, slip.new, slip.names)

    def _edit(self, at: Position, old: str, new: str, *names: str) -> Slip | None:
        line = self._lines[at.file][at.line - 1] if at.line else ""
        start = line.find(old, max(0, at.column - 2))
        if start < 0 or old == new:
            return None
        return Slip("", at.file, at.line, (line[:start] + new + line[start + len(old) :],), names)

    def _near(self, name: str, others: list[str]) -> str:
        """One that is declared close by, as names in the same part of a story are."""
        place = others.index(name)
        return self._random.choice(
            [other for other in others[max(0, place - 4) : place + 5] if other != name] or [name]
        )

    def _like(self, name: str) -> str:
        story = self._story
        if name in story.vars:
            kind = story.vars[name].kind
            return self._near(name, [other for other, each in story.vars.items() if each.kind == kind])
        return self._near(name, list(story.items if name in story.items else story.scenes))

    def _dropped(self, effects: Iterable[Effect]) -> Iterator[Slip | None]:
        for effect in effects:
            if isinstance(change := effect.change, Give | Assign):
                name, at = change.item if isinstance(change, Give) else change.name, effect.at
                line, source = self._lines[at.file][at.line - 1], effect.source
                cuts = [(f"{source}, ", ""), (f", {source}]", "]"), (f"[{source}]", "[]")]
                cuts = [(f"do: {source}", "do: []")] if f"do: {source}" in line else cuts
                cuts = [(line, "")] if line.strip() == f"- {source}" else cuts
                whole = Position(at.file, at.line)
                yield next(filter(None, (self._edit(whole, old, new, name) for old, new in cuts)), None)

    def _dropped_consequences(self) -> Iterator[Slip | None]:
        outcomes = (outcome for choice in self._choices for outcome in choice.outcomes.values())
        for part in chain(outcomes, self._story.triggers.values()):
            yield from self._dropped(every_effect(part.do))

    def _in_steps(self, change: Callable[[str, int], str]) -> Iterator[Slip | None]:
        """Steps of the story's own counters, and prices."""
        for effect in self._effects:
            match effect.change:
                case Assign(name, "+=" | "-=" as op, Const(n)) if name in self._story.vars or (name, op) == _PAYING:
                    yield self._edit(effect.at, effect.source, f"{name} {change(op, n)}", name)

    def _triggers(self) -> Iterator[Slip | None]:
        for trigger in self._story.triggers.values():
            when = trigger.when
            yield from self._changed(when, r"\b\d+\b", lambda n: f"{int(n) * 10 + 1}")
            yield from self._changed(when, r"(?<= )[<>]=(?= )", lambda _: "==")
            if not trigger.once:
                yield self._edit(Position(when.at.file, when.at.line), "{when: ", "{once: true, when: ", trigger.id)

    def _wrong_in_effects(self) -> Iterator[Slip | None]:
        for effect in self._effects:
            change = effect.change
            name = change.item if isinstance(change, Give) else change.name if isinstance(change, Assign) else ""
            if name in self._story.vars or name in self._story.items:
                yield self._edit(effect.at, name, other := self._like(name), name, other)

    def _wrong_in_conditions(self) -> Iterator[Slip | None]:
        for condition in self._conditions:
            for name in _names_in(condition):
                if name in self._story.vars or name in self._story.items or name in self._story.scenes:
                    other = self._like(name)
                    new = re.sub(rf"\b{name}\b", other, condition.source, count=1)
                    yield self._edit(condition.at, condition.source, new, name, other)

    def _in_conditions(self, pattern: str, change: Callable[[str], str | None]) -> Iterator[Slip | None]:
        for condition in self._conditions:
            yield from self._changed(condition, pattern, change)

    def _changed(
        self, condition: Condition, pattern: str, change: Callable[[str], str | None]
    ) -> Iterator[Slip | None]:
        source = condition.source
        for found in re.finditer(pattern, source):
            if (word := change(found[0])) is not None:
                new = source[: found.start()] + word + source[found.end() :]
                yield self._edit(condition.at, source, new, *_names_in(condition))

    def _negations(self) -> Iterator[Slip | None]:
        yield from self._in_conditions(r"\bnot ", lambda _: "")
        yield from self._in_conditions(r"(?<!not )\b(?:has|visited)\(", lambda call: f"not {call}")

    def _wrong_heroes(self) -> Iterator[Slip | None]:
        heroes = list(self._story.heroes)
        yield from self._in_conditions(r"(?<=hero [=!]= )\w+", lambda hero: self._near(hero, heroes))
        for when in (choice.when for choice in self._choices):
            if when and " or " not in when.source and "hero" not in when.source:
                yield self._edit(when.at, when.source, f"{when.source} and hero != {self._random.choice(heroes)}")

    def _prices(self) -> Iterator[Slip | None]:
        for ware in self._wares:
            item = self._story.items[ware.item]
            at, price = (item.at, item.price) if ware.price is None else (ware.at, ware.price)
            yield self._edit(at, f"price: {price}", f"price: {price}00", ware.item)
            yield self._edit(ware.at, f"stock: {ware.stock}", f"stock: {(ware.stock or 1) - 1}", ware.item)
        yield from self._in_conditions(r"(?<=gold >= )\d+", lambda price: f"{price}00")

    def _repeatable(self) -> list[Choice]:
        """A `once` on any other choice changes nothing, so a check would be wasted on it."""
        model = Model(self._story, list(self._story.heroes), Budget(math.inf))
        again = {edge.move.choice for component in model.components for edge in component.inner}
        copies = Counter(edge.move.choice for edge in model.graph.edges)
        return [choice for choice in self._choices if choice in again or copies[choice] > 1]

    def _with_key(self, choice: Choice, entry: str, *names: str) -> Slip | None:
        return self._edit(choice.at, "{text: ", f"{{{entry}, text: ", *names)

    def _extra_takes(self) -> Iterator[Slip | None]:
        asked = [
            (c.at.file, cell.item) for c in self._conditions for cell in cells_in(c.expr) if isinstance(cell, Count)
        ]
        for choice in self._choices:
            if not choice.do and (items := [item for file, item in asked if file == choice.at.file]):
                item = self._random.choice(items)
                yield self._with_key(choice, f"do: take {item}", item)

    def _misdirections(self, keys: str) -> Iterator[Slip | None]:
        named = [name for name, scene in self._story.scenes.items() if not scene.origin]
        targets = {target for scene in self._story.scenes.values() for target in links(scene)}
        for file, lines in self._lines.items():
            for number, line in enumerate(lines, 1):
                for key, name in re.findall(rf"\b({keys}): (\w+)", line):
                    if name in targets:
                        other = self._near(name, named)
                        yield self._edit(Position(file, number), f"{key}: {name}", f"{key}: {other}", name, other)

    def _without(self, choice: Choice) -> Slip | None:
        lines = self._lines[choice.at.file][choice.at.line - 1 :]
        depth = len(lines[0]) - len(lines[0].lstrip())
        if not lines[0].lstrip().startswith("- "):
            return None
        length = next((n for n, line in enumerate(lines[1:], 1) if line[: depth + 1].strip()), len(lines))
        changes = [effect.change for effect in choice.do]
        names = [c.item if isinstance(c, Give) else c.name for c in changes if isinstance(c, Give | Assign)]
        scenes = filter(None, (choice.call, *choice.destinations))
        return Slip("", choice.at.file, choice.at.line, ("",) * length, (*scenes, *names))


def _names_in(condition: Condition) -> list[str]:
    cells = cells_in(condition.expr)
    names = (
        cell.name if isinstance(cell, Var) else cell.item if isinstance(cell, Count) else cell.scene for cell in cells
    )
    return [name for name in dict.fromkeys(names) if " " not in name]
