"""Sweeps agree with a plain search of every state, and decide life simulations."""

import os
from collections import Counter
from itertools import product
from random import Random
from typing import get_args

import numpy as np
import pytest

from benchmarks.stories.simulations import simulations
from rebellion.check import check_story
from rebellion.check.budget import Budget
from rebellion.check.model.model import Model
from rebellion.check.model.playthrough import played
from rebellion.check.model.state_packing import BitField
from rebellion.check.model.traces import root_of
from rebellion.check.proof.backward_search import Goal
from rebellion.check.proof.bdd.state_sets import StateSets
from rebellion.check.proof.sweeps import fronts, intervals, refinement
from rebellion.check.proof.sweeps.rows import Lean
from rebellion.check.proof.sweeps.sweep import Route, Sweep
from rebellion.story import logic
from rebellion.story.logic import And, Var
from tests.support.random_story import RandomStory
from tests.support.searched_stories import searched
from tests.support.stories import story_from

SEEDS = int(os.environ.get("CHECKER_SEEDS", "240")) // 6


def small_simulation(seed):
    """Meters that help in some ranges and harm in others."""
    random = Random(seed)

    def meter():
        return random.choice("abc")

    def test():
        other = random.choice([meter(), str(random.randint(1, 11)), str(random.randint(1, 11))])
        return f"{meter()} {random.choice(['>=', '>=', '<', '==', '!='])} {other}"

    def effect():
        m = meter()
        forms = [
            f"+= (12 - {m}) * 40 / 100",
            f"-= {m} / 3",
            "+= random(1, 3)",
            f"= 12 - {m}",
            f"+= {meter()} % 3",
            "-= 2",
        ]
        return f'"{m} {random.choice(forms)}"'

    jobs = (f"{{text: Job {n}, if: {test()}, do: [day += 1, {effect()}, {effect()}], goto: room}}" for n in range(4))
    rows = (f"{{if: {test()} and {test()}, goto: end{n}}}" for n in range(3))
    return f"""
        heroes: {{pupil: {{start: room}}}}
        vars: {{day: {{start: 0, min: 0, max: 4}}, {", ".join(f"{m}: {{start: 4, min: 0, max: 12}}" for m in "abc")}}}
        triggers:
          mishap: {{when: {test()}, do: [{effect()}]}}
          over: {{when: day == 4, goto: results}}
        scenes:
          room: {{choices: [{", ".join(jobs)}, {{text: Wait, do: day += 1, goto: room}}]}}
          results: {{branch: [{", ".join(rows)}, {{goto: end3}}]}}
          end0: {{ending: A}}
          end1: {{ending: B}}
          end2: {{ending: C}}
          end3: {{ending: D}}
    """


def models_and_truths(write):
    for seed, story, _, truth in searched(write, range(SEEDS)):
        yield seed, Model(story, list(story.heroes), Budget(600)), truth


WRITERS = pytest.mark.parametrize(
    "write", [small_simulation, lambda seed: RandomStory(seed).text()], ids=["sim", "any"]
)


@WRITERS
@pytest.mark.usefixtures("low_limits")
def test_a_sweep_misses_no_scene_whichever_way_the_cells_lean(write):
    ruled_out = 0
    for seed, model, truth in models_and_truths(write):
        random = Random(seed)
        for scene, nodes in model.graph.arriving.items():
            goals = dict.fromkeys(nodes, And(()))
            route = Route(model, 0, goals)
            leans = {slot: random.choice(list(Lean)) for slot in model.layout.slots.values() if random.random() < 0.8}
            sweep = Sweep(model, route, goals, leans | {clock: Lean.EXACT for clock, _ in route.clocks.values()})
            list(sweep.run(root_of(model)))
            assert sweep.way is not None or scene not in truth.entered, (seed, scene)
            ruled_out += sweep.way is None
    assert ruled_out >= 5


@WRITERS
@pytest.mark.usefixtures("low_limits")
def test_sweeps_alone_decide_every_scene(write, monkeypatch):
    monkeypatch.setattr(refinement, "FEW_STEPS", 0)
    monkeypatch.setattr(refinement, "WIDTH", 2)
    seen = Counter()
    for seed, model, truth in models_and_truths(write):
        sets = StateSets(model)
        for scene, nodes in model.graph.arriving.items():
            search = refinement.SweepSearch(model, sets, Goal(dict.fromkeys(nodes, sets.all)), root_of(model))
            list(search.job)
            entered = scene in truth.entered
            assert (bool(search.trail), search.impossible) == (entered, not entered), (seed, scene)
            if entered and model.nodes[nodes[0]].is_ending:
                assert played(model, search.trail).state.scene == scene
            seen[entered] += 1
    assert min(seen[True], seen[False]) >= 10


@pytest.mark.parametrize("op", [*get_args(logic.Arithmetic), *get_args(logic.Comparison)])
def test_an_interval_holds_every_result(op):
    spans = [(low, high) for low in range(-3, 4) for high in range(low, 4)]
    apply = intervals.combined if op in get_args(logic.Arithmetic) else intervals.compared
    a, b, c, d = np.array([(*one, *other) for one, other in product(spans, spans)]).T
    for (one, other), low, high in zip(product(spans, spans), *apply((a, b), op, (c, d)), strict=True):
        values = [logic.operation(op)(x, y) for x in range(one[0], one[1] + 1) for y in range(other[0], other[1] + 1)]
        assert low <= min(values) and max(values) <= high
    exact = apply(intervals.exactly(a), op, intervals.exactly(c))[0]
    assert exact.tolist() == list(map(logic.operation(op), a.tolist(), c.tolist()))


@pytest.mark.parametrize(("old", "new", "most"), [(0, 30, 5), (20, 30, 5), (0, 1500, 30), (700, 1200, 900)])
def test_a_front_is_just_the_rows_that_nothing_dominates(old, new, most):
    leans = {BitField(Var(name), 0, most, 0, 10, 0): lean for name, lean in zip("abcd", (0, 1, -1, 1), strict=True)}
    rows = np.random.default_rng(0).integers(0, most, (4, old + new))
    rows[0] %= 3
    found = fronts.Fronts(leans, {slot: n for n, slot in enumerate(leans)}).best(rows[:, :old], rows[:, old:])
    merits = rows[1:] * np.array([[1], [-1], [1]])
    as_good = (rows[0][:, None] == rows[0]) & (merits[:, :, None] <= merits[:, None]).all(axis=0)
    counts = ~as_good.T | np.tri(old + new, k=-1, dtype=bool)
    assert sorted(found) == (~(as_good & counts).any(axis=1))[old:].nonzero()[0].tolist() != []


@pytest.mark.parametrize("name", ["a whale with other numbers", "a term of ten days", "a term with a lock at the end"])
def test_a_life_simulation_is_decided(name):
    text, errors = simulations()[name]
    report = check_story(story_from(text), 300)
    assert not report.open
    assert {finding.code for finding in report.findings if finding.severity == "error"} == errors
