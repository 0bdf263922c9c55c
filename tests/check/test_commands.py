import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from rebellion.check import full_check
from rebellion.cli import main

STORIES = Path(__file__).parent / "stories"
KEY, HUB = STORIES / "key_on_wrong_door.yaml", STORIES / "sound_hub.yaml"


def run(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)))
    assert isinstance(result.exception, SystemExit | None), result.exception
    return result


@pytest.mark.parametrize("path", sorted(STORIES.glob("*.yaml")), ids=lambda path: path.stem)
def test_each_story_gets_just_the_codes_on_its_first_line(path):
    expected = set(path.read_text(encoding="utf-8").splitlines()[0].split()[2:]) - {"ok"}
    result = run("check", path, "--json")
    report = json.loads(result.stdout)
    assert {finding["code"] for finding in report["findings"]} == expected
    assert (result.exit_code, report["verdict"]) == ((1, "faults") if expected else (0, "ok"))
    assert all(finding["source_line"] and finding["file"] == path.name for finding in report["findings"])


def test_a_lock_in_json():
    report = json.loads(run("check", STORIES / "gold_spent_before_toll.yaml", "--json").stdout)
    [lock] = report["findings"]
    assert report["endings"] == {"knight": ["over"]}
    assert (lock["severity"], lock["hero"], lock["scene"]) == ("error", "knight", "tavern")
    assert lock["path"][0] == "square"
    assert "buying `ale`" in lock["message"]
    assert "needs 8 in the purse" in lock["message"]


def test_the_text_shows_the_line_and_its_walkthrough_replays(tmp_path):
    result = run("check", KEY, "--walkthroughs", tmp_path / "new")
    assert "9 | - {text: Open the pantry" in result.stdout
    assert "Assumed" not in result.stdout
    assert result.stderr == ""
    assert "> Open the pantry" in run("replay", tmp_path / "new", "--story", KEY, "--show").stdout


def test_warnings_fail_only_when_strict(tmp_path):
    story = tmp_path / "story.yaml"
    story.write_text("heroes: {a: {start: b}}\nvars: {idle: false}\nscenes: {b: {ending: End}}", encoding="utf-8")
    assert (run("check", story).exit_code, run("check", story, "--strict").exit_code) == (0, 1)


def test_no_budget_is_undecided_and_says_how_to_give_more():
    result = run("check", HUB, "--budget", "1e-9")
    assert (result.exit_code, "--budget" in result.stdout, "undecided" in result.stdout) == (3, True, True)
    assert run("solve", "over", "--story", HUB, "--budget", "1e-9").exit_code == 3


def test_ctrl_c_stops_cleanly(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(full_check, "inspect", interrupt)
    result = run("check", HUB)
    assert (result.exit_code, result.output) == (130, "Stopped. Nothing has been proved.\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["check", "no/such/story"], "does not exist"),
        (["check", HUB, "--budget", "nan"], "above 0"),
        (["check", KEY, "--walkthroughs", KEY / "inside"], "Cannot write"),
        (["solve", "ovr", "--story", HUB], "Did you mean 'over'"),
        (["solve", "over", "--story", HUB, "--hero", "king"], "no hero"),
        (["solve", "over", "--story", HUB, "--if", "glod > 1"], "glod"),
        (["solve", "over", "--story", HUB, "--out", "story.yaml"], ".walk.yaml"),
        (["replay", STORIES], ".walk.yaml"),
    ],
)
def test_a_wrong_call_names_its_cause(arguments, cause):
    result = run(*arguments)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_solve_writes_a_short_walkthrough_that_replays(tmp_path):
    out = tmp_path / "over.walk.yaml"
    assert run("solve", "over", "--story", HUB, "--if", "gold == 6 and not has(ale)", "--out", out).exit_code == 0
    assert out.read_text(encoding="utf-8").count("\n  - ") == 4
    assert run("replay", out, "--story", HUB).exit_code == 0


def test_solve_proves_that_there_is_no_way():
    result = run("solve", "over", "--story", HUB, "--if", "gold > 50")
    assert (result.exit_code, "This is proved" in result.stderr) == (1, True)


def test_scenes_behind_a_shut_door_are_listed_briefly_but_each_is_a_finding(tmp_path):
    story = tmp_path / "story.yaml"
    chain = "".join(f"  s{n}: {{goto: s{n + 1}}}\n" for n in range(20))
    story.write_text(f"heroes: {{a: {{start: s20}}}}\nscenes:\n{chain}  s20: {{ending: End}}", encoding="utf-8")
    assert len(json.loads(run("check", story, "--json").stdout)["findings"]) == 20
    text = run("check", story).stdout
    assert (text.count("No hero can enter"), "Nothing links to it" in text, "19 more findings" in text) == (
        1,
        True,
        True,
    )
    assert run("check", story, "--all").stdout.count("No hero can enter") == 20
