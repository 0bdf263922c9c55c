"""The campaign's ordinary fights keep their variety."""

from collections import Counter
from itertools import pairwise

import pytest
import yaml

from rebellion.cli.commands.balance import staged_setup
from rebellion.graphics.sprite_library import SpriteLibrary
from rebellion.paths import CAMPAIGN
from rebellion.rules.enemies.encounter import SHAPES
from rebellion.story.scenes import Fight
from tests.support.battles import campaign, fought

STORY = campaign()
ORDINARY = {name: fight for name, fight in STORY.encounters.items() if not fight.is_boss}
REGIONS = {
    name: stage.encounters
    for name, stage in STORY.stages.items()
    if len(stage.encounters) > 1 and all(fight in ORDINARY for fight in stage.encounters)
}


def alike_in_a_row(fights):
    """A boss is like nothing else."""
    shapes = [(name, ORDINARY[name].shape if name in ORDINARY else name) for name in fights]
    return [(a, b) for (a, first), (b, second) in pairwise(shapes) if a != b and first == second]


def heads(fights):
    counted = Counter()
    for wave in (wave for name in fights for wave in ORDINARY[name].waves):
        counted.update({kind: count for kind, count in wave.enemies.items() if STORY.enemies[kind].damage})
    return counted


def test_at_most_half_only_clear_waves_and_every_shape_is_used():
    shapes = Counter(fight.shape for fight in ORDINARY.values())
    assert shapes["waves"] <= len(ORDINARY) / 2
    assert set(shapes) == {"waves", *SHAPES}


def test_no_two_in_a_row_are_alike_on_the_main_road():
    order = [name for stage in STORY.stages.values() for name in stage.encounters if name in ORDINARY]
    assert set(order) == set(ORDINARY)
    assert alike_in_a_row(order) == []


@pytest.mark.parametrize("region", REGIONS)
def test_no_two_in_a_region_are_alike_in_whatever_order_they_are_met(region):
    shapes = [ORDINARY[name].shape for name in REGIONS[region]]
    assert len(set(shapes)) == len(shapes)


@pytest.mark.parametrize("path", sorted((CAMPAIGN / "walkthroughs").glob("*.yaml")), ids=lambda path: path.stem)
def test_no_two_in_a_row_are_alike_in_any_heros_walkthrough(path):
    steps = yaml.safe_load(path.read_text("utf-8"))["steps"]
    ways = [STORY.scenes[step["in"]].exit for step in steps if "battle" in step]
    fights = [way.encounter for way in ways if isinstance(way, Fight)]
    assert len(fights) > 1
    assert alike_in_a_row(fights) == []


@pytest.mark.parametrize("region", REGIONS)
def test_most_of_a_regions_enemies_are_new_in_it_and_have_pictures_of_their_own(region):
    earlier = list(REGIONS)[: list(REGIONS).index(region)]
    met = heads(["first_blood", *(name for before in earlier for name in REGIONS[before])])
    here = heads(REGIONS[region])
    new = [kind for kind in here if kind not in met]
    assert len(new) >= 4
    assert sum(here[kind] for kind in new) > here.total() / 2
    assert [kind for kind in new if STORY.enemies[kind].sprite or not SpriteLibrary().get(kind)] == []


@pytest.mark.parametrize("name", ORDINARY)
def test_the_expert_wins_each_neither_at_once_nor_slowly(name):
    # Fights are tuned for a hero with talents, as every player's has.
    setup = staged_setup(STORY, "yeoman", name, build="volleyer")
    result = fought(setup, "expert").result
    assert result.verdict == "win"
    assert 25 <= result.tally["Seconds"] <= 75
