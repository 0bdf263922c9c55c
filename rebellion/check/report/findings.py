"""Turns the answers to the reachability queries into the report's findings."""

from collections.abc import Iterator
from functools import partial

from rebellion.check.model.moves import GOLD
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.queries import Queries
from rebellion.check.report.evidence import with_game
from rebellion.check.report.results import Finding, Report
from rebellion.check.report.source_wording import holding, is_own, some_of, the_scene
from rebellion.check.report.state_phrases import the_hero
from rebellion.check.report.unreachable_explanation import UnreachableExplainer
from rebellion.check.solver import game_for
from rebellion.loader.quoting import shorten
from rebellion.story.logic import Award, Conditional, Effect, every_effect
from rebellion.story.scenes import Ending


class FindingCollector:
    def __init__(self, search: ReachabilitySearch, questions: Queries, report: Report) -> None:
        self._model, self._story = search.model, search.model.story
        self._questions, self._report, self._reasons = questions, report, UnreachableExplainer(search, questions)
        self._name = partial(the_scene, self._story)
        self._add = report.findings.append

    def gather(self) -> None:
        self._scenes()
        self._choices()
        self._outcomes()
        self._triggers()
        self._achievements()
        self._divisions()
        self._endings()
        self._rules()
        self._lines()
        self._spendings()

    def _leave_open(self, question: str, names: list[str]) -> None:
        if names:
            self._report.open.append(question.format(some_of(names)))

    def _is_reached(self, scene: str) -> bool:
        return bool(self._questions.scenes[scene].witness)

    def _scenes(self) -> None:
        for name, probe in self._questions.scenes.items():
            if probe.impossible:
                message = f"No hero can enter {self._name(name)}. {self._reasons.for_scene(name)}"
                self._add(Finding("unreachable-scene", message, self._story.scenes[name].at, name))
        self._leave_open(
            "whether {} can be reached", [self._name(n) for n, p in self._questions.scenes.items() if p.open]
        )

    def _choices(self) -> None:
        for move, probe in self._questions.choices.items():
            scene = self._model.nodes[probe.nodes[0]].scene
            if move.choice and probe.impossible and self._is_reached(scene):
                message = f"“{shorten(move.choice.text.source)}” is never offered in {self._name(scene)}."
                self._add(
                    Finding("dead-choice", f"{message} {self._reasons.for_move(move)}", move.at, scene, about=probe)
                )
        self._leave_open(
            "whether the choices at {} are offered", [str(m.at) for m, p in self._questions.choices.items() if p.open]
        )

    def _outcomes(self) -> None:
        outcomes = self._questions.outcomes
        for (choice, passes), probe in outcomes.items():
            if choice.test and probe.impossible and outcomes[choice, not passes].witness:
                scene = self._model.nodes[probe.nodes[0]].scene
                test = f"The test of “{shorten(choice.text.source)}” in {self._name(scene)}"
                message = (
                    f"{test} is never {'passed' if passes else 'failed'}. {self._reasons.for_outcome(choice, passes)}"
                )
                self._add(Finding("dead-outcome", message, choice.test.at, scene, about=probe))
        unknown = [str(choice.at) for (choice, _), probe in outcomes.items() if probe.open]
        self._leave_open("whether the tests at {} can go both ways", unknown)

    def _triggers(self) -> None:
        for trigger, probe in self._questions.triggers.items():
            if probe.impossible:
                message = f"The trigger `{trigger.id}` never fires. {self._reasons.for_trigger(trigger)}"
                self._add(Finding("dead-trigger", message, trigger.at, about=probe))
        self._leave_open(
            "whether the trigger {} fires", [f"`{t.id}`" for t, p in self._questions.triggers.items() if p.open]
        )

    def _achievements(self) -> None:
        for name, probe in self._questions.achievements.items():
            if probe.impossible:
                awards = some_of(
                    str(effect.at) for effect in self._model.contents.effects if effect.change == Award(name)
                )
                why = f"No game comes to `award {name}` ({awards})." if awards else f"Nothing says `award {name}`."
                message = f"Nobody can earn the achievement `{name}`. {why}"
                if conditions := some_of(self._conditions_on(Award(name))):
                    message += f" It depends on {conditions}."
                self._add(Finding("dead-achievement", message, self._story.achievements[name].at, about=Award(name)))
        unknown = [f"`{name}`" for name, probe in self._questions.achievements.items() if probe.open]
        self._leave_open("whether the achievement {} can be earned", unknown)

    def _conditions_on(self, award: Award) -> Iterator[str]:
        for effect in self._model.contents.effects:
            if isinstance(effect.change, Conditional) and any(each.change == award for each in every_effect([effect])):
                yield f"`{effect.change.when.source}`"

    def _divisions(self) -> None:
        layout, divisions, reported = self._model.layout, self._questions.divisions, set()
        for mark, probe in divisions.items():
            if probe.witness and (mark.at, mark.name) not in reported:
                reported.add((mark.at, mark.name))
                slots = [slot for slot in layout.slots_in(layout.reads(mark.condition)) if is_own(slot.cell)]
                values = some_of(holding(self._story, slot, probe.witness.state) for slot in slots)
                message = (
                    f"`{shorten(mark.name)}` can divide by zero{f', as when {values}' * bool(values)}. That gives 0."
                    " Test the divisor first, or divide by `max(1, ...)`."
                )
                finding = Finding("division-by-zero", message, mark.at, self._model.nodes[probe.witness.node].scene)
                self._add(with_game(self._story, finding, game_for(self._model, probe)))
        unknown = [
            str(mark.at) for mark, probe in divisions.items() if probe.open and (mark.at, mark.name) not in reported
        ]
        self._leave_open("whether {} can divide by zero", unknown)

    def _endings(self) -> None:
        for (hero, name), probe in self._questions.endings.items():
            scene = self._story.scenes[name]
            if probe.witness:
                self._report.endings[hero].append(name)
            elif probe.impossible and isinstance(scene.exit, Ending) and hero in scene.exit.heroes:
                ending = self._name(name).removeprefix("the scene ")
                message = f"The ending {ending} is meant for {the_hero(self._story, hero)}, who cannot reach it."
                why = self._reasons.for_hero(hero, name) if self._is_reached(name) else ""
                self._add(Finding("missed-ending", f"{message} {why}".rstrip(), scene.at, name, hero, about=probe))
        unknown = [
            f"{self._name(name)} as `{hero}`" for (hero, name), probe in self._questions.endings.items() if probe.open
        ]
        self._leave_open("whether play can end in {}", unknown)

    def _rules(self) -> None:
        for name, probe in self._questions.breaches.items():
            rule = self._story.rules[name]
            if (condition := rule.always or rule.never) and probe.witness:
                game, scene = game_for(self._model, probe), self._model.nodes[probe.witness.node].scene
                fact = f"`{condition.source}` {'does not hold' if rule.always else 'holds'}"
                who = the_hero(self._story, game.hero)
                message = f"The rule `{name}` is broken: {who} can enter {self._name(scene)} while {fact}."
                self._add(with_game(self._story, Finding("broken-rule", message, rule.at, scene, about=probe), game))
            elif probe.impossible:
                self._report.proved_rules.append(name)
                if self._questions.rule_places[name].impossible:
                    message = f"The rule `{name}` holds only because none of its heroes ever enters its scenes."
                    self._add(Finding("idle-rule", message, rule.at, about=rule))
        self._leave_open("whether the rule {} holds", [f"`{n}`" for n, p in self._questions.breaches.items() if p.open])

    def _lines(self) -> None:
        for line, scene, probe, move in self._questions.lines:
            trigger = move.trigger if move else None
            offered = (
                self._questions.triggers[trigger] if trigger else self._questions.choices.get(move) if move else None
            )
            if line.when and probe.impossible and not (offered and offered.impossible):
                why = self._reasons.for_condition(list(probe.nodes), probe.condition or line.when.expr)
                owner = f"the trigger `{trigger.id}`" if trigger else self._name(scene)
                message = f"This line of {owner} is never shown. {why}"
                self._add(Finding("dead-text", message, line.at, None if trigger else scene, about=probe))

        dead = {line.at for line, _, probe, _ in self._questions.lines if probe.impossible}
        for line, scene, probe in self._questions.first_words:
            if line.when and probe.impossible and line.at not in dead:
                message = (
                    f"These `first` words are never shown. They are for the first visit to {self._name(scene)}, and"
                    f" `{line.when.source}` never holds then. Move them to the choice or scene that makes it hold."
                )
                self._add(Finding("dead-text", message, line.at, scene, about=probe))

    def _spendings(self) -> None:
        reported: set[Effect] = set()
        for spending in self._questions.spendings:
            if (witness := spending.probe.witness) and (effect := spending.effect) not in reported:
                reported.add(effect)
                amount = effect.source.partition("-=")[2].strip()
                purse = holding(self._story, self._model.layout.slots[GOLD], witness.state)
                message = (
                    f"`{effect.source}` can run when {purse}, so the hero pays less than the price."
                    f" Ask for `gold >= {amount}` first, or write `gold = gold - {amount}` to take whatever there is."
                )
                self._add(Finding("unchecked-spending", message, effect.at, spending.scene))
