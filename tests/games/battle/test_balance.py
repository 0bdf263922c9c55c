import json
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
from click.testing import CliRunner

from rebellion.cli import main
from rebellion.games.battle.balance import run_trials
from rebellion.games.battle.bots import Bot
from tests.support.battles import campaign, drawn_up, drop_on_hero, staged

STORY = """
heroes: {ann: {start: end}, bob: {start: end, health: 1}}
scenes: {end: {ending: Done}}
enemies: {thief: {health: 10, damage: 4}, ogre: {health: 60, damage: 9}}
companions: {dog: {name: Dog}}
encounters:
  ambush: {waves: [{thief: 4}]}
  den: {boss: ogre}
"""


@pytest.fixture
def balance(tmp_path):
    (tmp_path / "story.yaml").write_text(STORY, "utf-8")
    return lambda *options: CliRunner().invoke(main, ["balance", "--story", str(tmp_path), *options])


def test_json_has_every_hero_encounter_and_bot_however_many_jobs(balance):
    alone, shared = (json.loads(balance("--json", "--runs", "1", "--jobs", jobs).stdout) for jobs in "12")
    assert alone == shared
    assert {(row["hero"], row["encounter"], row["boss"], row["bot"], row["runs"]) for row in alone} == {
        (hero, encounter, encounter == "den", bot, 1)
        for hero in ("ann", "bob")
        for encounter in ("ambush", "den")
        for bot in ("idle", "novice", "average", "expert")
    }
    assert {row["wins"] for row in alone} == {0, 1}


def test_filters_narrow_the_table(balance):
    lines = balance("--hero", "ann", "--bot", "expert", "--bosses", "--runs", "2").stdout.splitlines()
    assert [line.split()[:4] for line in lines[:3]] == [
        ["Encounter", "Hero", "expert", "Seconds"],
        ["den", "(boss)", "ann", "100%"],
        ["All", "bosses", "ann", "100%"],
    ]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--hero", "anne"], "Did you mean 'ann'"),
        (["--twist", "x"], "no twist 'x'"),
        (["--runs", "0"], "--runs"),
        (["--companion", "dgo"], "Did you mean 'dog'"),
        (["--ranks", "1,1,1,1"], "--companion"),
        (["--companion", "dog", "--ranks", "1,2,3"], "5,3,4,2"),
        (["--companion", "dog", "--ranks", "1,2,3,11"], "from 1 to 10"),
        (["--build", "wall"], "no build 'wall'"),
        (["--build", "all"], "no such build"),
    ],
)
def test_a_wrong_call_names_its_cause(balance, options, cause):
    result = balance(*options)
    assert result.exit_code == 2
    assert cause in result.output


def test_a_companion_helps_by_its_ranks(balance):
    def seconds(*options):
        chosen = ["--json", "--hero", "ann", "--bot", "expert", "--no-bosses", "--runs", "3", "--jobs", "1"]
        return json.loads(balance(*chosen, *options).stdout)[0]["seconds"]

    assert seconds("--companion", "dog", "--ranks", "10,10,10,10") < seconds("--companion", "dog", "--ranks", "1,1,1,1")


def test_sweep_crosses_the_field_both_ways_and_never_stops_firing():
    battle, bot, places = drawn_up(), Bot("sweep"), []
    for _ in range(600):
        battle.step(pressed := bot.controls(battle))
        assert (pressed.attack, pressed.dy) == (True, 0)
        places.append(battle.hero.x)
    assert min(places[places.index(max(places)) :]) < 32 < 288 < max(places)


def test_hug_stays_just_below_its_enemy_whatever_comes():
    battle, bot = drawn_up(), Bot("hug")
    for step in range(400):
        if step > 200:
            drop_on_hero(battle, damage=0.1)
        battle.step(pressed := bot.controls(battle))
    assert (pressed.attack, pressed.skill) == (True, True)
    assert abs(battle.hero.x - battle.foes[0].x) < 6
    assert 0 < battle.hero.y - battle.foes[0].y < 40


def test_every_encounter_has_one_stage_and_heroes_grow_through_them():
    fights = [name for stage in campaign().stages.values() for name in stage.encounters]
    assert sorted(fights) == sorted(campaign().encounters)
    for hero in campaign().heroes:
        first, last = staged(fights[0], hero).hero, staged(fights[-1], hero).hero
        assert last.max_health > first.max_health
        assert last.level > first.level
        assert last.weapon.damage * last.weapon.count * last.weapon.rate > first.weapon.damage * first.weapon.rate


def test_windows_gets_no_more_workers_than_it_can_wait_on(monkeypatch):
    context = MagicMock()
    monkeypatch.setattr("rebellion.games.battle.balance.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("multiprocessing.get_context", lambda _: context)
    list(run_trials([None] * 200, 128))
    assert context.Pool.call_args.args[0] == 61


def test_a_heros_builds_take_turns_unless_one_is_named():
    def results(*options):
        chosen = ["--json", "--hero", "yeoman", "--encounter", "toll_barge", "--bot", "expert", "--runs", "1"]
        rows = json.loads(CliRunner().invoke(main, ["balance", *chosen, "--jobs", "1", *options]).stdout)
        return [(row["seconds"], row["health_lost"]) for row in rows]

    for seed in range(2):
        each = results("--seed", str(seed), "--build", "all")
        assert len(set(each)) > 1
        assert results("--seed", str(seed)) == [each[seed]]
