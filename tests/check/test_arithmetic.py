"""Arithmetic on decision diagrams gives just what the plain operations do, in every state."""

from itertools import product
from random import Random
from typing import get_args

import pytest

from rebellion.check import check_story
from rebellion.check.budget import Budget
from rebellion.check.model.model import Model
from rebellion.check.proof.bdd.state_sets import StateSets
from rebellion.story.logic import Arithmetic, Compare, Comparison, Const, Sum, Var
from tests.support.stories import story_from

RANGES = {"x": (-6, 9), "y": (0, 10), "z": (-3, -1)}


def random_sum(random, depth):
    if depth == 0 or random.random() < 0.2:
        return random.choice([*map(Var, "xxyyz"), Const(random.randint(-4, 12)), Const(random.randint(0, 3))])
    op = random.choice([*get_args(Arithmetic), "*", "*", "/"])
    return Sum(random_sum(random, depth - 1), op, random_sum(random, depth - 1))


def test_every_comparison_of_sums_holds_in_just_the_right_states():
    numbers = {name: {"min": low, "max": high} for name, (low, high) in RANGES.items()}
    scenes = {"s": {"do": ["x = y", "y = z", "z = x"], "ending": "E"}}
    model = Model(
        story_from(str({"heroes": {"h": {"start": "s"}}, "vars": numbers, "scenes": scenes})), ["h"], Budget(600)
    )
    sets, random = StateSets(model), Random(0)
    slots = [model.layout.slots[Var(name)] for name in RANGES]
    assert [(slot.low, slot.high) for slot in slots] == list(RANGES.values())
    states = list(map(sum, product(*([slot.bits(n) for n in range(slot.low, slot.high + 1)] for slot in slots))))
    points = [sets.point(state, sum(slot.mask for slot in slots)) for state in states]
    for _ in range(600):
        left, right = random.sample([random_sum(random, 3), random_sum(random, random.choice([0, 0, 2]))], 2)
        test = Compare(left, random.choice(get_args(Comparison)), right)
        assert list(map(sets.where(test).eval, points)) == list(map(model.runner.value(test), states)), test


WIDE = """
heroes: {h: {start: s}}
vars: {a: 1, b: 1, c: {start: 0, min: 0, max: 1000}}
scenes:
  s:
    choices:
      - {text: A, do: "a += random(1, 1000)", once: true}
      - {text: B, do: "b += random(1, 1000)", once: true}
      - {text: Try, if: "CONDITION", goto: {ending: Rich}}
      - {text: Go, goto: {ending: Home}}
"""


@pytest.mark.parametrize(
    ("condition", "verdict"),
    [
        ("a * b >= 1002001", "ok"),
        ("a * b > 1002001", "faults"),
        ("a * b / 100 == 77", "ok"),
        ("a * b == 1009", "faults"),
    ],
)
def test_a_product_of_wide_numbers_is_decided(condition, verdict):
    report = check_story(story_from(WIDE.replace("CONDITION", condition)), 300)
    assert (report.verdict, report.open) == (verdict, [])
