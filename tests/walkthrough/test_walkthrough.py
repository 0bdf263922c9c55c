from pathlib import Path

import pytest
from click.testing import CliRunner

from rebellion.cli import main
from rebellion.engine import actions as act
from rebellion.loader import load_story
from rebellion.rules.battle.battle_setup import BattleResult
from rebellion.rules.match import MatchResult
from rebellion.walkthrough import WalkthroughError, follow, write
from tests.support.stories import story_from

HERE = Path(__file__).parent
STORY, SAMPLE = HERE / "every_step.yaml", HERE / "format_1.walk.yaml"
HEAD = "walkthrough: 1\nhero: knight\nsteps:\n"


@pytest.fixture(scope="module")
def story():
    return load_story(STORY)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "test.walk.yaml"


def test_every_kind_of_action_is_read_and_written_back(story, file):
    hero, seed, actions = follow(story, SAMPLE)
    actions = [act.PickTalent("wind"), act.ReadySkill("lunge"), *actions]
    games = [act.Played(MatchResult(verdict, {"towns": 2, "turns": 9})) for verdict in ("lose", "draw", "win")]
    assert {type(action) for action in actions + games} == set(act.Unforced.__args__)
    write(file, story, hero, seed, actions)
    assert follow(story, file) == ("knight", 7, actions)
    inn = load_story(HERE.parent / "support/card_table.yaml")
    write(file, inn, "ann", 7, games)
    assert follow(inn, file) == ("ann", 7, games)


@pytest.mark.parametrize("answer", ["no", "", " a, b: #c ", "“é” 'x' \\ \"", "{gold}", "a\nb\u2028c", "- 0451", "😀"])
def test_awkward_actions_come_back_the_same(story, file, answer):
    result = BattleResult(verdict="lose", health=0, hireling_fell=True, tally={"Hits, all told": 3})
    actions = [act.Choose(5), act.Choose(2), act.Continue(), act.Roll(), act.Choose(1), act.Trade(), act.Leave()]
    actions += [act.Choose(7), act.Leave(), act.Answer(answer), act.Settle(True), act.Fought(result)]
    write(file, story, "knight", -3, actions)
    assert "continue" not in file.read_text(encoding="utf-8")
    assert follow(story, file) == ("knight", -3, actions)


def test_steps_survive_reordered_choices_and_added_text(story, file):
    write(file, story, "knight", 0, [act.Choose(3), act.Roll(1), act.Choose(1)])
    lines = STORY.read_text(encoding="utf-8").replace("Shop, goto: store", "Shop, goto: porch").splitlines()
    first = lines.index("    choices:") + 1
    lines[first : first + 7] = reversed(lines[first : first + 7])
    edited = story_from("\n".join([*lines, "  porch: {text: A porch., goto: store}"]))
    assert follow(edited, file)[2] == [act.Choose(3), act.Roll(1), act.Choose(5)]


def test_an_action_that_fails_can_still_be_recorded(story, file):
    write(file, story, "knight", 0, [act.Use("ale")])
    with pytest.raises(WalkthroughError, match="nothing like that"):
        follow(story, file)


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("choose: Bribe", "`gold > 90` does not hold"),
        ("choose: Fly", "no such choice. It offers"),
        ("choose: Go", "fits 2 options"),
        ("{in: store, leave: true}", "the game is in `square`"),
        ("{in: cellar, leave: true}", "no scene `cellar`"),
        ("leave: true", "cannot be done here"),
        ("chose: Shop", "Did you mean `choose`"),
        ("{choose: Yes, sir}", "needs quotes"),
        ("{choose: Shop, choose: Go}", "given twice"),
        ("Shop", "Expected keys and values"),
        ("buy: {ale: two}", "whole number"),
        ("expect: {scene: home}", "Expected `home`"),
        ("expect: {text: 41 pence}", "the text was “You have 40 pence.”"),
        ("expect: {no_text: 40 pence}", "should not have been"),
        ("expect: {if: gold == 41}", "gold is 40"),
        ("expect: {if: glod == 41}", "glod"),
        ("expect: {offered: Bribe}", "not on offer"),
        ("expect: {not_offered: Shop}", "is on offer"),
        ("expect: {dead: true}", "alive"),
        ("expect: {}", "expects nothing"),
        ("choose: *x", "not readable as YAML"),
    ],
)
def test_a_step_that_does_not_hold_is_named(story, file, step, cause):
    file.write_text(f"{HEAD}  - {step}\n", encoding="utf-8")
    with pytest.raises(WalkthroughError) as error:
        follow(story, file)
    assert str(error.value).startswith(f"{file}:4: ")
    assert cause in str(error.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a walkthrough"),
        (b"walkthrough: 2\nfuture: 1", "Update Rebellion"),
        (b"walkthrough: 1\nsteps:\n\t- leave: true", ":3: YAML does not allow a tab"),
        (b"walkthrough: 1", "`hero` is missing"),
        (b"walkthrough: 1\nhero: king", "no hero `king`"),
        (b"walkthrough: 1\nhero: knight\nsteps: go", "is a list"),
        (b"walkthrough: 1\nhero: \xe9", "not UTF-8"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(story, file, content, cause):
    file.write_bytes(content)
    with pytest.raises(WalkthroughError, match=cause):
        follow(story, file)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_windows_files_are_read(story, file, encoding):
    file.write_text(SAMPLE.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert follow(story, file) == follow(story, SAMPLE)


def test_replay_reports_each_file_and_fails_if_any_does(file):
    file.write_text(f"{HEAD}  - choose: Fly\n", encoding="utf-8")
    good = CliRunner().invoke(main, ["replay", str(HERE), "--story", str(STORY), "--show"])
    assert (good.exit_code, "THE END: Home" in good.output) == (0, True)
    mixed = CliRunner().invoke(main, ["replay", str(SAMPLE), str(file), "--story", str(STORY)])
    assert (mixed.exit_code, "1 of 2 walkthroughs hold" in mixed.output) == (1, True)
