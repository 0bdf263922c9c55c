"""The shortcuts that make a long story cheap to search change no answer."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from benchmarks.stories.shapes import menu, story_of
from benchmarks.stories.towns import choice
from rebellion.check import check_story
from rebellion.check.budget import Budget
from rebellion.check.full_check import inspect
from rebellion.check.model import model as model_module
from rebellion.check.model.component_ranges import component_ranges
from rebellion.check.model.moves import GOLD
from rebellion.check.proof import backward_search, large_values
from rebellion.check.proof.bdd import state_sets
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.story.logic import Compare, Const, Var
from rebellion.story.scenes import Menu
from tests.check.test_other_methods import SEEDS, random_stories, search_of, with_truths
from tests.support.random_story import RandomStory
from tests.support.stories import story_from


@pytest.mark.usefixtures("low_limits")
def test_blurring_large_values_changes_no_answer(monkeypatch):
    seen, make_room = Counter(), large_values.LargeValues.make_room_for

    def counted(*arguments):
        seen["broken promises"] += 1
        make_room(*arguments)

    monkeypatch.setattr(large_values.LargeValues, "make_room_for", counted)
    monkeypatch.setattr(large_values, "_LEAST_LIMIT", 1)
    monkeypatch.setattr(large_values, "_ROOM", 1)
    monkeypatch.setattr(backward_search, "_LAYERS_BEFORE_BLURRING", 0)
    monkeypatch.setattr(model_module, "_WIDE", 3)
    monkeypatch.setattr(state_sets, "_NARROWEST_RANGED", 2)
    for seed, search, truth in with_truths(random_stories(), 2000):
        model, search.side_methods.most_asked = search.model, {}
        held = {(state.scene, state.numbers["gold"]) for state in truth.states.values()}
        menus = [name for name in model.graph.resting if isinstance(model.story.scenes[name].exit, Menu)]
        for scene in menus[:2]:
            for gold in (1, 6, 13):
                search.settle(probe := Query(model.graph.resting[scene], Compare(GOLD, "==", Const(gold))))
                assert probe.impossible == ((scene, gold) not in held), (seed, scene, gold)
                seen[probe.impossible] += 1
    assert min(seen[True], seen[False], seen["broken promises"]) >= 10, seen


@pytest.mark.usefixtures("low_limits")
def test_no_game_leaves_the_range_of_its_component():
    narrowed = 0
    for seed, search, truth in with_truths(random_stories(), 2000):
        model = search.model
        for cell, slot in model.layout.slots.items():
            if isinstance(cell, Var) and " " not in cell.name:
                ranges = component_ranges(model, slot)
                narrowed += any(each != (slot.low, slot.high) for each in ranges[1:])
                for scene, value in {(state.scene, state.numbers[cell.name]) for state in truth.states.values()}:
                    here = (ranges[model.nodes[node].component] for node in model.graph.resting[scene])
                    assert any(low <= value <= high for low, high in here), (seed, cell)
    assert narrowed >= 10


def test_a_search_does_not_count_through_sums_that_nothing_asks_for():
    scenes = {
        "gate": menu(choice("inn", "", "gold += 20")),
        "inn": menu(choice("inn", "gold > 5", "gold -= 1"), choice("home"), choice("ditch", "gold < 5")),
    }
    search = search_of(story_from(json.dumps(story_of(scenes, "home", "ditch"))))
    search.settle(probe := Query(search.model.graph.resting["inn"], Compare(GOLD, "==", Const(7))))
    assert probe.witness and search.budget.work < 20_000


@pytest.mark.usefixtures("low_limits")
def test_a_rule_for_everywhere_is_broken_just_when_one_for_every_scene_is():
    seen = Counter()
    for seed in range(SEEDS // 2):
        maker = RandomStory(seed)
        parts, never = json.loads(maker.text()), f"({maker.condition()}) and gold > 2"
        story = story_from(json.dumps(parts | {"rules": {"all": {"never": never}}}))
        each = replace(story.rules["all"], id="each", scenes=tuple(story.scenes))
        proved = check_story(replace(story, rules={**story.rules, "each": each})).proved_rules
        assert proved in ([], ["all", "each"]), seed
        seen[bool(proved)] += 1
    assert min(seen[True], seen[False]) >= 3, seen


def test_a_small_story_with_meters_takes_little_work():
    budget = Budget(600)
    assert not inspect(story_from(RandomStory(27).text()), budget).open
    assert budget.work < 10_000_000
