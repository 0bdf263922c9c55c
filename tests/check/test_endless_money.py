"""The warning `endless-money`."""

import json
import os
from collections import Counter
from random import Random

import pytest

from rebellion.check import check_story
from rebellion.walkthrough import replay
from rebellion.walkthrough.document import from_text
from tests.support.reference_endings import gains_without_limit
from tests.support.stories import story_from

TOWN = """
heroes: {{knight: {{start: hall, gold: 30}}}}
vars: {{day: {{start: 0, max: 500}}, paid: false}}
items: {{nut: {{price: 2}}, key: {{max: 1}}, pie: {{price: 4}}}}
enemies: {{rat: {{}}}}
encounters: {{rats: {{waves: [{{rat: 1}}], loot: 5}}}}
scenes:
  hall:
    choices:
      - {{text: Go home, goto: {{ending: Home}}}}
      - {{text: Do it, {choice}}}
{more}
"""
STALLS = """
  stall: {{shop: {{sells: [{sells}], leave: {{do: {toll}, goto: market}}}}}}
  market: {{shop: {{buys: [{{item: nut, price: {price}}}], leave: hall{mark}}}}}
"""


def stalls(sells="nut", toll="paid = true", price=3, mark=""):
    return STALLS.format(sells=sells, toll=toll, price=price, mark=mark)


def found_in(story):
    findings = [finding for finding in check_story(story).findings if finding.code == "endless-money"]
    for finding in findings:
        assert replay(story, from_text(finding.walkthrough, "evidence")).actions
    return findings


@pytest.mark.parametrize(
    ("choice", "more", "lines"),
    [
        ("do: gold += 1", "", [11]),
        ("do: give nut", "", [11]),
        ("do: 'gold += random(0, 2)'", "", [11]),
        ("do: gold += gold / 10", "", [11]),
        ("do: [gold += 1, day += 1]", "", [11]),
        ("goto: well", "  well: {do: gold += 1, goto: hall}", [11]),
        ("goto: lot", "  lot: {chance: [{do: gold += 1, goto: hall}, {goto: hall}]}", [11]),
        ("do: paid = true", "triggers: {wage: {when: paid, do: [gold += 1, paid = false]}}", [11]),
        ("do: [give key, take key, gold += 1]", "", [11]),
        ("do: gold += 1, endless: true", "", []),
        ("do: gold += 1, once: true", "", []),
        ("do: gold += 1, if: gold < 900", "", []),
        ("do: [gold += 1, paid = true], if: not paid", "", []),
        ("do: [gold += 1, day += 1], if: day < 400", "", []),
        ("do: [gold += 99, day += 1]", "triggers: {end: {when: day > 300, goto: {ending: Late}}}", []),
        ("do: [gold += 1, health -= 1], if: health > 1", "", []),
        ("do: gold += 1, if: paid", "", []),
        ("do: gold = 50", "", []),
        ("do: give key", "", []),
        ("goto: pit", "  pit: {battle: {encounter: rats, win: {do: gold += 9, goto: hall}}}", []),
        ("do: gold -= 1, goto: lot", "  lot: {chance: [{do: gold += 3, goto: hall}, {goto: hall}]}", []),
        ("goto: lot", "  lot: {chance: [{do: gold += 1, goto: hall}, {do: gold -= 1, goto: hall}]}", []),
        ("goto: stall", stalls(), [14]),
        ("goto: stall, if: gold >= 10, do: gold -= 10", stalls(price=4), [14]),
        ("goto: stall, if: gold >= 9, do: gold -= 9", stalls(price=3), [14]),
        ("goto: stall, if: gold >= 9 and gold < 9000, do: gold -= 9", stalls(price=3), []),
        ("do: gold += 1, if: gold != 5000", "", []),
        ("goto: stall", stalls(price=2), []),
        ("do: gold += 2, if: gold < 40}\n      - {text: Shop, goto: stall", stalls(price=1), []),
        ("goto: stall", stalls(sells="{item: nut, stock: 500}"), []),
        ("goto: stall", stalls(mark=", endless: true"), []),
        ("goto: stall, if: day < 12", stalls(toll="day += 1"), []),
        (
            "if: has(nut), do: [take nut, give pie], goto: stall}\n      - {text: Shop, goto: stall",
            "  stall: {shop: {sells: [nut], buys: [{item: pie, price: 3}], leave: hall}}",
            [11],
        ),
    ],
)
def test_only_what_never_runs_out_is_warned_of(choice, more, lines):
    story = story_from(TOWN.format(choice=choice, more=more))
    assert [finding.at.line for finding in found_in(story)] == lines


