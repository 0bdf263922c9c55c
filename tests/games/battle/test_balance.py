import json
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
from click.testing import CliRunner

from rebellion.cli import main
from rebellion.games.battle.balance import run_trials
from tests.support.battles import campaign, staged

STORY = """
heroes: {ann: {start: end}, bob: {start: end, health: 1}}
scenes: {end: {ending: Done}}
enemies: {thief: {health: 10, damage: 4}, ogre: {health: 60, damage: 9}}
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
    [(["--hero", "anne"], "Did you mean 'ann'"), (["--twist", "x"], "no twist 'x'"), (["--runs", "0"], "--runs")],
)
def test_a_wrong_call_names_its_cause(balance, options, cause):
    result = balance(*options)
    assert result.exit_code == 2
    assert cause in result.output


def test_every_encounter_has_one_stage_and_heroes_grow_through_them():
    fights = [name for stage in campaign().stages.values() for name in stage.encounters]
    assert sorted(fights) == sorted(campaign().encounters)
    for hero in campaign().heroes:
        first, last = staged(fights[0], hero).hero, staged(fights[-1], hero).hero
        assert last.max_health > first.max_health
        assert last.level > first.level
        assert last.weapon.damage * last.weapon.count > first.weapon.damage


def test_windows_gets_no_more_workers_than_it_can_wait_on(monkeypatch):
    context = MagicMock()
    monkeypatch.setattr("rebellion.games.battle.balance.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("multiprocessing.get_context", lambda _: context)
    list(run_trials([None] * 200, 128))
    assert context.Pool.call_args.args[0] == 61
