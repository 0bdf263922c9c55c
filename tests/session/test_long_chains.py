import pytest

from rebellion.engine import EndlessJumps, Engine, step_budget
from rebellion.session.progress.history import actions_leading_to
from rebellion.session.prompts import replies
from tools.harness.sample_session import new_session

HEAD = """
heroes: {ann: {start: a}}
vars: {n: {start: 0, min: 0, max: 999999999}}
scenes:
  end: {ending: Done}
"""


def begun(folder, *scenes):
    path = folder / "story.yaml"
    path.write_text(HEAD + "".join(f"  {scene}\n" for scene in scenes), encoding="utf-8")
    session = new_session(path)
    session.reply(replies.Begin("ann"))
    return session


@pytest.mark.parametrize("way", ["text: Again., goto: b", "chance: [{goto: b}]"])
def test_a_chain_of_thousands_of_steps_that_ends_is_followed(tmp_path, way):
    session = begun(tmp_path, f"a: {{do: n += 1, {way}}}", "b: {branch: [{if: n < 5100, goto: a}, {goto: end}]}")
    session.reply(replies.ReadOn())
    assert (session.play.state.scene, session.play.state.numbers["n"]) == ("end", 5100)
    assert len(actions_leading_to(session.play.engine, session.play.state, session.play.playing.history)) == 5100
    session.close()


def test_endless_pages_are_refused_with_nothing_changed(tmp_path):
    session = begun(tmp_path, "a: {text: Again., goto: b}", "b: {goto: a}")
    game, entries = session.play.game, list(session.output.entries)
    with pytest.raises(EndlessJumps, match=r"a, b|b, a"):
        session.reply(replies.ReadOn())
    assert session.play.game is game and list(session.output.entries) == entries


def test_a_loop_of_heavy_scenes_is_given_fewer_laps(tmp_path):
    with pytest.raises(EndlessJumps, match="too long to follow") as refusal:
        begun(tmp_path, f"a: {{do: [{', '.join(['n += 1'] * 300)}], goto: a}}")
    assert refusal.value.scenes == ("a",)
    assert 300 * len(refusal.value.events) < step_budget.MOST_WORK


def test_loops_inside_loops_share_one_allowance(tmp_path, monkeypatch):
    steps, step = [], Engine.step
    monkeypatch.setattr(Engine, "step", lambda *given: steps.append(1) or step(*given))
    inner = "b: {do: n += 1, branch: [{if: n < 9000, goto: b}, {goto: a}]}"
    with pytest.raises(EndlessJumps):
        begun(tmp_path, "a: {do: n = 0, chance: [{goto: b}]}", inner)
    assert 9000 * len(steps) < step_budget.MOST_WORK
