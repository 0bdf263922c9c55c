"""Nothing but the story steers a search: not the clock, the order of a set, or the sweeping of diagrams."""

import json
import os
import random
import subprocess
import sys
from types import SimpleNamespace

import pytest

from benchmarks.stories.parishes import Parishes
from benchmarks.stories.shapes import fortune, house
from rebellion.check import budget, check_story
from rebellion.check.budget import Budget
from rebellion.check.full_check import inspect
from rebellion.check.proof.bdd import memory, state_sets
from rebellion.check.solver import reaches_an_ending, route_to
from rebellion.engine import Engine
from tests.support.stories import story_from

STORIES = {
    "fortune": json.dumps(fortune(True, days=12, room=2)),
    "house": json.dumps(house(True)),
    "parishes": Parishes(2, "purse").text(),
}

EVERY_ANSWER = """
import sys
from tests.check.test_same_every_time import STORIES, every_answer
print(ascii([every_answer(text) for text in STORIES.values()]))
"""


def every_answer(text):
    """With the work that it took, which shows a change of course even where the answers hide it."""
    story, spent = story_from(text), Budget(1e12)
    hero = next(iter(story.heroes))
    game = route_to(story, [hero], list(story.scenes)[-1], None, spent)
    finishes = reaches_an_ending(story, Engine(story).start(hero)[0], spent)
    return inspect(story, spent), game and game.actions, finishes, spent.work


def clock_that_moves_by(steps):
    chance, now = random.Random(0), [0.0]

    def process_time():
        now[0] += chance.choice(steps)
        return now[0]

    return SimpleNamespace(process_time=process_time)


@pytest.mark.parametrize("name", STORIES)
def test_an_erratic_clock_and_less_memory_change_nothing(name, monkeypatch):
    usual = every_answer(STORIES[name])
    monkeypatch.setattr(budget, "time", clock_that_moves_by((0, 1e-6, 0.3, 50)))
    monkeypatch.setattr(memory, "MOST_NODES", 1 << 21)
    monkeypatch.setattr(state_sets, "_FIRST_SWEEP", 1 << 12)
    assert every_answer(STORIES[name]) == usual


def test_the_hash_seed_changes_nothing():
    def answers(seed):
        environment = os.environ | {"PYTHONHASHSEED": seed}
        return subprocess.run([sys.executable, "-c", EVERY_ANSWER], env=environment, capture_output=True, check=True)

    assert answers("1").stdout == answers("2").stdout != b""


def test_a_report_that_the_clock_cut_short_says_so(monkeypatch):
    story = story_from("""
        heroes: {knight: {start: hall, gold: 3}}
        scenes:
          hall:
            choices:
              - {text: Drink, do: gold = 0}
              - {text: Boast, if: gold > 5 and speed > 0}
              - {text: Pay, if: gold >= 3, goto: over}
          over: {ending: Across}
    """)
    whole = check_story(story)
    monkeypatch.setattr(budget, "_LOOK_EVERY", 0)
    monkeypatch.setattr(budget, "time", clock := clock_that_moves_by([1]))
    check_story(story, 1e12)
    looks = int(clock.process_time())
    reports = [check_story(story, seconds) for seconds in (*range(0, looks, looks // 60 + 1), looks)]
    assert all(report == whole or (report.open and report.ran_out_of == "time") for report in reports)
    assert reports[0].open and reports[-1] == whole


def test_time_spent_outside_the_search_is_not_counted(monkeypatch):
    now = SimpleNamespace(seconds=0)
    monkeypatch.setattr(budget, "time", SimpleNamespace(process_time=lambda: now.seconds))
    spent = Budget(10)
    with spent.paused():
        now.seconds += 100
    spent.stop_if_up()
    now.seconds += 10
    with pytest.raises(budget.OutOfBudget):
        spent.stop_if_up()
