"""Explains why a scene, choice or ending has been proved unreachable."""

from functools import cached_property

from rebellion.check.model.graph import Edge
from rebellion.check.model.moves import HERO, Cell, Move, all_of, conjuncts
from rebellion.check.model.state_packing import cells_in
from rebellion.check.model.translation.effects import cells_written
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.queries import Queries
from rebellion.check.report.source_wording import holding, is_own, some_of, spelt, step_taken, step_with_line, the_scene
from rebellion.check.report.state_phrases import sentence, the_hero, the_item
from rebellion.story.logic import And, Conditional, Count, Effect, Expr, Has, HeroIs, Visited, Visits, dice_in
from rebellion.story.scenes import Branch, Choice, Trigger, links

_ROUNDS = 8
_WORK = 1_000_000
_MOST_CELLS = 3
_MOST_PLACES = 12
"""To list where something is changed tells a writer nothing if that is all over the story."""


class UnreachableExplainer:
    def __init__(self, search: ReachabilitySearch, questions: Queries) -> None:
        self._search, self._model, self._story, self._questions = search, search.model, search.model.story, questions
        self._given: dict[Move, str] = {}

    def for_scene(self, scene: str) -> str:
        linking = self._linked_from.get(scene, [])
        if triggers := some_of(f"`{trigger.id}`" for trigger in self._triggers_to(scene)):
            if not any(self._questions.scenes[name].witness for name in linking):
                why = self.for_trigger(self._triggers_to(scene)[0])
                return f"It is reached by the trigger {triggers}, which never fires. {why}"
        elif not linking:
            return "Nothing links to it."
        ways = [
            move for move, edges in self._questions.edges.items() if scene in move.leads_to and self._is_met(edges[0])
        ]
        if not ways:
            if reached := [name for name in linking if self._questions.scenes[name].witness]:
                return f"It follows a call made in {the_scene(self._story, reached[0])}, and that call never returns."
            sources = some_of(the_scene(self._story, name) for name in linking)
            return f"It is entered only from {sources}, which cannot be reached either."
        by_reason: dict[str, list[str]] = {}
        for move in ways[:3]:
            edge = self._questions.edges[move][0]
            way = f"{step_taken(self._model, edge, edge.source)} ({move.at})"
            by_reason.setdefault(self._for_way_in(move, scene), []).append(way)
        told = [
            f"The way in by {first} is always shut{f', as is that by {some_of(more)}' * bool(more)}. {reason}"
            for reason, (first, *more) in by_reason.items()
        ]
        others = {1: " One more way in is shut too."}.get(len(ways) - 3, f" {len(ways) - 3} more ways in are shut too.")
        return " ".join(told) + others * (len(ways) > 3)

    def _triggers_to(self, scene: str) -> list[Trigger]:
        return [trigger for trigger in self._story.triggers.values() if scene in (trigger.call, trigger.goto)]

    def _for_way_in(self, move: Move, scene: str) -> str:
        choice, offered = move.choice, self._questions.choices.get(move)
        if choice and not (offered and offered.impossible):
            if choice.call and scene != choice.call:
                return "The call that it makes first never returns."
            if choice.test:
                return self.for_outcome(choice, choice.destination(True) == scene)
        return self.for_move(move)

    def for_outcome(self, choice: Choice, passes: bool) -> str:
        assert choice.test
        probe, dice = (
            self._questions.outcomes[choice, passes],
            ", whatever the dice show" * bool(dice_in(choice.test.expr)),
        )
        claim = f"`{choice.test.source}` {'never' if passes else 'always'} holds there{dice}."
        cells = dict.fromkeys(filter(is_own, cells_in(choice.test.expr)))
        notes = [self._history(cell, list(probe.nodes), None) for cell in cells if len(cells) <= _MOST_CELLS]
        return " ".join([claim, *filter(None, notes)])

    def for_trigger(self, trigger: Trigger) -> str:
        nodes = list(self._questions.triggers[trigger].nodes)
        if not nodes:
            return "Triggers fire only before a menu is offered, and play comes to none."
        if self._never(nodes, [trigger.when.expr]):
            return f"It is tested before each menu. {self.for_condition(nodes, trigger.when.expr)}"
        return f"`{trigger.when.source}` never holds before a menu, unless a trigger written earlier fires first."

    def for_hero(self, hero: str, scene: str) -> str:
        """Why one hero cannot reach a scene that another can: a condition on that other's way that is always shut."""
        witness = self._questions.scenes[scene].witness
        edges = dict.fromkeys(step.edge for step in (witness.steps()[2:] if witness else ()))
        for edge in reversed(edges):
            if not (edge and edge.move.guard and edge.source > 0):
                continue
            here, as_hero = [edge.source], And((HeroIs(hero), edge.move.guard))
            if self._never(here, [as_hero]) and not self._never(here, [HeroIs(hero)]):
                way = step_with_line(self._model, edge, edge.source)
                return f"Others get there by {way}. {self.for_condition(here, as_hero)}"
        return "Others get there by a way that this hero never comes to."

    def for_move(self, move: Move) -> str:
        if move not in self._given:
            self._given[move] = self._for_move(move)
        return self._given[move]

    def _for_move(self, move: Move) -> str:
        if move.trigger:
            return self.for_trigger(move.trigger)
        nodes = self._questions.sources(move)
        if move.choice and self._story.triggers and (not move.guard or self._never(nodes, [])):
            return "A trigger always takes play elsewhere before this menu is offered."
        way = self._story.scenes[self._model.nodes[nodes[0]].scene].exit
        rows = [row for row in way.rows if row.at == move.at] if isinstance(way, Branch) else []
        own = move.choice.when if move.choice else rows[0].when if rows else None
        if own and (not (rows or (move.choice and move.choice.fallback)) or self._never(nodes, [own.expr])):
            return self.for_condition(nodes, own.expr, self._questions.edges[move][0])
        if rows and isinstance(way, Branch):
            earlier = way.rows[: way.rows.index(rows[0])]
            quoted = some_of(f"`{row.when.source}` ({row.at})" for row in earlier if row.when)
            return f"An earlier row is always taken first: {quoted}."
        return "It is a fallback, and another choice is always on offer."

    def for_condition(self, nodes: list[int], condition: Expr, door: Edge | None = None) -> str:
        parts = [
            part for part in conjuncts(condition) if all(is_own(cell) or cell == HERO for cell in cells_in(part))
        ] or [condition]
        for part in list(parts):
            rest = [other for other in parts if other is not part]
            if rest and self._never(nodes, rest):
                parts = rest
        cells = dict.fromkeys(cell for part in parts for cell in cells_in(part) if is_own(cell))
        notes = [self._history(cell, nodes, door) for cell in cells if len(cells) <= _MOST_CELLS]
        return " ".join([self._claim(parts), *filter(None, notes), *self._nearest(nodes, parts)])

    def _claim(self, parts: list[Expr]) -> str:
        story = self._story
        heroes = [the_hero(story, part.hero) for part in parts if isinstance(part, HeroIs)]
        who = heroes[0] if len(heroes) == 1 else ""
        rest = [part for part in parts if not (who and isinstance(part, HeroIs))]
        if not rest:
            return f"It is only for {who}, who never comes there."
        if len(items := [the_item(story, part.item) for part in rest if isinstance(part, Has)]) == len(rest):
            subject = f"{who} never" if who else "nobody ever"
            return sentence(f"{subject} has {some_of(items)} there{' together' * (len(items) > 1)}")
        quoted = some_of(f"`{spelt(story, part)}`" for part in rest)
        claim = f"{quoted} never holds there." if len(rest) == 1 else f"{quoted} never hold there together."
        return f"For {who}, {claim}" if who else claim

    def _never(self, nodes: list[int], parts: list[Expr]) -> bool:
        probe = Query(nodes, all_of(parts))
        with self._search.budget.if_cheap(_WORK):
            self._search.settle(probe, _ROUNDS)
        return probe.impossible

    def _history(self, cell: Cell, nodes: list[int], door: Edge | None) -> str:
        """Where the cell is changed, and whether play can get there."""
        model, slot = self._model, self._model.layout.slots[cell]
        name = the_item(self._story, cell.item) if isinstance(cell, Count) else f"`{spelt(self._story, cell)}`"
        edges = [edge for edge in (*model.graph.edges, *model.uses) if edge.writes & slot.mask and edge.source]
        places = [f"`{effect.source}` ({effect.at})" for effect in self._effects_on.get(cell, ())]
        places += [
            f"{the_scene(self._story, model.nodes[e.source].scene)} ({e.move.at})"
            for e in edges
            if e.source > 0 and not (e.move.choice or e.enters or e.move.effects)
        ]
        if isinstance(cell, Visited | Visits):
            places = [f"entering `{cell.scene}`"]
        if not places:
            return (
                f"Nothing ever gives or takes `{cell.item}`."
                if isinstance(cell, Count)
                else f"Nothing ever changes {name}."
            )
        if len(places) > _MOST_PLACES:
            return ""
        changed = f"{name} is changed only by {some_of(places)}"
        if isinstance(cell, Count):
            changed = sentence(f"{name} changes hands only by {some_of(places)}")[:-1]
        if any(edge.source < 0 or self._is_taken(edge) for edge in edges):
            before = model.leading_to(nodes)
            too_late = not any(edge.source < 0 or model.nodes[edge.target].component in before for edge in edges)
            return f"{changed}, which never comes before this scene." if too_late else f"{changed}."
        if door and any(edge.move is door.move or edge.source in self._behind(door) for edge in edges):
            return f"{changed}, which lies behind this very condition."
        return f"{changed}, which no game can reach."

    def _nearest(self, nodes: list[int], parts: list[Expr]) -> list[str]:
        """For a threshold, how near the games that were played came to it."""
        model = self._model
        slots = model.layout.slots_in(model.layout.reads(parts[0]))
        kept = self._search.witnesses.kept[model.nodes[nodes[0]].component]
        if len(parts) > 1 or not kept or not all(slot.width > 1 and slot.cell != HERO for slot in slots):
            return []
        gap = model.runner.gap(parts[0])
        state = min((trail.state for trail in kept), key=gap)
        return [
            f"In the nearest game that was tried, {some_of(holding(self._story, s, state) for s in slots)}."
        ] * bool(slots and gap(state))

    def _is_met(self, edge: Edge) -> bool:
        return bool(edge.source and self._questions.scenes[self._model.nodes[edge.source].scene].witness)

    def _is_taken(self, edge: Edge) -> bool:
        offered = self._questions.choices.get(edge.move)
        entered = self._questions.scenes[edge.enters] if edge.enters else None
        fires = self._questions.triggers[edge.move.trigger] if edge.move.trigger else None
        return self._is_met(edge) and not any(probe and probe.impossible for probe in (offered, entered, fires))

    def _behind(self, door: Edge) -> set[int]:
        """The nodes past an edge that no game enters."""
        nodes, found, waiting = self._model.nodes, set(), [door.target]
        while waiting:
            node = waiting.pop()
            if node not in found and not self._questions.scenes[nodes[node].scene].witness:
                found.add(node)
                waiting += [edge.target for edge in nodes[node].edges]
        return found

    @cached_property
    def _linked_from(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for scene in self._story.scenes.values():
            for target in links(scene):
                if target != scene.id:
                    found.setdefault(target, []).append(scene.id)
        return found

    @cached_property
    def _effects_on(self) -> dict[Cell, list[Effect]]:
        found: dict[Cell, list[Effect]] = {}
        for effect in self._model.contents.effects:
            if not isinstance(effect.change, Conditional):
                for cell in cells_written([effect])[:1]:
                    found.setdefault(cell, []).append(effect)
        return found
