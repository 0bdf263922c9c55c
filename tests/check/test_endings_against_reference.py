"""Doom, open endings and endless money must agree with a plain search of every state, on random stories."""

import json
import os
from collections import Counter
from random import Random

import pytest

from rebellion.check import check_story
from rebellion.check.budget import Budget
from rebellion.check.endings.closing_steps import closing_steps
from rebellion.check.endings.every_game import EveryGame
from rebellion.check.endings.open_endings import outlook
from rebellion.check.endings.risks import Closing
from rebellion.check.model.model import Model
from rebellion.engine import Engine
from rebellion.engine.expressions.evaluation import Evaluator
from rebellion.story.scenes import Menu
from tests.check.test_against_reference import replayed
from tests.support.random_story import RandomStory
from tests.support.reference_endings import closing_choices, doomed_states, endings_left
from tests.support.reference_search import key_of
from tests.support.searched_stories import searched

pytestmark = pytest.mark.usefixtures("low_limits")
SEEDS = int(os.environ.get("CHECKER_SEEDS", "70"))
ENDINGS = ("end0", "end1", "end2")


def with_endings(seed):
    """A random story in which a good ending is behind a condition, and a poor one is often to hand."""
    maker, random = RandomStory(seed), Random(seed)
    story = json.loads(maker.text())
    marks = [random.choice(each) for each in ([None, True, True], [None, True, True], [None, False])]
    for name, mark in zip(ENDINGS, marks, strict=True):
        story["scenes"][name] = {"ending": {"title": name} | ({} if mark is None else {"failure": mark})}
    for name in maker.main:
        choices = story["scenes"][name].get("choices", [])
        choices += [{"text": "Give up", "goto": random.choice(ENDINGS[:2])}] * (random.random() < 0.6)
        choices += [{"text": "Win", "if": random.choice(["b", maker.condition()]), "goto": "end2"}]
        choices += [{"text": "Spoil", "do": ["b = false", *maker.plain_effects(1)]}] * (random.random() < 0.3)
    menus = [name for name in maker.main if "choices" in story["scenes"][name]]
    scope = {"in": random.choice(menus)} if menus and not story["triggers"] and seed % 2 else {}
    scope |= random.choice([{}, {"for": maker.heroes[-1]}, {"if": maker.condition()}])
    story["rules"] = {"stays": {"open": random.choice(ENDINGS), **scope}}
    return json.dumps(story, indent=1)


def stories():
    for seed, story, remembered, truth in searched(with_endings, range(SEEDS), 3000):
        yield seed, story, remembered, truth, endings_left(story, truth)


def breaches(story, truth, left):
    rule = story.rules["stays"]
    return {
        key
        for key, state in truth.states.items()
        if isinstance(story.scenes[state.scene].exit, Menu)
        and state.scene in (rule.scenes or story.scenes)
        and state.hero in (rule.heroes or story.heroes)
        and Evaluator(story).holds(rule.when, state)
        and rule.open[0] not in left[key]
    }


def test_doom_and_rules_agree_with_the_definitions():
    seen = Counter()
    for seed, story, remembered, truth, left in stories():
        report, doomed = check_story(story), doomed_states(story, truth, left)
        assert not report.open
        wanted = {**doomed, "rule": breaches(story, truth, left)}
        found = Counter()
        for finding in report.findings:
            if finding.code in ("doomed", "broken-rule"):
                kind = finding.severity if finding.code == "doomed" else "rule"
                found[kind] += 1
                assert key_of(story, replayed(story, finding.walkthrough).state, remembered) in wanted[kind], seed
        assert (bool(found["error"]), bool(found["rule"])) == (bool(wanted["error"]), bool(wanted["rule"])), seed
        # A step that is blamed for an error is not blamed again for a warning.
        assert found["warning"] or found["error"] or not wanted["warning"], seed
        assert report.proved_rules == ["stays"] * (not wanted["rule"]), seed
        seen.update((kind, bool(states)) for kind, states in wanted.items())
    assert min(seen[kind, there] for kind in ("error", "warning", "rule") for there in (True, False)) >= 5, seen


@pytest.mark.parametrize("is_long", [False, True])
def test_closing_choices_and_the_outlook_of_a_save_agree_with_the_definitions(is_long, monkeypatch, request):
    if is_long:
        request.getfixturevalue("as_if_long")
        request.getfixturevalue("as_if_large")
    seen = Counter()
    for seed, story, remembered, truth, left in stories():
        for ending, closing in closing_steps(story, ENDINGS, Budget(60)).items():
            assert closing.is_complete
            choices = closing_choices(truth, left, ending)
            found = {at for at, words in closing.steps if words.startswith("choosing")}
            # Where dice are rolled, the roll may be what is blamed. An endless chain leaves no state to judge.
            if not truth.stuck_heroes:
                assert found <= {choice.at for choice in choices}, seed
            if not any("dice" in words or "test" in words or "follows" in words for _, words in closing.steps):
                assert found >= {choice.at for choice in choices}, seed
            seen["closing"] += len(found)
            for example in closing.steps.values():
                if state := example.game().state:
                    assert ending not in left[key_of(story, state, remembered)], seed
        for key in list(truth.states)[seed % 5 :: max(1, len(truth.states) // 2)]:
            ahead = outlook(story, truth.states[key], Budget(60))
            assert (set(ahead.open), ahead.undecided) == (left[key], []), seed
            for ending, way in ahead.open.items():
                state = truth.states[key]
                for action in way:
                    state, _ = Engine(story).step(state, action)
                assert state.scene == ending, seed
            seen.update(open=len(ahead.open), closed=len(ahead.closed))
    assert min(seen.values()) > 50, seen


def test_a_listing_of_every_game_gives_the_steps_that_the_search_does(monkeypatch):
    monkeypatch.setattr("rebellion.check.endings.every_game._A_PIECE", 50)
    monkeypatch.setattr("rebellion.check.endings.every_game._ENDINGS_A_BYTE", 2)
    monkeypatch.setattr("rebellion.check.endings.closing_steps._TURNS_OF_LISTING", 0)
    steps = 0
    for seed, story, remembered, _, left in stories():
        listed = {ending: Closing() for ending in ENDINGS}
        sum(EveryGame(Model(story, list(story.heroes), Budget(60))).completing(listed))
        for ending, closing in closing_steps(story, ENDINGS, Budget(60)).items():
            assert (listed[ending].is_complete, listed[ending].steps.keys()) == (True, closing.steps.keys()), seed
            steps += len(closing.steps)
            for example in listed[ending].steps.values():
                if state := example.game().state:
                    assert ending not in left[key_of(story, state, remembered)], seed
    assert steps > 50
