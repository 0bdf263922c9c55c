"""What can be lost in the campaign, and that the player is told the price."""

import re
from collections import Counter

from rebellion.paths import CAMPAIGN
from rebellion.rules.attributes import ATTRIBUTES
from rebellion.story.logic import Assign, Var, subexpressions
from rebellion.story.scenes import Fight, Menu
from tools.campaign_bot.games import campaign

MONEY, TIME = r"pence|penny|shilling", r"\(.*\b(day|hour|watch)"
PRICES = {("gold", "-="): MONEY, ("days", "-="): TIME, ("ch_watches", "-="): TIME, ("tf_hours", "+="): TIME}
REPORTED_IN_THE_FIRST_RELEASE = 444


def choices():
    menus = (scene.exit for scene in campaign().scenes.values() if isinstance(scene.exit, Menu))
    return [choice for menu in menus for choice in menu.choices if not choice.travel_to]


def test_there_are_forty_tests_over_all_four_attributes():
    read = [set(subexpressions(choice.test.expr)) for choice in choices() if choice.test]
    tested = Counter(name for parts in read for name in ATTRIBUTES if Var(name) in parts)
    assert tested.total() >= 40
    assert min(tested[name] for name in ATTRIBUTES) >= 10


def test_half_of_the_fights_have_a_told_loss():
    fights = [scene.exit for scene in campaign().scenes.values() if isinstance(scene.exit, Fight)]
    assert sum(bool(fight.lose) for fight in fights) >= len(fights) / 2


def test_a_choice_that_spends_time_or_money_says_so():
    scenes = campaign().scenes
    priced = [
        (choice.text.source, PRICES[change.name, change.op])
        for choice in choices()
        for effect in (
            *choice.do,
            *(each for name in (choice.call or choice.goto,) if name for each in scenes[name].do),
        )
        if isinstance(change := effect.change, Assign) and (change.name, change.op) in PRICES
    ]
    assert len(priced) >= 60
    assert [text for text, price in priced if not re.search(price, text, re.IGNORECASE)] == []


def test_reported_speech_is_under_half_of_the_first_releases():
    files = [path for path in CAMPAIGN.rglob("*.yaml") if path.parent.name != "walkthroughs"]
    found = [each for path in files for each in re.findall(r"\b(?:says?|said)\s+that\b", path.read_text("utf-8"))]
    assert 0 < len(found) < REPORTED_IN_THE_FIRST_RELEASE / 2
