"""Doomed players, rules about endings, `check --endings` and the command `endings`, as docs/endings.md has them."""

import json
import re
import tarfile

import pytest

from rebellion.check import check_story
from rebellion.check.budget import OutOfBudget
from rebellion.check.endings.hope import Hope
from rebellion.check.endings.hopeless_states import HopelessStates
from rebellion.loader import StoryError
from rebellion.paths import ROOT
from tests.support.commands import run
from tests.support.sessions import play_plain
from tests.support.stories import story_from

GUIDE = (ROOT / "docs" / "endings.md").read_text(encoding="utf-8")
WELL, RULE, NUTS = re.findall(r"```yaml\n(.+?)```", GUIDE, re.S)
FAIR_WELL = WELL.replace("failure: true", "failure: false")


def found_in(text):
    return [(each.code, each.severity, each.at.line) for each in check_story(story_from(text)).findings]


@pytest.fixture
def well(tmp_path):
    (path := tmp_path / "well" / "story.yaml").parent.mkdir()
    path.write_text(WELL, encoding="utf-8")
    return path


def test_the_guide_quotes_the_findings():
    quotes = [" ".join(re.findall(r"> (.+)", block)) for block in re.findall(r"(?:^> .+\n)+", GUIDE, re.M)]
    for text, quote in zip((WELL, NUTS), quotes, strict=True):
        [finding] = check_story(story_from(text)).findings
        assert finding.message.startswith(quote)


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("", "", [("doomed", "error", 6)]),
        (", failure: true", "", [("doomed", "warning", 6)]),
        ("failure: true", "failure: false", []),
        ("do: take key", "do: gold += 1, once: true", []),
        ("do: take key", "do: take key, goto: {choices: [{text: Shout}, {text: Sink, goto: drowned}]}", []),
        ("goto: drowned}", "if: has(key), goto: drowned}\n      - {text: Wait}", [("soft-lock", "error", 6)]),
    ],
)
def test_doom_is_told_from_a_fair_defeat_and_from_a_lock(old, new, found):
    assert found_in(WELL.replace(old, new)) == found


def test_an_unmarked_ending_behind_another_decision_is_not_doubted():
    text = WELL.replace(", failure: true", "").replace(
        "goto: drowned", "goto: {choices: [{text: Sink, goto: drowned}]}"
    )
    assert found_in(text) == []


def test_doom_is_found_though_the_first_losses_are_fair(monkeypatch):
    losses = Hope.some_losses
    monkeypatch.setattr(Hope, "some_losses", lambda hope: iter([next(losses(hope))]))
    text = """
heroes: {knight: {start: hall}}
vars: {lame: false, cursed: false}
scenes:
  hall:
    choices:
      - {text: Walk, goto: road}
      - {text: Leap, do: lame = true, goto: road}
      - {text: Rob the tomb, do: cursed = true, goto: {branch: [{if: cursed, goto: lost}, {goto: road}]}}
  road: {choices: [{text: Go on, goto: {branch: [{if: lame, goto: lost}, {goto: home}]}}]}
  home: {ending: Home}
  lost: {ending: {title: Lost, failure: true}}
"""
    assert found_in(text) == [("doomed", "error", 8)]


def test_a_doom_that_is_not_decided_is_no_pass(monkeypatch):
    def stop(hope):
        hope._search.budget.ran_out_of = "time"
        raise OutOfBudget("time")

    monkeypatch.setattr(Hope, "some_losses", stop)
    report = check_story(story_from(WELL + RULE))
    assert report.verdict == "undecided"
    assert report.open == ["whether a player can be doomed", "whether the rule `way_out` holds"]


def test_a_rule_is_proved_broken_or_idle():
    assert check_story(story_from(FAIR_WELL + RULE)).proved_rules == ["way_out"]
    assert found_in(FAIR_WELL + RULE.replace("has(key)", "gold > 5")) == [("idle-rule", "warning", 12)]
    [finding] = check_story(story_from(FAIR_WELL + RULE.replace(", if: has(key)", ""))).findings
    assert finding.message.startswith(
        "The rule `way_out` is broken: the knight can be in `hall` with no way left to `free`. The point of no return"
        " is choosing “Open the pantry” in `hall` (story.yaml:6)."
    )
    assert "choose: Open the pantry" in finding.walkthrough


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("{open: hall}", "the scene `hall` has no `ending`"),
        ("{open: fre}", "`free`"),
        ("{open: free, never: has(key)}", "or else `open`"),
        ("{if: has(key), never: gold > 1}", "`if` goes with `open`"),
    ],
)
def test_a_rule_that_makes_no_sense_is_refused(rule, message):
    with pytest.raises(StoryError, match=re.escape(message)):
        story_from(f"{WELL}rules: {{way_out: {rule}}}")


def test_the_steps_that_close_each_ending_are_listed(well):
    [listing, _of_the_campaign] = re.findall(r"```text\n(.+?)```", GUIDE, re.S)
    assert listing in run("check", well, "--endings").stdout
    closed_by = json.loads(run("check", well, "--endings", "--json").stdout)["closed_by"]
    assert {name: [step["line"] for step in each["steps"]] for name, each in closed_by.items()} == {
        "free": [6, 8],
        "drowned": [7],
    }
    assert all(each["complete"] for each in closed_by.values())


