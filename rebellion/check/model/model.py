"""A story's graph, with its states packed and its moves ready to run."""

from collections.abc import Iterable, Sequence
from functools import cached_property, reduce
from operator import or_

from rebellion.check.budget import Budget
from rebellion.check.model.compiler import Compiler
from rebellion.check.model.graph import ROOT, STAY, Edge, Graph
from rebellion.check.model.moves import (
    GOLD,
    HEALTH,
    HERO,
    Cell,
    CellWrite,
    Move,
    again,
    counts_visits,
    fired,
    put,
    sold,
    taken,
)
from rebellion.check.model.state_packing import StateLayout, cells_in, inputs_of
from rebellion.check.model.story_contents import contents_of
from rebellion.check.model.translation.visit_counts import counted_as, visit_limits
from rebellion.engine import State
from rebellion.engine.fighters.fighter_setup import fresh_state
from rebellion.story.logic import Const, Count, Expr, Sum, Var, Visited, subexpressions
from rebellion.story.scenes import Menu, Shop
from rebellion.story.story import Story

NODES_OF_A_SHORT_STORY = 300
_WIDE = 10
"""In bits."""


def _scales(expr: Expr) -> bool:
    return any(isinstance(part, Sum) and part.op in ("*", "/") for part in subexpressions(expr))


