"""Each method that stands in for the decision diagrams agrees with a plain search of every state."""

import json
import os
from collections import Counter
from random import Random

import pytest

from benchmarks.stories.hard_shapes import open_map, tiles, voyages
from benchmarks.stories.shapes import menu, number, story_of
from benchmarks.stories.towns import choice
from rebellion.check import check_story
from rebellion.check.budget import Budget
from rebellion.check.model.model import Model
from rebellion.check.model.playthrough import played
from rebellion.check.model.traces import root_of
from rebellion.check.proof.explicit.ceiling import Ceiling, cells_that_bound
from rebellion.check.proof.explicit.earnings import Earnings
from rebellion.check.proof.playouts.hoarding import Hoarding
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.soft_locks.destination import Destination
from rebellion.check.proof.soft_locks.lasting_gains import LastingGains
from rebellion.story.logic import Var
from tests.support.random_story import RandomStory
from tests.support.searched_stories import searched
from tests.support.stories import story_from

SEEDS = int(os.environ.get("CHECKER_SEEDS", "240")) // 3


def search_of(story):
    budget = Budget(600)
    return ReachabilitySearch(Model(story, list(story.heroes), budget), budget)


def with_truths(texts, most_steps=5000):
    texts = list(texts)
    for seed, story, _, truth in searched(texts.__getitem__, range(len(texts)), most_steps):
        yield seed, search_of(story), truth


def random_stories():
    return (RandomStory(seed).text() for seed in range(SEEDS))


def small_maps():
    return (json.dumps(open_map(4 + seed % 6, seed, slips=seed % 4 / 8)) for seed in range(SEEDS))


def ceiling_of(search, slot, cells):
    ceiling = Ceiling(search.walker, search.sets, slot, cells, root_of(search.model))
    list(ceiling.job)
    return ceiling.most


@pytest.mark.usefixtures("low_limits")
@pytest.mark.parametrize("texts", [random_stories, small_maps])
def test_lasting_gains_never_clear_a_hero_who_can_get_stuck(texts):
    seen = Counter()
    for seed, search, truth in with_truths(texts()):
        model = search.model
        destination = Destination(search)
        for hero in model.heroes:
            cleared = all(LastingGains(search, destination, n, hero).prove_escape() for n in destination.components())
            assert not (cleared and hero in truth.stuck_heroes), seed
            seen["cleared" if cleared else "stuck" if hero in truth.stuck_heroes else "unknown"] += 1
    assert min(seen["cleared"], seen["stuck"]) >= 5


@pytest.mark.usefixtures("low_limits")
def test_no_game_passes_a_ceiling():
    lowered = Counter()
    for seed, search, truth in with_truths(random_stories()):
        model = search.model
        for cell, slot in model.layout.slots.items():
            if isinstance(cell, Var) and " " not in cell.name and slot.width > 1:
                most = max((state.numbers[cell.name] for state in truth.states.values()), default=slot.low)
                for cells in (model.hero_mask, cells_that_bound(model, slot, model.hero_mask)):
                    ceiling = ceiling_of(search, slot, cells)
                    assert most <= ceiling, (seed, cell)
                    lowered["by a ceiling"] += ceiling < slot.high
                earnings = Earnings(search.walker, search.sets, slot, len(model.components) - 1)
                list(earnings.job)
                assert most <= earnings.most, (seed, cell)
                lowered["by earnings"] += earnings.most < slot.high
    assert min(lowered.values()) >= 10


@pytest.mark.parametrize(("goods", "days", "room"), [(1, 3, 2), (2, 2, 1), (2, 3, 1)])
def test_the_ceiling_of_a_short_trade_is_exact(goods, days, room):
    [(_, search, truth)] = with_truths([json.dumps(voyages(999, goods, days, room))], 200_000)
    gold = search.model.layout.slots[Var("gold")]
    most = max(state.numbers["gold"] for state in truth.states.values())
    assert ceiling_of(search, gold, cells_that_bound(search.model, gold, search.model.hero_mask)) == most > 50


def small_economy(seed):
    """Two towns with no way back, each with a shop and errands that pay once, a few times, or in kind."""
    random, scenes, goods = Random(seed), {}, ["wool", "ring"]
    for town, onward in (("north", "south"), ("south", "out")):
        errands = []
        for errand in (f"{town}{n}" for n in range(2)):
            pay = [f"gold += {random.randint(1, 4)}", "give ring", "take ring", "gold -= 2"]
            scenes[errand] = menu(*(choice(town, "", *random.sample(pay, 2)) for _ in range(2)))
            ways = (
                choice(errand, f"not visited({errand})"),
                choice(errand, "", once=True),
                choice(errand, "rounds < 2", "rounds += 1"),
                choice(errand, "has(wool)", "take wool"),
            )
            errands.append(random.choice(ways))
        scenes = {town: menu(*errands, choice(f"{town}_shop"), choice(onward)), **scenes}
        price = random.randint(2, 6)
        buys = [{"item": good, "price": random.randint(1, price)} for good in goods]
        scenes[f"{town}_shop"] = {"shop": {"sells": [{"item": "wool", "price": price}], "buys": buys, "leave": town}}
    items = {good: {"price": 3, "max": 2} for good in goods}
    return json.dumps(
        story_of({"north": scenes["north"], **scenes}, "out", gold=3, items=items, vars={"rounds": number(2)})
    )


def test_no_game_holds_more_than_can_be_earned():
    bounded = exact = 0
    for seed, search, truth in with_truths(map(small_economy, range(SEEDS // 2)), 10_000):
        model, gold = search.model, search.model.layout.slots[Var("gold")]
        earnings = Earnings(search.walker, search.sets, gold, len(model.components) - 1)
        list(earnings.job)
        most = max(state.numbers["gold"] for state in truth.states.values())
        assert most <= min(earnings.most, ceiling_of(search, gold, cells_that_bound(model, gold, model.hero_mask))), (
            seed
        )
        bounded, exact = bounded + (earnings.most < gold.high), exact + (earnings.most == most)
    assert bounded >= 10 and exact


def test_a_hoard_is_a_real_game():
    search = search_of(story_from(json.dumps(voyages(1000, fare=3))))
    model, root = search.model, root_of(search.model)
    start = root.then(model.nodes[root.node].edges[0], root.state)
    hoarding = Hoarding(search.walker, start, model.layout.slots[Var("gold")], 1000)
    list(hoarding.job)
    assert played(model, hoarding.rich).state.numbers["gold"] >= 500


@pytest.mark.parametrize(
    ("parts", "errors"),
    [
        (open_map(90), set()),
        (voyages(2000), {"unreachable-scene"}),
        (voyages(150, days=5, room=4), set()),
        (voyages(1000, fare=3), {"soft-lock"}),
        (tiles(True, 2, 4), set()),
        (tiles(False, 2, 4), {"soft-lock", "unreachable-scene"}),
    ],
    ids=["map", "days", "just enough days", "fares", "tiles", "swapped tiles"],
)
def test_a_hard_shape_is_decided(parts, errors):
    report = check_story(story_from(json.dumps(parts)), 300)
    assert not report.open
    assert {finding.code for finding in report.findings if finding.severity == "error"} == errors
