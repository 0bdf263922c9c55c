import pytest
from click.testing import CliRunner

from rebellion.cli import main
from rebellion.engine.actions import Answer, Choose, Continue, Forced
from rebellion.loader import load_story
from rebellion.session.progress.history import action_of, deed
from rebellion.walkthrough import WalkthroughError, read, replay, write

STORY = """
heroes: {h: {start: a}}
vars: {n: 0, name: {text: Ada}}
achievements: {luck: Lucky}
scenes:
  a:
    heading: One
    do: n = random(1, 100)
    ask: {into: name, then: {text: "{name} has {n}.", goto: {text: On., goto: b}}}
  b:
    do: n += random(1, 100)
    choices:
      - {text: Leap, test: random(1, 100) > 99, pass: {do: award luck, text: "Now {n}.", ending: Over}}
"""
ACTIONS = [Answer("*Bo*"), Continue(), Forced(Continue(), (7,)), Forced(Choose(0), passes=True)]


@pytest.fixture
def walk(tmp_path):
    (tmp_path / "s.yaml").write_text(STORY)
    write(tmp_path / "t.walk.yaml", load_story(tmp_path / "s.yaml"), "h", 0, ACTIONS, dice=(50,))
    return tmp_path / "t.walk.yaml"


def test_forced_dice_are_written_read_and_shown(walk):
    walk.write_text(walk.read_text() + "  - expect: {awarded: luck}\n")
    assert replay(load_story(walk.with_name("s.yaml")), read(walk)).actions == ACTIONS
    shown = CliRunner().invoke(main, ["replay", str(walk), "--show", "--story", str(walk.with_name("s.yaml"))]).output
    for words in ("== One ==", "*Bo* has 50.", "gives 7", "test of luck: pass", "Now 57.", "achievement: Lucky"):
        assert words in shown


@pytest.mark.parametrize(("new", "cause"), [("[0]", "cannot give 0"), ("[7, 7]", "left over"), ("x", "whole numbers")])
def test_dice_that_cannot_fall_are_refused(walk, new, cause):
    walk.write_text(walk.read_text().replace("[7]", new))
    with pytest.raises(WalkthroughError, match=cause):
        replay(load_story(walk.with_name("s.yaml")), read(walk))


def test_a_history_keeps_them():
    assert [action_of(deed(action)) for action in ACTIONS] == ACTIONS
