"""The checker must agree with a plain search of every state. CHECKER_SEEDS=5000 makes it a long run."""

import os
import random
import re
from collections import Counter
from dataclasses import replace
from typing import get_args

import pytest

from rebellion import check
from rebellion.check import can_finish, check_story
from rebellion.check.budget import Budget
from rebellion.check.model.story_contents import contents_of
from rebellion.check.proof import forward_probe, side_searches
from rebellion.check.proof.explicit.state_space import StateSpaces
from rebellion.check.proof.playouts.greedy_playout import GreedyPlayout
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.side_searches import SideSearches
from rebellion.check.proof.soft_locks import escape_proof
from rebellion.check.proof.soft_locks import search as lock_search
from rebellion.check.solver import route_to
from rebellion.engine import Engine, events
from rebellion.story import logic
from rebellion.story.scenes import EXITS, Match, Menu, Shop
from rebellion.walkthrough import WalkthroughError, replay
from rebellion.walkthrough.document import from_text
from tests.support.random_story import RandomStory
from tests.support.reference_search import key_of
from tests.support.searched_stories import searched

SEEDS = int(os.environ.get("CHECKER_SEEDS", "240"))


pytestmark = pytest.mark.usefixtures("low_limits")


def replayed(story, walkthrough):
    """None if it ends in an endless chain."""
    try:
        return replay(story, from_text(walkthrough, "evidence"))
    except WalkthroughError as error:
        assert re.search("for ever|without", str(error))
        return None


def forms_in(story, truth):
    """Of the expressions and effects in what some game comes to."""
    scenes = {name: story.scenes[name] for name in truth.entered}
    triggers = {name: story.triggers[name] for name in truth.fired}
    contents = contents_of(replace(story, scenes=scenes, triggers=triggers))
    parts = [part for expr in contents.expressions() for part in logic.subexpressions(expr)]
    forms = {type(part) for part in parts} | {part.op for part in parts if isinstance(part, logic.Sum)}
    forms |= {type(effect.change) for effect in contents.effects}
    wares = [ware for scene in scenes.values() if isinstance(scene.exit, Shop) for ware in scene.exit.sells]
    others = {
        "in place": any(scene.origin for scene in scenes.values()),
        "stock": any(ware.stock for ware in wares),
        "ware's if": any(ware.when for ware in wares),
        "pronouns": logic.Var("who") in parts,
        "pass": any(passed for _, passed in truth.tested),
        "outcome": any(choice.effects(passed) != choice.do for choice, passed in truth.tested),
        "fail": any(not passed for _, passed in truth.tested),
        **{f"trigger's {key}": any(getattr(t, key) for t in triggers.values()) for key in ("once", "goto", "call")},
    }
    return forms | {form for form, present in others.items() if present}


def kind_of(exit_type):
    """The checker knows every game but the battle only by its bounds."""
    return Match if issubclass(exit_type, Match) else exit_type


def compare(story, remembered, truth):
    report = check_story(story, 60)
    assert not report.open

    def found(code, field):
        return [getattr(finding, field) for finding in report.findings if finding.code == code]

    menus = [scene.exit for scene in map(story.scenes.get, truth.entered) if isinstance(scene.exit, Menu)]
    choices = [choice for menu in menus for choice in menu.choices if not choice.travel_to]
    lines = [line for scene in story.scenes.values() for line in scene.text]
    lines += [line for choice in choices for line in choice.every_reply]
    lines += [line for trigger in story.triggers.values() for line in trigger.text]
    assert sorted(found("unreachable-scene", "scene")) == sorted(story.scenes.keys() - truth.entered)
    assert sorted(found("dead-choice", "at")) == sorted({choice.at for choice in choices} - truth.offered)
    assert {hero: set(endings) for hero, endings in report.endings.items()} == truth.endings
    assert set(found("soft-lock", "hero")) == truth.stuck_heroes
    assert set(report.proved_rules) == story.rules.keys() - truth.said
    assert len(found("broken-rule", "at")) == len(story.rules.keys() & truth.said)
    assert set(found("dead-text", "at")) <= {line.at for line in lines if line.text.source not in truth.said}
    one_sided = [choice.test.at for choice, passed in truth.tested if (choice, not passed) not in truth.tested]
    assert sorted(found("dead-outcome", "at")) == sorted(one_sided)
    assert set(found("dead-trigger", "at")) == {story.triggers[name].at for name in story.triggers.keys() - truth.fired}
    unearned = story.achievements.keys() - truth.awarded
    assert sorted(message.split("`")[1] for message in found("dead-achievement", "message")) == sorted(unearned)
    assert len(found("division-by-zero", "at")) == sum(name.startswith("zero") for name in truth.awarded)
    for walkthrough in found("division-by-zero", "walkthrough"):
        if game := replayed(story, walkthrough):
            assert any(
                isinstance(event, events.Awarded) and event.achievement.startswith("zero") for event in game.events
            )
    for walkthrough in found("soft-lock", "walkthrough"):
        if game := replayed(story, walkthrough):
            assert key_of(story, game.state, remembered) in truth.stuck
    return report


