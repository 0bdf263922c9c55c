"""The campaign as it is written."""

import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass

import pytest

from rebellion.story.logic import Assign, Condition, Effect, Var
from rebellion.story.scenes import Fight, Hiring, Menu, Riddle, Shop
from rebellion.story.text import Text
from rebellion.writer.scene_places import groups
from rebellion.writer.stats import tally
from tests.support.stories import story_from
from tools.campaign_bot.games import campaign

TAG = re.compile(r"^(\[[A-Z][a-z]+\]|\{\w+ \? \[[A-Z][a-z]+\]\}) (?=\S)")
"""As in `[Lie] I am a carter.`, or `{guessed ? [Lie]} Sign here.`"""


def exits(kind, scenes=None):
    return [scene.exit for scene in scenes or campaign().scenes.values() if isinstance(scene.exit, kind)]


def test_there_are_seventy_thousand_words():
    assert tally(campaign(), campaign().scenes)["words"] >= 70_000


def test_there_are_two_dozen_puzzles_and_all_have_hints():
    assert len({riddle.answers for riddle in exits(Riddle)}) >= 24
    assert all(riddle.hints for riddle in exits(Riddle))


def test_there_are_ten_secrets():
    assert len({scene.secret for scene in campaign().scenes.values() if scene.secret}) >= 10


def test_twenty_ordinary_encounters_are_used():
    used = [campaign().encounters[name] for name in {fight.encounter for fight in exits(Fight)}]
    assert sum(not (encounter.is_boss or encounter.contest) for encounter in used) >= 20


@pytest.mark.parametrize("number", range(6))
def test_a_region_has_places_a_shop_hirelings_rest_and_eight_speakers(number):
    story = campaign()
    region = list(story.regions.values())[number]
    scenes = [story.scenes[name] for group in groups(story) if group.region == region.name for name in group.scenes]
    choices = [choice for menu in exits(Menu, scenes) for choice in menu.choices]
    lines = [*(line for scene in scenes for line in scene.text), *(line for each in choices for line in each.reply)]
    assert sum(place.region == region.id for place in story.places.values()) >= 3
    assert exits(Shop, scenes)
    assert exits(Hiring, scenes)
    assert Assign("health", "=", Var("max_health")) in [e.change for each in (*scenes, *choices) for e in each.do]
    assert len({line.speaker for line in lines if line.speaker}) >= 8


def stray_brackets(value):
    match value:
        case Text(source=text) | str(text):
            return [text] if re.search(r"[\[\]]", TAG.sub("", text)) else []
        case Condition() | Effect():
            parts = []
        case Mapping():
            parts = value.values()
        case tuple():
            parts = value
        case _:
            parts = [getattr(value, field.name) for field in fields(value)] if is_dataclass(value) else []
    return [text for part in parts for text in stray_brackets(part)]


def test_no_text_shows_stray_brackets():
    assert stray_brackets(campaign()) == []


def test_a_list_of_one_line_would_be_noticed():
    story = story_from("""
        heroes: {knight: {start: hall}}
        scenes:
          hall:
            text: [It is cold.]
            choices: [{text: "[Lie] I am warm.", goto: home}]
          home: {ending: Home}
    """)
    assert stray_brackets(story) == ["[It is cold.]"]