def test_each_closing_step_has_a_walkthrough_that_ends_with_it(well, tmp_path):
    listing = run("check", well, "--endings", "--walkthroughs", tmp_path).stdout
    assert f"“Open the pantry” in `hall`\n    Walkthrough: {tmp_path / 'closes-free-1.walk.yaml'}\n" in listing
    assert len(list(tmp_path.glob("closes-*"))) == 3
    closed_by = json.loads(run("check", well, "--endings", "--json").stdout)["closed_by"]
    for number, words in enumerate(("Open the pantry", "Jump in the well"), 1):
        file = tmp_path / f"closes-free-{number}.walk.yaml"
        assert closed_by["free"]["steps"][number - 1]["walkthrough"] in file.read_text(encoding="utf-8")
        assert re.findall(r"> (.+)", run("replay", file, "--story", well, "--show").stdout) == [words]


def test_a_list_that_was_cut_short_says_so(well, monkeypatch):
    def run_out(*_):
        raise MemoryError

    monkeypatch.setattr(HopelessStates, "at", run_out)
    assert "`free` (“Free”): what closes it is undecided" in run("check", well, "--endings").stdout


def outlook(*words):
    result = run("endings", *words, "--json")
    report = json.loads(result.stdout)
    return result.exit_code, *([each["ending"] for each in report[kind]] for kind in ("open", "closed", "undecided"))


def test_a_save_is_found_by_name_or_file_and_its_walkthroughs_replay(well, home, tmp_path):
    play_plain("save fresh", "1", "save spent", story=well, options=("--hero", "knight"))
    assert outlook("fresh", "--story", well) == (0, ["free", "drowned"], [], [])
    [file] = home.rglob("save-spent*")
    before = file.read_bytes()
    assert outlook(file, "--story", well, "--walkthroughs", tmp_path / "ways") == (0, ["drowned"], ["free"], [])
    assert "> Open the pantry" in run("replay", tmp_path / "ways", "--story", well, "--show").stdout
    assert file.read_bytes() == before
    assert outlook(file, "--story", well, "--budget", "0.000001") == (3, [], [], ["free", "drowned"])


def test_a_save_from_before_an_edit_gets_walkthroughs_that_start_from_it(well, tmp_path):
    play_plain("1", "save spent", story=well, options=("--hero", "knight"))
    well.write_text(WELL.replace("choices:\n", "choices:\n      - {text: Sigh}\n"), encoding="utf-8")
    result = run("endings", "spent", "--story", well, "--walkthroughs", tmp_path / "ways")
    assert "no longer lead to this save" in result.stdout
    assert "ends in `drowned`" in run("replay", tmp_path / "ways", "--story", well).stdout
    shown = run("replay", tmp_path / "ways", "--story", well, "--show").stdout
    assert "> Jump in the well" in shown and "pantry" not in shown


FROM_A_SAVE = ROOT / "tests" / "check" / "from_a_save.walk.yaml"


def test_a_stored_walkthrough_that_starts_from_a_save_is_replayed_and_played_on_from(well, tmp_path):
    assert "ends in `drowned`" in run("replay", FROM_A_SAVE, "--story", well).stdout
    lines = FROM_A_SAVE.read_text(encoding="utf-8").splitlines()
    (short := tmp_path / "short.walk.yaml").write_text("\n".join(x for x in lines if "  - " not in x), encoding="utf-8")
    shown = run("play", "--plain", "--story", well, "--from", short).stdout
    assert "Jump in the well" in shown and "postern" not in shown


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [('"scene": "hall"', '"scene": "cellar"', "cellar"), ('"stats"', '"stat"', "stats"), ("  {", "  ", "`save`")],
)
def test_a_walkthrough_with_a_broken_save_fails_with_the_cause(well, tmp_path, old, new, cause):
    text = FROM_A_SAVE.read_text(encoding="utf-8").replace(old, new)
    (file := tmp_path / "broken.walk.yaml").write_text(text, encoding="utf-8")
    result = run("replay", file, "--story", well)
    assert result.exit_code == 1 and cause in result.stdout.splitlines()[0]


def test_what_is_no_save_is_refused(well):
    for typed, cause in (("nothing", "no save called"), (well, "story.yaml")):
        result = run("endings", typed, "--story", well)
        assert result.exit_code == 2 and cause in result.stderr


def test_a_save_of_the_first_release_has_a_walkthrough_to_each_open_ending(tmp_path):
    with tarfile.open(ROOT / "tests" / "released" / "release-1.tar.gz") as archive:
        [name] = [name for name in archive.getnames() if "save-wat_900" in name]
        (save := tmp_path / "sent.json").write_bytes(archive.extractfile(name).read())
    code, open_endings, closed, _ = outlook(save, "--walkthroughs", tmp_path / "ways")
    assert code == 0 and all("_wat_" in name for name in open_endings) and len(open_endings + closed) == 12
    results = json.loads(run("replay", tmp_path / "ways", "--json").stdout)["results"]
    assert sorted(result["scene"] for result in results) == sorted(open_endings)
