import re
from dataclasses import fields

import pytest
import yaml

from rebellion.cli.commands.balance import staged_setup
from rebellion.games.battle import fight_by_bot
from rebellion.paths import ROOT
from rebellion.rules.battle.scenery import Scenery
from rebellion.rules.enemies.encounter import Contest, Encounter, Outcome, Tuning, Twist
from rebellion.rules.enemies.enemy import Attack, Enemy, Peril
from rebellion.rules.frame import FrameStyle
from tests.support.stories import story_from

MANUAL = (ROOT / "docs" / "battles.md").read_text("utf-8")
SHAPES = [Attack, Contest, Encounter, Enemy, Outcome, Peril, Tuning, Twist]


@pytest.mark.parametrize("shape", [*SHAPES, FrameStyle, Scenery])
def test_the_manual_names_every_key(shape):
    keys = [key.name for key in fields(shape) if key.name != "at"]
    assert [key for key in keys if not re.search(rf"`{key}`|\b{key}: ", MANUAL)] == []


def test_its_examples_make_a_story_whose_fights_can_be_won():
    sections = {
        "heroes": {"knight": {"start": "night"}},
        "scenes": {"dawn": {"ending": "Dawn"}},
        "vars": {"has_dog": False, "lost": {"start": 0, "min": 0, "max": 3}},
        "enemies": {"sheep": {"role": "bystander"}, "wolf": {"dive": "pounce"}},
    }
    for example in re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL):
        for section, entries in yaml.safe_load(example).items():
            sections.setdefault(section, {}).update(entries)
    sections["enemies"]["archer"] = {"attacks": sections.pop("attacks")}
    story = story_from(yaml.safe_dump(sections, sort_keys=False))
    verdicts = [fight_by_bot(staged_setup(story, "knight", name), "expert").verdict for name in story.encounters]
    assert verdicts == ["win"] * 3