class Model:
    def __init__(self, story: Story, start: Sequence[str] | State, budget: Budget, asked: Sequence[Expr] = ()) -> None:
        """It starts as any of these heroes do, or from a game in progress. The hero is one more cell of the state.

        `asked` are conditions that will be asked about, beyond the story's own.
        """
        self.story, self.budget = story, budget
        self.heroes = list(story.heroes)
        self.contents = contents_of(story)
        self.contents.read += asked
        cells = (cell for expr in self.contents.expressions() for cell in cells_in(expr))
        self._remembered = {cell.scene for cell in cells if isinstance(cell, Visited)}
        self._remembered |= {scene.id for scene in story.scenes.values() if counts_visits(scene)}
        self._visit_limits = visit_limits(story, self.contents.expressions())
        self.graph = Graph(story, self._remembered, self._visit_limits, budget)
        values = self._open(start)
        self.nodes, self.components = self.graph.nodes, self.graph.components
        self.uses = [Edge(move, STAY, STAY, move.puts) for move in self.graph.plain_uses]
        edges = [*self.graph.edges, *self.uses]
        for edge in edges:
            edge.once = any(way and way.once for way in (edge.move.choice, edge.move.trigger))
        self.layout = StateLayout(
            story,
            values,
            ((p, edge.once or self.leaves(edge)) for edge in edges for p in edge.puts),
            self._visit_limits,
        )
        self.runner = Compiler(self.layout, self.heroes)
        self.hero_mask = self.layout.slots[HERO].mask
        self.once_mask = self.layout.mask(edge.puts[0].cell for edge in edges if edge.once)
        self._inputs: dict[int, int] = {}
        for edge in edges:
            budget.spend()
            self._compile(edge)
        self.meters = self.layout.mask(put.cell for edge in edges for put in edge.puts if _scales(put.least))
        """The cells that are multiplied or divided, whose values soon make large diagrams."""
        watched = [cell for trigger in story.triggers.values() for cell in cells_in(trigger.when.expr) if cell != GOLD]
        self.timers = self.layout.mask([*watched, *map(fired, story.triggers)]) & ~self.meters
        """Which triggers are spent, and what they count by. Together these keep to few values, whatever their range."""
        self.is_simulation = bool(self.meters or story.triggers)
        self.is_long = len(self.nodes) > NODES_OF_A_SHORT_STORY
        self.wide_numbers = sum(slot.mask for slot in self.layout.slots.values() if slot.width >= _WIDE)
        self.changed_by = self._changed_by()
        """For each component, the cells that may differ from their first values by the time that it is left."""

    @cached_property
    def written_in(self) -> list[int]:
        """For each component, the cells that may change in it or on a way out of it."""
        return [reduce(or_, (edge.writes for edge in (*part.inner, *part.exits)), 0) for part in self.components]

    def leaves(self, edge: Edge) -> bool:
        return edge.target != STAY and self.nodes[edge.source].component != self.nodes[edge.target].component

    def leading_to(self, nodes: Iterable[int]) -> set[int]:
        """The components whose links lead to any of the nodes, their own among them."""
        found = {self.nodes[node].component for node in nodes}
        for index in range(max(found, default=0), 0, -1):
            if index in found:
                found.update(self.nodes[edge.source].component for edge in self.components[index].entries)
        return found

    def hero_of(self, state: int) -> str:
        return self.heroes[self.layout.slots[HERO].get(state)]

    def breadth(self, edge: Edge, tracked: int) -> int:
        """How many of these cells an edge touches."""
        return len(self.layout.slots_in((edge.reads | edge.writes) & tracked))

    def with_inputs(self, cells: int) -> int:
        """These cells and all that their values are worked out from."""
        before = 0
        while cells != before:
            before = cells
            for cell, inputs in self._inputs.items():
                if cell & cells:
                    cells |= inputs
        return cells

    def _open(self, start: Sequence[str] | State) -> dict[Cell, int]:
        """Build the graph, and give every cell's value at its root."""
        story = self.story
        if isinstance(start, State):
            self.graph.resume(Move(at=story.scenes[start.scene].at), (start.scene, start.stack))
            return self._values(start)
        values = {hero: self._values(fresh_state(story, hero)) for hero in start}
        first = values[start[0]]
        openings = []
        for hero, own in values.items():
            puts = tuple(put(cell, Const(value)) for cell, value in own.items() if value != first[cell])
            openings.append(Move(at=story.heroes[hero].at, puts=puts, goto=story.heroes[hero].start))
        self.graph.grow(openings)
        return first

    def _values(self, state: State) -> dict[Cell, int]:
        values: dict[Cell, int] = {HERO: self.heroes.index(state.hero)}
        values |= {Var(name): value for name, value in state.numbers.items()}
        values |= {Count(item): state.items.get(item, 0) for item in self.story.items}
        values |= {Visited(scene): int(scene in state.visits) for scene in sorted(self._remembered)}
        for count, most in self._visit_limits.items():
            values[count] = counted_as(count, most, state.visits.get(count.scene, 0))
        values |= {fired(trigger): int(trigger in state.fired) for trigger in self.story.triggers}
        for scene in self.story.scenes.values():
            if isinstance(shop := scene.exit, Shop):
                for item in (ware.item for ware in shop.sells if ware.stock is not None):
                    cell = sold(scene.id, shop, item)
                    values[cell] = min(cell.most, state.sold.get((scene.id, item), 0))
            if counts_visits(scene):
                values[again(scene.id)] = int(state.visits.get(scene.id, 0) > 1)
            for index, choice in enumerate(scene.exit.choices if isinstance(scene.exit, Menu) else ()):
                if choice.once:
                    values[taken(scene.id, index)] = int((scene.id, index) in state.taken)
        return values

    def _compile(self, edge: Edge) -> None:
        layout, guard = self.layout, edge.move.guard
        if guard:
            # A guard that reads nothing may still be false. The hero is always tracked, so it is never overlooked.
            edge.reads, edge.allows = layout.reads(guard) or self.hero_mask, self.runner.test(guard)
        for each in edge.puts:
            cell = layout.slots[each.cell].mask
            edge.writes |= cell
            if inputs := layout.mask(inputs_of(each)) & ~cell:
                edge.inputs |= inputs
                self._inputs[cell] = self._inputs.get(cell, 0) | inputs
        if edge.move.amount:
            edge.options = self.runner.options(edge.puts[0])
        edge.apply = self.runner.apply(edge.puts[1:] if edge.options else edge.puts)

    def _changed_by(self) -> list[int]:
        """An edge counts for nothing where it asks for a value that an unchanged cell lacks, or leaves one as it is."""
        start, changed = self.layout.start, [0] * len(self.components)

        def changes(edge: Edge, cells: int) -> int:
            if not edge.writes & ~cells:
                return 0
            if edge.move.guard and edge.reads & ~cells:
                mask, bits, _ = self.runner.pattern(edge.move.guard)
                if (start ^ bits) & mask & ~cells:
                    return 0
            return self.layout.mask(each.cell for each in edge.puts if not self._is_first_value(each))

        for index, component in enumerate(self.components):
            cells = 0
            for edge in component.entries:
                before = changed[self.nodes[edge.source].component]
                cells |= before | changes(edge, before)
            waiting, before = [*component.inner, *(self.uses if ROOT not in component.nodes else ())], ~cells
            while cells != before:
                before = cells
                for edge in (waiting := [edge for edge in waiting if edge.writes & ~cells]):
                    cells |= changes(edge, cells)
            changed[index] = cells
        return changed

    def _is_first_value(self, write: CellWrite) -> bool:
        first = Const(self.layout.slots[write.cell].get(self.layout.start))
        return write.least == write.most == first and write.cell != HEALTH
