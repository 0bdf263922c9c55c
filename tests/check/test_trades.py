"""The shop's limit on gold, in the engine and in the checker's model."""

import random

import pytest

from rebellion.check.budget import Budget
from rebellion.check.model.model import Model
from rebellion.check.model.moves import GOLD
from rebellion.check.model.traces import root_of
from rebellion.engine import Engine, IllegalAction
from rebellion.engine.actions import Trade
from rebellion.story import story as story_model
from rebellion.story.logic import Count
from tests.support.reference_search import search_everything
from tests.support.stories import story_from

MARKET = """
heroes: {h: {start: s, gold: GOLD, items: {gem: 2}}}
items: {gem: {price: 400}, hat: {price: 191}, keep: {price: 9999}}
scenes: {s: {shop: {sells: [hat, keep], buys: [gem], leave: e}}, e: {ending: E}}
"""


def gold_after(gold, **order):
    engine = Engine(story_from(MARKET.replace("GOLD", str(gold))))
    return engine.step(engine.start("h")[0], Trade(**order))[0].numbers["gold"]


def test_a_sale_is_paid_in_full_or_refused_by_what_the_whole_order_leaves():
    assert gold_after(9799, sell={"gem": 1}) == 9999
    assert gold_after(9990, sell={"gem": 1}, buy={"hat": 1}) == 9999
    assert gold_after(9990, sell={"gem": 2}, buy={"keep": 1}) == 391
    for gold, order in ((9800, {"sell": {"gem": 1}}), (9991, {"sell": {"gem": 1}, "buy": {"hat": 1}})):
        with pytest.raises(IllegalAction, match=r"no more than 9999 .* 10000"):
            gold_after(gold, **order)


@pytest.mark.parametrize("seed", range(60))
def test_the_model_reaches_just_what_orders_of_any_size_do(seed, monkeypatch):
    monkeypatch.setitem(story_model.STAT_BOUNDS, "gold", (0, 14))
    dice, goods = random.Random(seed), ["x", "y", "z"]
    held = {item: dice.randint(1, 2) for item in goods}
    items = {item: {"price": dice.randint(0, 14), "max": 2} for item in goods}
    offers = [{"item": item, "price": dice.randint(0, items[item]["price"])} for item in dice.sample(goods, 2)]
    shop = {"sells": dice.sample(goods, 2), "buys": offers, "leave": "e"}
    heroes = {"h": {"start": "s", "gold": dice.randint(6, 14), "items": held}}
    story = story_from(str({"heroes": heroes, "items": items, "scenes": {"s": {"shop": shop}, "e": {"ending": "E"}}}))

    model = Model(story, ["h"], Budget(60))
    waiting, seen = [root_of(model)], set()
    while waiting:
        here = waiting.pop()
        for edge in model.nodes[here.node].edges:
            step = here.then(edge, here.state)
            if (not edge.allows or edge.allows(here.state)) and (step.node, step.state) not in seen:
                seen.add((step.node, step.state))
                waiting.append(step)
    slots = [model.layout.slots[cell] for cell in (GOLD, *map(Count, goods))]
    assert {tuple(slot.get(state) for slot in slots) for _, state in seen} == {
        (state.numbers["gold"], *(state.items.get(item, 0) for item in goods))
        for state in search_everything(story, set(), 1_000_000).states.values()
    }
