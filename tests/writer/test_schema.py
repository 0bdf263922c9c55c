import pytest
import yaml
from jsonschema import Draft7Validator

from rebellion.loader import story_files
from rebellion.paths import CAMPAIGN, ROOT
from rebellion.writer.new_story import STARTER
from rebellion.writer.schema import story_schema
from tests.support.loader import FRAME, TOLL_BRIDGE, framed

VALIDATOR = Draft7Validator(story_schema())


def test_it_is_a_schema_with_help_for_every_key():
    Draft7Validator.check_schema(VALIDATOR.schema)
    scene = VALIDATOR.schema["definitions"]["Scene"]["properties"]
    assert all(key["description"] for key in scene.values())
    assert {"text", "choices", "riddle"} <= scene.keys()


@pytest.mark.parametrize("story", [CAMPAIGN, STARTER, TOLL_BRIDGE, ROOT / "examples"], ids=lambda path: path.name)
def test_it_accepts_the_stories_that_load(story):
    for file in story_files(story):
        document = yaml.load(file.read_text(encoding="utf-8"), yaml.CSafeLoader)
        assert [error.json_path for error in VALIDATOR.iter_errors(document)] == [], file


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("choices:", "choises:"),
        ("if: warned", "once: often"),
        ("price: 4", "price: -1"),
        ("price: 4", "slot: hat"),
        ("    start: gate\n", "    gold: 1\n"),
        ("    goto: home\n", ""),
        ("    goto: home\n", "    goto: home\n    ending: Dry\n"),
    ],
)
def test_it_refuses_what_the_loader_refuses(right, wrong):
    assert VALIDATOR.is_valid(yaml.safe_load(FRAME))
    assert not VALIDATOR.is_valid(yaml.safe_load(framed(right, wrong)))
