"""The reachability queries that a check asks of a story: its scenes, choices, endings, rules and so on."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rebellion.check.model.graph import ROOT, Edge
from rebellion.check.model.model import Model
from rebellion.check.model.moves import GOLD, Mark, Move, again, all_of, expr_of
from rebellion.check.model.state_packing import cells_in
from rebellion.check.model.translation.divisions import in_condition, in_text
from rebellion.check.model.translation.effects import cells_written
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.story import logic
from rebellion.story.logic import Assign, Compare, Const, Effect, Expr, Not, Or, dice_in
from rebellion.story.scenes import Choice, Ending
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
            if move.choice and (move.guard or story.triggers) and not move.choice.travel_to
        }
        self.endings = {
            (hero, scene.id): Query(graph.arriving.get(scene.id, ()), logic.HeroIs(hero))
            for hero in story.heroes
            for scene in story.scenes.values()
            if isinstance(scene.exit, Ending)
        }
        self.breaches = {r.id: self._breach(r) for r in story.rules.values() if not r.open}
        self.rule_places = {rule.id: self._about(rule, None) for rule in story.rules.values() if not rule.open}
        self.outcomes = {
            (move.cause, move.passes): Query(self.sources(move), move.guard)
            for move in self.edges
            if isinstance(move.cause, Choice) and move.passes is not None
        }
        firings = {move.trigger: Query(self.sources(move), move.guard) for move in self.edges if move.trigger}
        self.triggers = {trigger: firings.get(trigger, Query(())) for trigger in story.triggers.values()}
        self.gates = {move: firings[move.trigger] for move in self.edges if move.trigger}
        """The query that asks whether a move is ever made, for those that are no choice."""
        for move in self.edges:
            if isinstance(move.cause, Choice) and move.passes is not None:
                self.gates[move] = self.outcomes[move.cause, move.passes]
        marked = self._marked()
        self.achievements = {
            name: Query([n for mark, nodes in marked.items() if mark[:2] == ("award", name) for n in nodes])
            for name in story.achievements
        }
        self.divisions = {
            mark: Query(nodes, mark.condition) for mark, nodes in marked.items() if mark.kind == "division"
        }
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

    def doors_of(self, edge: Edge) -> list[Query]:
        """No game takes the edge if one of these is impossible."""
        doors = self.choices.get(edge.move) or self.gates.get(edge.move), self.scenes.get(edge.enters or "")
        return [door for door in doors if door]

    def essential(self) -> list[Query]:
        """In the order of the story, so that what lies behind a shut door is known to before it is asked about."""
        nodes, graph = self._model.nodes, self._model.graph
        order = {edge.target: place for place, edge in reversed(list(enumerate(graph.edges)))}
        probes = [*self.scenes.values(), *self.choices.values(), *self.endings.values()]
        probes += [*self.rule_places.values(), *self.breaches.values()]
        probes += [
            *self.triggers.values(),
            *self.outcomes.values(),
            *self.achievements.values(),
            *self.divisions.values(),
        ]
        return sorted(probes, key=lambda p: min(((nodes[n].component, order[n]) for n in p.nodes), default=(0, 0)))

    def optional(self) -> list[Query]:
        texts = [*(probe for _, _, probe, _ in self.lines), *(probe for _, _, probe in self.first_words)]
        return [*texts, *(spending.probe for spending in self.spendings)]

    def _marked(self) -> dict[Mark, list[int]]:
        story, found = self._model.story, dict[Mark, dict[int, None]]()

        def add(marks: Iterable[Mark], nodes: Sequence[int]) -> None:
            for mark in marks:
                found.setdefault(mark, {}).update(dict.fromkeys(nodes))

        for move in self.edges:
            if move.marks:
                add(move.marks, self.sources(move))
        for name, place in self.rule_places.items():
            rule = story.rules[name]
            add(in_condition(story, rule.always or rule.never, place.condition), place.nodes)
        menus = [index for index, node in enumerate(self._model.nodes) if node.is_menu]
        for entry in story.journal.values():
            listed = expr_of(entry.when)
            add(in_condition(story, entry.when), menus)
            add((*in_condition(story, entry.done, listed), *in_text(story, entry.text, entry.at, listed)), menus)
        for variable in story.vars.values():
            add(in_condition(story, variable.show_if), menus)
        return {mark: list(nodes) for mark, nodes in found.items()}

    def _breach(self, rule: Rule) -> Query:
        probe = self._about(rule, Not(rule.always.expr) if rule.always else expr_of(rule.never))
        if not rule.scenes:
            probe.nodes = self._first_after_a_change(probe.nodes, self._model.layout.reads(probe.condition))
        return probe

    def _first_after_a_change(self, places: Sequence[int], cells: int) -> list[int]:
        """A game that breaks a rule in any of the places first does so in one of these, which are far fewer."""
        model, among = self._model, set(places)
        waiting = [edge.target for edge in model.graph.edges if edge.source == ROOT or edge.writes & cells]
        if any(use.writes & cells for use in model.uses):
            return list(places)
        seen = set(waiting)
        while waiting:
            for edge in () if (node := waiting.pop()) in among else model.nodes[node].edges:
                if edge.target not in seen:
                    seen.add(edge.target)
                    waiting.append(edge.target)
        return [node for node in places if node in seen]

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
            way = move.choice or move.trigger
            outcomes = move.choice.outcomes.values() if move.choice else ()
            effects = [*(way.do if way else ()), *(effect for outcome in outcomes for effect in outcome.do)]
            for line in move.choice.every_reply if move.choice else move.trigger.text if move.trigger else ():
                if line.when and not _changes(effects, line.when.expr):
                    scene = model.nodes[edges[0].source].scene
                    yield line, scene, Query(self.sources(move), all_of([move.guard, line.when.expr])), move

    def _spendings(self) -> Iterator[Spending]:
        nodes = self._model.nodes
        for move, edges in self.edges.items():
            scene = nodes[edges[0].source].scene
            entered = self._model.graph.entries[move.goto].effects if move.goto else ()
            effects = (*move.effects, *entered)
            for index, effect in enumerate(effects):
                change = effect.change
                if not (isinstance(change, Assign) and change.name == GOLD.name and change.op == "-="):
                    continue
                if dice_in(change.value):
                    continue
                purse = _purse_after(effects[:index])
                if purse and change.value != GOLD and not _changes(effects[:index], change.value):
                    probe = Query(self.sources(move), all_of([move.guard, Compare(purse, "<", change.value)]))
                    yield Spending(effect, scene if index < len(move.effects) else move.goto or scene, probe)


def _changes(effects: Sequence[Effect], expr: Expr) -> bool:
    return not set(cells_written(effects)).isdisjoint(cells_in(expr))


def _purse_after(effects: Sequence[Effect]) -> Expr | None:
    """The gold after these effects, where they only add or take fixed sums."""
    purse: Expr = GOLD
    for change in (effect.change for effect in effects):
        if isinstance(change, Assign) and change.name == GOLD.name:
            if change.op == "=" or not isinstance(change.value, Const):
                return None
            purse = logic.Sum(purse, "+" if change.op == "+=" else "-", change.value)
    return purse