def compare_single_questions(story, truth, seed):
    keys = list(truth.states)
    for key in keys[seed % 7 :: max(1, len(keys) // 2)]:
        assert can_finish(story, truth.states[key]) == (key not in truth.stuck)
    engine = Engine(story)
    for hero, endings in truth.endings.items():
        game = route_to(story, [hero], "end0", None, Budget(60))
        assert (game is not None) == ("end0" in endings)
        if game:
            state, _ = engine.start(hero, seed, game.dice)
            for action in game.actions:
                state, _ = engine.step(state, action)
            assert state.scene == "end0"


class LeapingBudget(Budget):
    """Now and then a step counts for a great deal, so that turns end anywhere."""

    def __init__(self, seconds, on_progress=None):
        super().__init__(seconds, on_progress)
        self._chance = random.Random(0)

    def spend(self, work=10):
        leaps = self._chance.random() < 0.1
        super().spend(self._chance.choice((50_000, 300_000, 1_000_000, 5_000_000)) if leaps else work)


def put_side_searches_first(method, monkeypatch, answers):
    def counted(name):
        attempt, answers[name] = getattr(SideSearches, name), 0

        def count(*arguments):
            answers[name] += (answer := attempt(*arguments)) is not None
            return answer

        monkeypatch.setattr(SideSearches, name, count)

    monkeypatch.setattr(side_searches, "FIRST_WAIT", 0)
    monkeypatch.setattr(lock_search, "FIRST_TRY", 0)
    if method == "by listing":
        monkeypatch.setattr(SideSearches, "_by_sweeping", lambda *_: None)
        counted("_by_listing")
    elif method == "by sweeping":
        monkeypatch.setattr(side_searches, "NARROWEST_NUMBER", 1)
        counted("_by_sweeping")
    else:
        monkeypatch.setattr(side_searches, "NARROWEST_NUMBER", 2)
        monkeypatch.setattr(StateSpaces, "listed", lambda *_: None)
        monkeypatch.setattr(SideSearches, "_by_sweeping", lambda *_: None)
        counted("_by_a_ceiling")


def mend_now_and_then(monkeypatch):
    """Gives the list that the answers are put in."""
    answers, coin, attempt = [], random.Random(0), SideSearches._by_mending
    monkeypatch.setattr(side_searches, "FIRST_MENDING", 4000)
    monkeypatch.setattr(SideSearches, "_is_mending_due", lambda *_: coin.random() < 0.1)
    monkeypatch.setattr(SideSearches, "_by_mending", lambda side: answers.append(attempt(side)) or answers[-1])
    return answers


METHODS = ("by proof alone", "with walks", "meeting halfway", "interrupted", "by listing", "by numbers", "by sweeping")


@pytest.mark.parametrize("method", [*METHODS, "as if long"])
def test_the_checker_agrees_with_a_search_of_every_state(method, monkeypatch, request):
    mended = mend_now_and_then(monkeypatch) if method == "as if long" else None
    if method == "as if long":
        request.getfixturevalue("as_if_long")
        monkeypatch.setattr(ReachabilitySearch, "play_at_random", lambda _: None)
    if method == "meeting halfway":
        # Small stories are done before either of these would come about.
        monkeypatch.setattr(forward_probe, "FIRST_LOOK", 20)
        monkeypatch.setattr(escape_proof, "_WORK_LOOKING_FORWARD", 20)
    if method == "interrupted":
        # The methods take turns, so each must bear being stopped anywhere and taken up again.
        monkeypatch.setattr(check, "Budget", LeapingBudget)
    answers = Counter()
    if method in ("by listing", "by numbers", "by sweeping"):
        put_side_searches_first(method, monkeypatch, answers)
    if method != "with walks":
        # Walks see nearly all of a small story, which would leave the proofs untested.
        monkeypatch.setattr(ReachabilitySearch, "walk", lambda *_, **__: None)
        monkeypatch.setattr(GreedyPlayout, "__iter__", lambda _: iter(()))
    seen = Counter()
    seeds = range(method != "by proof alone", SEEDS, 5 if answers else 2)
    for seed, story, remembered, truth in searched(lambda seed: RandomStory(seed).text(), seeds):
        try:
            report = compare(story, remembered, truth)
            compare_single_questions(story, truth, seed)
        except Exception as error:
            error.add_note(f"The story is RandomStory({seed}).")
            raise
        seen.update({finding.code for finding in report.findings})
        seen.update({kind_of(type(story.scenes[scene].exit)) for scene in truth.entered})
        seen.update(forms_in(story, truth))
        seen["nobody stuck"] += not truth.stuck_heroes
    wanted = [*map(kind_of, EXITS.values()), "soft-lock", "nobody stuck", "dead-choice", "dead-text", "broken-rule"]
    assert {kind: seen[kind] for kind in wanted if seen[kind] < (1 if answers else 5)} == {}
    assert all(count >= 3 for count in answers.values()), answers
    assert mended is None or {bool(answer.trail) for answer in mended if answer} == {True, False}
    rarer = [
        *(*get_args(logic.Expr), *get_args(logic.Arithmetic), *get_args(logic.Change)),
        *("in place", "stock", "ware's if", "pronouns", "pass", "fail", "outcome"),
        *("trigger's once", "trigger's goto", "trigger's call"),
        *("dead-outcome", "dead-trigger", "dead-achievement", "division-by-zero"),
    ]
    # The side methods are tried on too few stories to meet every one.
    assert answers or {kind: seen[kind] for kind in rarer if seen[kind] < 2} == {}