def random_market(seed):
    """All that can be had only once comes to less than 40."""
    random, towns = Random(seed), ["t0", "t1", "t2"]

    def wares(stocked):
        chosen = [{"item": item, "price": random.randint(1, 4)} for item in ("nut", "fig") if random.random() < 0.6]
        return [ware | ({"stock": 2} if stocked and random.random() < 0.3 else {}) for ware in chosen]

    def deed():
        return random.choice(
            [
                {"once": True, "do": "gold += 2"},
                {"do": "open = true"},
                {"if": "not open", "do": ["open = true", "give fig"]},
                {"if": "count(nut) >= 2", "do": ["take 2 nut", "give fig"]},
                {"if": "day < 2", "do": ["day += 1", "gold += 1"]},
                {"if": "open and gold >= 1", "do": ["gold -= 1", "day = 0"]},
            ]
        )

    scenes = {"end": {"ending": "End"}}
    for town in towns:
        sells = wares(stocked=True) or [{"item": "nut", "price": 4}]
        buys = [ware for ware in wares(stocked=False) if ware["item"] not in [each["item"] for each in sells]]
        scenes[f"{town}_shop"] = {"shop": {"sells": sells, "leave": town} | ({"buys": buys} if buys else {})}
        fares = [{}, {}, {"if": "open"}, {"if": "gold >= 1", "do": "gold -= 1"}]
        roads = [{"goto": other} | random.choice(fares) for other in towns if other != town]
        choices = [{"goto": f"{town}_shop"}, {"goto": "end"}, deed(), *roads]
        scenes[town] = {"choices": [{"text": f"Way {n}"} | choice for n, choice in enumerate(choices)]}
    story = {"heroes": {"ann": {"start": "t0", "gold": random.randint(0, 4)}}, "items": {"nut": {}, "fig": {}}}
    return json.dumps(story | {"vars": {"open": False, "day": {"start": 0, "max": 2}}, "scenes": scenes}, indent=1)


def test_it_agrees_with_a_search_of_every_state():
    seen = Counter()
    for seed in range(int(os.environ.get("CHECKER_SEEDS", "40"))):
        story = story_from(random_market(seed))
        endless = gains_without_limit(story, 40)
        assert bool(found_in(story)) == endless, seed
        seen[endless] += 1
    assert min(seen[True], seen[False]) >= 5


def test_the_search_stops_at_ten_and_says_so():
    towns = "".join(
        f"  t{n}: {{choices: [{{text: Beg, do: gold += 1, goto: t{n}}}, {{text: Leave, goto: t{n + 1}}}]}}\n"
        for n in range(12)
    )
    story = story_from(f"heroes: {{a: {{start: t0}}}}\nscenes:\n{towns}  t12: {{ending: End}}")
    messages = [finding.message for finding in check_story(story).findings if finding.code == "endless-money"]
    assert len(messages) == 10
    assert sum("there may be more" in message for message in messages) == 1


@pytest.mark.parametrize(("undoing", "is_endless"), [("if: not knows", True), ("if: knows", False)])
def test_a_gain_and_its_undoing_must_agree_about_what_cannot_be_unlearnt(undoing, is_endless):
    story = story_from(f"""
heroes: {{knight: {{start: hall}}}}
vars: {{signed: false, knows: false}}
scenes:
  hall:
    choices:
      - {{text: Sign, if: not signed and not knows, do: [signed = true, gold += 8]}}
      - {{text: Strike it out, {undoing}, do: signed = false}}
      - {{text: Learn, do: knows = true}}
      - {{text: Go home, goto: {{ending: Home}}}}
""")
    assert bool(found_in(story)) == is_endless
