import pytest
from click.testing import CliRunner

from rebellion.cli import main
from rebellion.games.recording import Recording

STORY = """
heroes: {maud: {start: end}}
enemies: {thief: {health: 5}}
encounters:
  lane: {waves: [{thief: 2}], twists: {warned: {foresight: 1}}}
stages:
  late: {encounters: [lane], heroes: {maud: {health: 23}}}
scenes: {end: {text: Home., ending: Home}}
"""


@pytest.fixture
def battle(tmp_path, monkeypatch):
    (tmp_path / "story.yaml").write_text(STORY, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    return lambda line: CliRunner().invoke(main, ["battle", "--story", "story.yaml", *line.split()])


def test_with_no_display_or_terminal_a_bot_fights_at_the_stages_strength(battle):
    run = battle("lane --hero maud")
    assert run.exit_code == 0 and "no display" in run.stderr and "a bot fights unseen" in run.stderr
    assert run.stdout.startswith("Won, with ") and " of 123 health" in run.stdout


def test_a_recording_keeps_the_options_and_replays_to_the_same_end(battle):
    first = battle("lane --terminal --bot novice --seed 7 --difficulty hard --twist warned --record lane.rec")
    setup = Recording.load("lane.rec").setup
    assert (setup.seed, setup.difficulty, setup.twists) == (7, "hard", ("warned",))
    assert battle("--terminal --replay lane.rec").stdout == first.stdout != ""
    assert "is a recording of 'maud' in 'lane'" in battle("ditch --replay lane.rec").stderr


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("", 2, "Name an encounter. Choose from: lane."),
        ("lame", 2, "Did you mean 'lane'?"),
        ("lane --hero tom", 2, "this story has maud"),
        ("lane --twist wraned", 2, "Did you mean 'warned'?"),
        ("lane --build wall", 2, "no build 'wall' in the builds of maud"),
        ("--replay story.yaml --bot idle", 2, "leave out --bot"),
        ("--replay story.yaml", 1, "is not a recording"),
        ("--replay missing.rec", 1, "Cannot read missing.rec"),
        ("lane --record missing/lane.rec", 1, "Cannot write"),
    ],
)
def test_a_wrong_call_names_its_cause(battle, line, code, cause):
    run = battle(line)
    assert run.exit_code == code and cause in run.stderr
