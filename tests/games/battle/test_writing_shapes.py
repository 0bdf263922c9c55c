"""Shapes as a writer meets them: the manual, load errors, and what the story hears."""

import re
from dataclasses import fields

import pytest
import yaml

from rebellion.cli.commands.balance import staged_setup
from rebellion.engine import Engine, actions
from rebellion.games.battle import fight_by_bot
from rebellion.games.runner import Runner
from rebellion.loader import StoryError
from rebellion.paths import ROOT
from rebellion.rules.battle.battle_setup import BattleResult
from rebellion.rules.enemies.shapes import Capture, Challenge, Chase, Duel, Guard, Stand
from rebellion.rules.game_options import GameOptions
from tests.support.stories import story_from

MANUAL = (ROOT / "docs" / "shapes.md").read_text("utf-8")
SMALL = """
heroes: {ann: {start: road}}
scenes: {road: {battle: {encounter: ambush, win: end, flee: end, lose: end}}, end: {ending: Done}}
enemies: {thief: {health: 10}}
encounters:
  ambush: {waves: [{thief: 6}], %s}
"""


def manuals_story():
    sections = {
        "heroes": {"ann": {"start": "road"}},
        "scenes": {"market": {"ending": "Market"}},
        "vars": {"cart_lost": {"start": 0, "min": 0, "max": 1}},
    }
    for example in re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL):
        for section, entries in yaml.safe_load(example).items():
            sections.setdefault(section, {}).update(entries)
    return story_from(yaml.safe_dump(sections, sort_keys=False))


@pytest.mark.parametrize("shape", [Capture, Challenge, Chase, Duel, Guard, Stand])
def test_the_manual_names_every_key(shape):
    assert [key.name for key in fields(shape) if not re.search(rf"`{key.name}`|\b{key.name}: ", MANUAL)] == []


def test_its_examples_can_be_won():
    story = manuals_story()
    assert [fight_by_bot(staged_setup(story, "ann", name), "expert").verdict for name in story.encounters] == [
        "win"
    ] * 7


@pytest.mark.parametrize(
    ("encounter", "aim", "headline"),
    [
        ("the_post", "Catch and fell the courier, all 2, in 60 seconds, or the fight is lost.", "Gaining"),
        ("the_bridge", "Hold out until the vesper bell: 40 seconds.", "Until the vesper bell"),
        ("the_abbess", "Guard the abbess to the end, or the fight is lost.", "The abbess"),
        ("market_road", "Guard the cart to the end.", "The cart"),
        ("the_lists", "Beat the Champion in single combat.", "The Champion"),
        ("the_flight", "Hit 8 of the 18 as they fly past.", "Hits"),
        ("the_net", "Fell the Catcher within 40 seconds of the first cast.", "The Catcher"),
    ],
)
def test_the_ready_page_says_the_aim_and_the_panel_follows_it(encounter, aim, headline):
    setup = staged_setup(manuals_story(), "ann", encounter)
    assert Runner(setup, GameOptions()).drawing().notice.lines[0].startswith(aim)
    runner, shown = Runner(setup, GameOptions(), "novice"), []
    for _ in range(60):
        for _ in range(30):
            runner.advance(1 / 60)
        shown += filter(None, [runner.drawing().panel.headline])
    assert shown[0].label == headline
    assert len(set(shown)) > 1 or encounter in ("the_abbess", "market_road")


@pytest.mark.parametrize(
    "short", ["chase: thief", "stand: 30", "guard: the hay", "duel: thief", "challenge: 4", "capture: thief"]
)
def test_each_shape_has_a_short_form(short):
    assert story_from(SMALL % short).encounters["ambush"].shape == short.split(":")[0]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("stand: 30, duel: thief", "has `stand` and `duel`"),
        ("stand: 30, boss: thief", "A stand cannot have a boss"),
        ("duel: theif", "thief"),
        ("capture: {captor: thief, companion: dog}", "dog"),
        ("chase: {count: 2}", "no `quarry`"),
        ("chase: {quarry: thief, count: 5, seconds: 20}", "at least 60 seconds"),
        ("chase: {every: 0.1}", "no way through"),
        ("challenge: 7", "hold only 6"),
        ("challenge: {paths: [zigzag]}", "loop"),
        ("challenge: {paths: []}", "need a path"),
        ("stand: 30, outcomes: {lost: {counts: wrecked}}", "only a fight with `guard`"),
    ],
)
def test_a_shape_that_cannot_work_is_a_load_error_with_its_line(keys, cause):
    with pytest.raises(StoryError) as caught:
        story_from(SMALL % keys)
    (fault,) = caught.value.diagnostics
    assert fault.at.line == 6
    assert cause in str(caught.value)


@pytest.mark.parametrize(("keys", "unhurt"), [("challenge: 6", True), ("guard: the cart", False)])
def test_the_story_offers_its_scene_for_a_defeat_and_a_lost_challenge_costs_no_health(keys, unhurt):
    engine = Engine(story_from(SMALL % keys))
    state, _ = engine.start("ann", seed=1)
    assert engine.battle_setup(state).can_lose
    after, _ = engine.step(state, actions.Fought(BattleResult(verdict="lose", health=0)))
    assert after.numbers["health"] == (state.numbers["health"] if unhurt else 1)
