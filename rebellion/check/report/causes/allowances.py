"""Finds where a game gets more out of a count, such as the days left, than the story's other choices allow."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from rebellion.check.model.model import Model
from rebellion.check.model.moves import Cell, conjuncts, plus, put
from rebellion.check.model.state_packing import cells_in, step_of
from rebellion.check.model.traces import Trace
from rebellion.check.report.causes.supply import help_given
from rebellion.check.report.source_wording import holding, some_of, spelt, step_with_line, the_scene
from rebellion.rules.yaml_keys import Position
from rebellion.story.logic import Assign, Compare, Effect, Expr, Var
from rebellion.story.scenes import Choice, Menu

_A_HABIT = 2
"""So many choices must agree before another is called odd."""


class Oddity(NamedTuple):
    at: Position | None
    """None if it may well be meant."""
    told: str


class Allowances:
    """An allowance is a count that choices both ask for and use up."""

    def __init__(self, model: Model, steps: Sequence[Trace], errands: Collection[Trace]) -> None:
        """`errands` are those of the game's steps that should not all have fitted in."""
        parts = {model.nodes[step.before.node].component for step in errands if step.before}
        self._model, self._errands = model, errands
        self._steps = [step for step in steps if step.before and model.nodes[step.before.node].component in parts]
        """Those in the parts of the story where the errands are."""
        menus = (scene.exit for scene in model.story.scenes.values() if isinstance(scene.exit, Menu))
        uses = Counter(
            (cell, 1 if step > 0 else -1)
            for menu in menus
            for choice in menu.choices
            for cell, step in _steps_of(choice).items()
            if isinstance(cell, Var) and cell.name in model.story.vars and _limits(choice, cell, step)
        )
        self._asked: dict[tuple[Cell, int], list[int]] = {}
        """By count and direction, the numbers of the steps that ask for it."""
        for use in (use for use, count in uses.items() if count >= _A_HABIT):
            asking = [n for n, step in enumerate(self._steps) if (choice := _chosen(step)) and _limits(choice, *use)]
            if asking and self._has_errand(asking[0], len(self._steps)):
                self._asked[use] = asking

    def told(self) -> str:
        limits = some_of(
            f"`{spelt(self._model.story, part)}` ({choice.when.at})"
            for use, asking in self._asked.items()
            for number in reversed(asking)
            if (choice := _chosen(self._steps[number])) and choice.when
            for part in _limits(choice, *use)
        )
        return f"The game is not stopped by {limits}." if limits else ""

    def odd_step(self) -> Oddity | None:
        kinds = self._refunds, self._free_errands, self._overdrafts
        found = [*(odd for find in kinds for use in self._asked for odd in find(*use)), *self._short_cuts()]
        return min(found, key=lambda odd: odd.at is None, default=None)

    def _short_cuts(self) -> Iterator[Oddity]:
        """A count is often tested by a `branch` on the way back to a menu, which a stray link can go round."""
        model, steps = self._model, self._steps
        spent: dict[Cell, list[int]] = {}
        for number, step in enumerate(steps):
            for effect in effects_of(model, step):
                name = effect.change.name if isinstance(effect.change, Assign) else ""
                if name in model.story.vars and step_by(effect, Var(name)):
                    spent.setdefault(Var(name), []).append(number)
        for cell, numbers in spent.items():
            mask = model.layout.slots[cell].mask
            laps = [range(one + 1, other + 1) for one, other in pairwise([*numbers, len(steps) - 1])]
            untested = [lap for lap in laps if not any(edge.reads & mask for n in lap if (edge := steps[n].edge))]
            for lap in untested if len(laps) - len(untested) >= _A_HABIT * len(untested) else ():
                known = {step.before.node for step in steps[: lap.start] if step.before}
                back = next((n for n in range(lap.start - 1, lap.stop) if steps[n].node in known), None)
                if back is not None and (edge := steps[back].edge) and self._has_errand(lap.stop - 1, len(steps)):
                    yield Oddity(
                        edge.move.at,
                        f"{self._the_step(back)} leads back to {the_scene(model.story, model.nodes[edge.target].scene)}"
                        f" with no test of `{spelt(model.story, cell)}`, which the other ways back have.",
                    )

    def _refunds(self, cell: Cell, sign: int) -> Iterator[Oddity]:
        signs = [by * sign > 0 for effect in self._model.contents.effects if (by := step_by(effect, cell))]
        if signs.count(False) * _A_HABIT > signs.count(True):
            return
        for step in self._steps:
            for effect in effects_of(self._model, step):
                if step_by(effect, cell) * sign < 0:
                    told = f"That game takes `{effect.source}` ({effect.at}), which runs the other way"
                    yield Oddity(effect.at, f"{told} from most steps of that count.")

    def _free_errands(self, cell: Cell, sign: int) -> Iterator[Oddity]:
        for start, end in pairwise([*self._asked[cell, sign], len(self._steps)]):
            choice = _chosen(self._steps[start])
            spends = (step_by(e, cell) * sign > 0 for s in self._steps[start:end] for e in effects_of(self._model, s))
            if choice and self._has_errand(start, end) and not any(spends):
                asked = spelt(self._model.story, _limits(choice, cell, sign)[0])
                yield Oddity(
                    None if self._may_spend(start, cell, sign) else choice.do[0].at if choice.do else choice.at,
                    f"{self._the_step(start)} asks for `{asked}`, but that game spends no"
                    f" `{spelt(self._model.story, cell)}` on it. Other such choices do spend it.",
                )

    def _may_spend(self, number: int, cell: Cell, sign: int) -> bool:
        """Whether any way on from a step does, before it comes back to where the game has been."""
        model, first = self._model, self._steps[number].edge
        assert first
        seen, edges = {first.source, *(step.node for step in self._steps[:number])}, [first]
        for edge in edges:
            if any(write.cell == cell and (step_of(cell, write.least) or 0) * sign > 0 for write in edge.puts):
                return True
            if edge.target not in seen and not model.leaves(edge):
                seen.add(edge.target)
                edges += model.nodes[edge.target].edges
        return False

    def _overdrafts(self, cell: Cell, sign: int) -> Iterator[Oddity]:
        model, slot = self._model, self._model.layout.slots[cell]
        for number, step in enumerate(self._steps):
            if (
                (before := step.before)
                and (choice := _chosen(step))
                and (cost := _steps_of(choice).get(cell, 0)) * sign > 0
            ):
                menu = model.story.scenes[model.nodes[before.node].scene].exit
                others = [c for c in menu.choices if c is not choice] if isinstance(menu, Menu) else []
                limits = [_limits(other, cell, sign) for other in others if _steps_of(other).get(cell) == cost]
                shut = [parts for parts in limits if not all(model.runner.test(p)(before.state) for p in parts)]
                if len(shut) == len(limits) >= _A_HABIT:
                    yield Oddity(
                        choice.when.at if choice.when else choice.at,
                        f"{self._the_step(number)} is still allowed when {holding(model.story, slot, before.state)},"
                        f" though the others there that cost as much need `{spelt(model.story, shut[0][0])}`.",
                    )

    def _has_errand(self, start: int, end: int) -> bool:
        return any(step in self._errands for step in self._steps[start:end])

    def _the_step(self, number: int) -> str:
        edge = self._steps[number].edge
        assert edge
        words = step_with_line(self._model, edge, edge.source)
        return words[0].upper() + words[1:]


def effects_of(model: Model, step: Trace) -> tuple[Effect, ...]:
    edge = step.edge
    return (*edge.move.effects, *(model.graph.entries[edge.enters].effects if edge.enters else ())) if edge else ()


def step_by(effect: Effect, cell: Cell) -> int:
    change = effect.change
    return step_of(cell, change.result) or 0 if isinstance(change, Assign) and Var(change.name) == cell else 0


def _chosen(step: Trace) -> Choice | None:
    return step.edge.move.choice if step.edge else None


def _steps_of(choice: Choice) -> dict[Cell, int]:
    changes = (effect.change for effect in choice.do if isinstance(effect.change, Assign))
    return {Var(c.name): step for c in changes if (step := step_of(Var(c.name), c.result))}


def _limits(choice: Choice, cell: Cell, step: int) -> list[Expr]:
    """The parts of its condition that enough such steps would make fail."""
    parts = conjuncts(choice.when.expr) if choice.when else []
    return [
        part
        for part in parts
        if isinstance(part, Compare)
        and part.op not in ("==", "!=")
        and cell in cells_in(part)
        and help_given(put(cell, plus(cell, step)), part, wanted=False)
    ]
