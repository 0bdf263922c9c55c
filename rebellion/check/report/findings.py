"""Turns the answers to the reachability queries into the report's findings."""

from rebellion.check.model.moves import GOLD
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.queries import Queries
from rebellion.check.report.evidence import with_game
from rebellion.check.report.results import Finding, Report
from rebellion.check.report.source_wording import holding, some_of
from rebellion.check.report.state_phrases import the_hero
from rebellion.check.report.unreachable_explanation import UnreachableExplainer
from rebellion.check.solver import game_for
from rebellion.loader.quoting import shorten
from rebellion.story.logic import Effect
from rebellion.story.scenes import Ending


class FindingCollector:
    def __init__(self, search: ReachabilitySearch, questions: Queries, report: Report) -> None:
        self._model, self._story = search.model, search.model.story
        self._questions, self._report, self._reasons = questions, report, UnreachableExplainer(search, questions)
        self._add = report.findings.append

    def gather(self) -> None:
        self._scenes()
        self._choices()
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
                message = f"No hero can enter `{name}`. {self._reasons.for_scene(name)}"
                behind = self._reasons.lies_behind_others(name)
                self._add(Finding("unreachable-scene", message, self._story.scenes[name].at, name, consequence=behind))
        self._leave_open("whether {} can be reached", [f"`{n}`" for n, p in self._questions.scenes.items() if p.open])

    def _choices(self) -> None:
        for move, probe in self._questions.choices.items():
            scene = self._model.nodes[probe.nodes[0]].scene
            if move.choice and probe.impossible and self._is_reached(scene):
                message = f"“{shorten(move.choice.text.source)}” is never offered in `{scene}`."
                self._add(Finding("dead-choice", f"{message} {self._reasons.for_move(move)}", move.at, scene))
        self._leave_open(
            "whether the choices at {} are offered", [str(m.at) for m, p in self._questions.choices.items() if p.open]
        )

    def _endings(self) -> None:
        for (hero, name), probe in self._questions.endings.items():
            scene = self._story.scenes[name]
            if probe.witness:
                self._report.endings[hero].append(name)
            elif probe.impossible and isinstance(scene.exit, Ending) and hero in scene.exit.heroes:
                message = f"The ending `{name}` is meant for {the_hero(self._story, hero)}, who cannot reach it."
                why = self._reasons.for_hero(hero, name) if self._is_reached(name) else ""
                self._add(Finding("missed-ending", f"{message} {why}".rstrip(), scene.at, name, hero))
        unknown = [f"`{name}` as `{hero}`" for (hero, name), probe in self._questions.endings.items() if probe.open]
        self._leave_open("whether play can reach the ending {}", unknown)

    def _rules(self) -> None:
        for name, probe in self._questions.breaches.items():
            rule = self._story.rules[name]
            if (condition := rule.always or rule.never) and probe.witness:
                game, scene = game_for(self._model, probe), self._model.nodes[probe.witness.node].scene
                fact = f"`{condition.source}` {'does not hold' if rule.always else 'holds'}"
                who = the_hero(self._story, game.hero)
                message = f"The rule `{name}` is broken: {who} can enter `{scene}` while {fact}."
                self._add(with_game(self._story, Finding("broken-rule", message, rule.at, scene), game))
            elif probe.impossible:
                self._report.proved_rules.append(name)
                if self._questions.rule_places[name].impossible:
                    message = f"The rule `{name}` holds only because none of its heroes ever enters its scenes."
                    self._add(Finding("idle-rule", message, rule.at))
        self._leave_open("whether the rule {} holds", [f"`{n}`" for n, p in self._questions.breaches.items() if p.open])

    def _lines(self) -> None:
        for line, scene, probe, move in self._questions.lines:
            offered = self._questions.choices.get(move) if move else None
            if line.when and probe.impossible and not (offered and offered.impossible):
                why = self._reasons.for_condition(list(probe.nodes), probe.condition or line.when.expr)
                self._add(Finding("dead-text", f"This line of `{scene}` is never shown. {why}", line.at, scene))

        dead = {line.at for line, _, probe, _ in self._questions.lines if probe.impossible}
        for line, scene, probe in self._questions.first_words:
            if line.when and probe.impossible and line.at not in dead:
                message = (
                    f"These `first` words are never shown. They are for the first visit to `{scene}`, and"
                    f" `{line.when.source}` never holds then. Move them to the choice or scene that makes it hold."
                )
                self._add(Finding("dead-text", message, line.at, scene))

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
