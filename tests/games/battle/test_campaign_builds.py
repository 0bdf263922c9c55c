"""The campaign's talents, weapons and builds, and the page that describes their keys."""

import re
from dataclasses import fields, replace
from itertools import groupby, permutations
from typing import get_args

import pytest
import yaml

from rebellion.cli.commands.balance import staged_setup
from rebellion.engine.fighters.named_builds import builds_of
from rebellion.games.battle import Battle, fight_by_bot
from rebellion.games.battle.bots import Bot
from rebellion.paths import ROOT
from rebellion.rules.party.equipment import SKILL_NAMES, Companion, Style, Tactic, Weapon
from rebellion.rules.party.talents import Moment, NamedBuild, Talent, TalentEffects, TalentOffer
from tests.support.battles import campaign
from tests.support.stories import story_from

HEROES = ("knight", "countess", "yeoman")
MANUAL = (ROOT / "docs" / "builds.md").read_text("utf-8")


def test_the_heroes_share_out_the_nine_skills():
    known = [campaign().heroes[hero].style.skills_at(4) for hero in HEROES]
    assert list(map(len, known)) == [3, 3, 3] and set().union(*known) == set(SKILL_NAMES)


@pytest.mark.parametrize("hero", HEROES)
def test_three_builds_differ_and_name_a_pick_at_every_level(hero):
    story = campaign()
    offers, builds = story.heroes[hero].talents, [story.builds[name] for name in builds_of(story, hero)]
    assert [offer.level for offer in offers] == list(range(2, 11))
    assert len({build.skill for build in builds}) == len({build.talents for build in builds}) == 3
    assert all(len(set(offer.pick) & set(build.talents)) == 1 for offer in offers for build in builds)


@pytest.mark.parametrize("hero", HEROES)
def test_no_weapon_is_better_in_every_way_than_another_of_its_price(hero):
    def merits(weapon):
        harm = weapon.damage * weapon.count * weapon.rate * (1 + weapon.critical / 100)
        return harm, weapon.reach, weapon.width * weapon.count, weapon.pierce

    sold = [item for item in campaign().items.values() if item.weapon and item.suits(hero) and item.price > 12]
    for _, group in groupby(sorted(sold, key=lambda item: item.price), lambda item: item.price):
        pairs = list(permutations(group, 2))
        assert pairs
        for one, other in pairs:
            assert any(a > b for a, b in zip(merits(one.weapon), merits(other.weapon), strict=True)), one.id


def test_a_build_has_what_its_stage_allows():
    early, late = (staged_setup(campaign(), "knight", fight, build="thrower").hero for fight in ("first_blood", "king"))
    assert (early.weapon_name, early.skill_in_hand, early.talents) == ("Arming sword", "lunge", {})
    assert (late.weapon_name, late.skill_in_hand, len(late.talents)) == ("Eel spear", "hurl", late.level - 1)
    assert staged_setup(campaign(), "knight", "king", build="reaper").hero.weapon_name == "Peat spade"


@pytest.mark.parametrize("name", campaign().builds)
def test_a_bot_uses_each_build(name):
    build = campaign().builds[name]
    setup = staged_setup(campaign(), build.hero, "lammas", build=name)
    # Cards would take the stamina first.
    battle, bot, seen = Battle(replace(setup, hero=replace(setup.hero, tactics={}))), Bot("expert"), set()
    for _ in range(1500):
        battle.step(bot.controls(battle))
        seen |= {(event.kind, event.text) for event in battle.events}
    assert ("skill", build.skill) in seen and "talent" in dict(seen)


def test_the_manual_names_every_key_skill_and_moment():
    shapes = (Companion, Style, Tactic, Weapon, NamedBuild, Talent, TalentEffects, TalentOffer)
    keys = {key.name for shape in shapes for key in fields(shape)} - {"at", "hero"}
    assert [
        key for key in (*keys, *SKILL_NAMES, *get_args(Moment)) if not re.search(rf"`{key}`|\b{key}: ", MANUAL)
    ] == []


def test_the_manuals_examples_make_a_build_that_can_win():
    sections = {
        "scenes": {"night": {"ending": "Night"}},
        "enemies": {"thief": {"health": 10}},
        "encounters": {"ambush": {"waves": [{"thief": 4}]}},
    }
    for example in re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL):
        sections |= yaml.safe_load(example)
    setup = staged_setup(story_from(yaml.safe_dump(sections)), "knight", "ambush", build="wall")
    assert fight_by_bot(setup, "expert").verdict == "win"
