import json

import pytest
from click.testing import CliRunner

from rebellion.cli import main
from rebellion.cli.output_files.writing import Output, OutputError
from rebellion.games.battle.tuning import play
from rebellion.loader import load_story
from rebellion.rules.enemies.enemy import Enemy
from rebellion.rules.enemies.shapes import Guard
from tests.support.battles import setup_of

FILES = {
    "story.yaml": """heroes: {ann: {start: end}}
scenes: {end: {ending: Done}}
enemies:
  thief: {health: 90}
  ogre: {health: 100, damage: 1, phases: [{attacks: {count: 3, every: 1}}]}
  butt: {role: target}
encounters:
  butts: {contest: {goal: 1}, waves: [{butt: 2}]}
  ambush: {waves: [{thief: 4}]}  # on the road
""",
    "den.yaml": "encounters:\n  # The last fight\n  den:\n    boss: ogre\n",
}


@pytest.fixture
def balance(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, "utf-8")
    return lambda *options: CliRunner().invoke(main, ["balance", "--story", str(tmp_path), "--jobs", "1", *options])


def held(folder):
    return {name: (folder / name).read_text("utf-8") for name in FILES}


def test_a_feeble_boss_comes_to_last_and_to_kill(balance, tmp_path):
    said = balance("--tune", "--bosses", "--runs", "6").stdout
    assert "den (den.yaml:3): {toughness: 1, force: 1} -> {toughness: " in said
    assert held(tmp_path)["den.yaml"].startswith(FILES["den.yaml"] + "    tuning: {")
    assert held(tmp_path)["story.yaml"] == FILES["story.yaml"]
    novice, expert = json.loads(
        balance("--json", "--bosses", "--bot", "novice", "--bot", "expert", "--runs", "4").stdout
    )
    assert novice["wins"] < expert["wins"]
    assert 60 <= expert["seconds"] <= 120


def test_a_failed_aim_is_a_loss_though_the_hero_cannot_die():
    setup = setup_of({"thief": Enemy(health=60)}, {"thief": 8}, encounter={"guard": Guard(blows=1, every=1)})
    assert play((setup, "sweep")).failed


def test_a_dry_run_reports_and_a_contest_is_left(balance, tmp_path):
    result = balance("--tune", "--dry-run", "--json", "--no-bosses", "--runs", "2")
    assert [row["encounter"] for row in json.loads(result.stdout)] == ["ambush"]
    assert "butts: left as it is" in result.stderr
    assert held(tmp_path) == FILES


def test_no_file_changes_unless_all_can(balance, tmp_path, monkeypatch):
    write = Output.write

    def failing(output, data):
        if output.path.name == "den.yaml":
            assert load_story(tmp_path).encounters["ambush"].tuning.force != 1
            raise OutputError("The disk is full.", 1)
        write(output, data)

    monkeypatch.setattr(Output, "write", failing)
    result = balance("--tune", "--runs", "1")
    assert (result.exit_code, held(tmp_path)) == (1, FILES)
    assert "disk is full" in result.stderr


@pytest.mark.parametrize("options", [["--tune", "--hero", "ann"], ["--dry-run"], ["--weakest", "--twist", "x"]])
def test_an_option_is_never_ignored(balance, options):
    result = balance(*options)
    assert result.exit_code == 2
    assert "has no use" in result.output
