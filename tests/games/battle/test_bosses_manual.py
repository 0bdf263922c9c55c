"""The manual's boss, from its YAML to the names on the field."""

import re
from dataclasses import fields, replace

import pytest
import yaml

from rebellion.engine.engine import Engine
from rebellion.games.battle import Battle
from rebellion.games.battle.view.field.names import name_labels
from rebellion.graphics import colours
from rebellion.paths import ROOT
from rebellion.rules.battle.orders import Orders
from rebellion.rules.enemies.boss import Blow, Fixture, Prop
from rebellion.rules.enemies.enemy import Phase
from rebellion.rules.enemies.member import Member
from tests.support.battles import campaign, fought, run, staged
from tests.support.stories import story_from

MANUAL = (ROOT / "docs" / "bosses.md").read_text("utf-8")


def hunt(sold_dog, name="Gyp"):
    sections = yaml.safe_load(re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1].replace("Gyp", f'"{name}"'))
    sections["scenes"]["dawn"] = {"ending": "Dawn"}
    sections |= {"heroes": {"knight": {"start": "wood"}}, "vars": {"sold_dog": sold_dog}}
    engine = Engine(story_from(yaml.safe_dump(sections, sort_keys=False)))
    return engine.battle_setup(engine.start("knight", 0)[0])


def labels(battle):
    return [(label.text, label.colour == colours.GOLD) for label in name_labels(battle)]


@pytest.mark.parametrize("shape", [Phase, Blow, Prop, Fixture, Member])
def test_the_manual_names_every_key(shape):
    assert [key.name for key in fields(shape) if not re.search(rf"`{key.name}[`:]", MANUAL)] == []


def test_its_boss_can_be_beaten():
    assert fought(hunt(True), "expert").result.verdict == "win"


@pytest.mark.parametrize(
    ("sold_dog", "name", "first"),
    [(False, "Gyp", []), (True, "Gyp", [("Gyp", True)]), (True, "Gyp {gold}", [("Gyp 0", True)])],
)
def test_the_scenes_names_come_first_while_their_conditions_hold(sold_dog, name, first):
    battle = Battle(hunt(sold_dog, name))
    run(battle, 140)
    assert labels(battle) == [*first, ("Belman", False), ("Ringwood", False)]


def test_lammas_ranks_are_those_whom_the_player_signed_to_the_very_end():
    named = campaign().scenes["ch_lammas_fight"].exit.names["signer"]
    flags = {name for name in campaign().vars if name.startswith("signed_")} - {"signed_knowing"}
    assert {f"signed_{one.name.lower()}" for one in named} == flags
    signed = {"signer": tuple(Member(name=one.name) for one in named)}
    battle = fought(replace(staged("lammas", "knight", invulnerable=True), names=signed, orders=Orders()))
    assert [text for text, gold in labels(battle) if gold] == [one.name for one in named]
