"""The reachability queries that a check asks of a story: its scenes, choices, endings and rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rebellion.check.model.graph import Edge
from rebellion.check.model.model import Model
from rebellion.check.model.moves import GOLD, CellWrite, Move, again, all_of, expr_of, puts_of
from rebellion.check.model.state_packing import cells_in
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.story import logic
from rebellion.story.logic import Assign, Compare, Const, Effect, Expr, Not, Or
from rebellion.story.scenes import Ending
from rebellion.story.story import Rule
from rebellion.story.text import Line


@dataclass(slots=True)
class Spending:
    effect: Effect
    scene: str
    probe: Query


class Queries:
    def __init__(self, model: Model) -> None:
        self._model = model
        story, graph = model.story, model.graph
        self.edges: dict[Move, list[Edge]] = {}
        for edge in graph.edges:
            self.edges.setdefault(edge.move, []).append(edge)
        self.scenes = {scene: Query(graph.arriving.get(scene, ())) for scene in story.scenes}
        self.choices = {
            move: Query(self.sources(move), move.guard)
            for move in self.edges
            if move.choice and move.guard and not move.choice.travel_to
        }
        self.endings = {
            (hero, scene.id): Query(graph.arriving.get(scene.id, ()), logic.HeroIs(hero))
            for hero in story.heroes
            for scene in story.scenes.values()
            if isinstance(scene.exit, Ending)
        }
        self.breaches = {rule.id: self._about(rule, self._breach(rule)) for rule in story.rules.values()}
        self.rule_places = {rule.id: self._about(rule, None) for rule in story.rules.values()}
        self.lines = list(self._lines())
        self.first_words = [
            (line, scene, Query(nodes, all_of([Not(again(scene)), line.when.expr])))
            for scene, nodes in graph.arriving.items()
            for line in story.scenes[scene].text
            if line.first and line.when
        ]
        self.spendings = list(self._spendings())

    def sources(self, move: Move) -> list[int]:
        return [edge.source for edge in self.edges[move]]

    def essential(self) -> list[Query]:
        """In the order of the story, so that what lies behind a shut door is known to before it is asked about."""
        nodes, graph = self._model.nodes, self._model.graph
        order = {edge.target: place for place, edge in reversed(list(enumerate(graph.edges)))}
        probes = [*self.scenes.values(), *self.choices.values(), *self.endings.values()]
        probes += [*self.rule_places.values(), *self.breaches.values()]
        return sorted(probes, key=lambda p: min(((nodes[n].component, order[n]) for n in p.nodes), default=(0, 0)))

    def optional(self) -> list[Query]:
        texts = [*(probe for _, _, probe, _ in self.lines), *(probe for _, _, probe in self.first_words)]
        return [*texts, *(spending.probe for spending in self.spendings)]

    def _breach(self, rule: Rule) -> Expr | None:
        return Not(rule.always.expr) if rule.always else expr_of(rule.never)

    def _about(self, rule: Rule, condition: Expr | None) -> Query:
        arriving = self._model.graph.arriving
        nodes = [node for scene in rule.scenes or arriving for node in arriving.get(scene, ())]
        return Query(nodes, all_of([Or(tuple(map(logic.HeroIs, rule.heroes))) if rule.heroes else None, condition]))

    def _lines(self) -> Iterator[tuple[Line, str, Query, Move | None]]:
        """A probe may hold where its line is not shown, but never the reverse."""
        model = self._model
        for scene, nodes in model.graph.arriving.items():
            for line in model.story.scenes[scene].text:
                if line.when:
                    yield line, scene, Query(nodes, line.when.expr), None
        for move, edges in self.edges.items():
            for line in move.choice.reply if move.choice else ():
                if line.when and not _changes(move.puts, line.when.expr):
                    scene = model.nodes[edges[0].source].scene
                    yield line, scene, Query(self.sources(move), all_of([move.guard, line.when.expr])), move

    def _spendings(self) -> Iterator[Spending]:
        story, nodes = self._model.story, self._model.nodes
        for move, edges in self.edges.items():
            scene = nodes[edges[0].source].scene
            entered = story.scenes[move.goto].do if move.goto else ()
            effects = (*move.effects, *entered)
            for index, effect in enumerate(effects):
                change = effect.change
                if not (isinstance(change, Assign) and change.name == GOLD.name and change.op == "-="):
                    continue
                purse = _purse_after(effects[:index])
                if purse and change.value != GOLD and not _changes(puts_of(effects[:index]), change.value):
                    probe = Query(self.sources(move), all_of([move.guard, Compare(purse, "<", change.value)]))
                    yield Spending(effect, scene if index < len(move.effects) else move.goto or scene, probe)


def _changes(puts: Sequence[CellWrite], expr: Expr) -> bool:
    return not {put.cell for put in puts}.isdisjoint(cells_in(expr))


def _purse_after(effects: Sequence[Effect]) -> Expr | None:
    """The gold after these effects, where they only add or take fixed sums."""
    purse: Expr = GOLD
    for change in (effect.change for effect in effects):
        if isinstance(change, Assign) and change.name == GOLD.name:
            if change.op == "=" or not isinstance(change.value, Const):
                return None
            purse = logic.Sum(purse, "+" if change.op == "+=" else "-", change.value)
    return purse
