import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from rebellion.games.battle import Battle
from rebellion.games.battle.bots import Bot
from rebellion.games.recording import Recording, RecordingError
from rebellion.games.runner import Runner
from rebellion.rules.game_options import GameOptions
from tests.support.battles import staged

KEPT = Path(__file__).parent / "recordings"
SAMPLE = KEPT / "bailiffs_men.json"


def test_a_saved_fight_replays_to_the_same_result(tmp_path):
    setup = staged("east_road_thieves", "countess", seed=-3, twists=("forewarned",))
    battle, bot, recording, pressed = Battle(setup), Bot("expert"), Recording(setup), []
    while battle.result is None:
        pressed.append(bot.controls(battle))
        battle.step(pressed[-1])
        recording.add({0: pressed[-1]}, battle)
    recording.save(tmp_path / "fight.json")
    loaded = Recording.load(tmp_path / "fight.json")
    assert loaded.inputs() == [pressed]
    assert loaded.verify().result == battle.result


@pytest.mark.parametrize("name", ["bailiffs_men", "causeway_riders", "cellarer", "lammas", "version_2"])
def test_kept_recordings_replay_against_their_checksums(name):
    assert Recording.load(KEPT / f"{name}.json").verify().result is not None


def test_a_rule_that_a_recording_does_not_name_has_its_former_value():
    assert Recording.load(SAMPLE).setup.rules.straggler_seconds == 0
    assert staged("bailiffs_men").rules.straggler_seconds == 10


def test_a_replay_does_not_depend_on_hash_order():
    replay = "import sys; from rebellion.games.recording import Recording; Recording.load(sys.argv[1]).verify()"
    done = subprocess.run([sys.executable, "-c", replay, SAMPLE], env=os.environ | {"PYTHONHASHSEED": "41"})
    assert done.returncode == 0


def altered(tmp_path, keys, value):
    part = contents = json.loads(SAMPLE.read_text("utf-8"))
    for key in keys[:-1]:
        part = part[key]
    part[keys[-1]] = value
    (tmp_path / "fight.json").write_text(json.dumps(contents, sort_keys=True), "utf-8")
    return tmp_path / "fight.json"


def test_a_recording_outlives_having_its_keys_sorted(tmp_path):
    assert Recording.load(altered(tmp_path, ["recording"], 1)).verify().result.verdict == "win"


def test_a_replay_that_goes_differently_says_when(tmp_path):
    with pytest.raises(RecordingError, match="differs from the recorded fight by second 5"):
        Recording.load(altered(tmp_path, ["setup", "seed"], 99)).verify()


@pytest.mark.parametrize(
    ("keys", "value", "cause"),
    [
        (["recording"], 3, "newer Rebellion"),
        (["recording"], "1", "not a recording"),
        (["controls"], [[4, 10**9]], "longer than any fight"),
        (["controls"], [[4]], r"controls\[0\]\[0\] has the wrong shape"),
        (["controls"], [["up", 3]], "controls should be whole numbers"),
        (["controls"], [[4, -1]], "damaged"),
        (["setup"], None, "setup cannot be None"),
        (["setup", "difficulty"], "cruel", "difficulty cannot be 'cruel'"),
        (["setup", "enemies"], [], "named but not described"),
        (["setup", "hero", "weapon", "rate"], 0, "rate cannot be 0"),
        (["setup", "hero", "weapon", "rate"], float("nan"), "rate is too large"),
        (["setup", "hero", "health"], 0, "impossible"),
        (["setup", "hero", "luck"], 3, "hero has an unknown key, 'luck'"),
        (["setup", "encounter", "waves"], [], "waves, that does not fit"),
        (["setup", "twists"], "abc", "twists should be a list"),
        (["setup", "hero", "level"], -1, "level cannot be -1"),
        (["setup", "encounter", "waves"], [{"enemies": [["thief", 201]]}], "enemies cannot be 201"),
        (["setup", "encounter", "waves"], [{"enemies": [["thief", 1]]}] * 21, "waves is too long"),
    ],
)
def test_a_damaged_recording_is_refused_with_its_cause(tmp_path, keys, value, cause):
    with pytest.raises(RecordingError, match=cause):
        Recording.load(altered(tmp_path, keys, value))


@pytest.mark.parametrize("contents", [b"", b"\xff\xfe\x00", SAMPLE.read_bytes()[:500], b"[" * 5000], ids=len)
def test_other_files_are_not_recordings(tmp_path, contents):
    (tmp_path / "fight.json").write_bytes(contents)
    with pytest.raises(RecordingError, match="not a recording"):
        Recording.load(tmp_path / "fight.json")


def test_a_missing_file_or_folder_is_named(tmp_path):
    with pytest.raises(RecordingError, match="Cannot read"):
        Recording.load(tmp_path / "none.json")
    with pytest.raises(RecordingError, match="Cannot write"):
        Recording(staged("first_blood")).save(tmp_path / "none" / "fight.json")


def test_no_wrong_value_anywhere_gets_past_as_a_crash(tmp_path):
    def places(part, path):
        entries = part.items() if isinstance(part, dict) else enumerate(part[:2]) if isinstance(part, list) else ()
        for key, entry in entries:
            yield [*path, key]
            yield from places(entry, [*path, key])

    chance, refused = Random(1), 0
    wrong = [None, True, -1, 0, 1.5, 10**30, float("inf"), "", "x\x1b", [], [[]], [[[], 1]], ["ab"], {}, {"a": 1}]
    for keys in places(json.loads(SAMPLE.read_bytes()), []):
        for value in chance.sample(wrong, 2):
            try:
                recording = Recording.load(altered(tmp_path, keys, value))
            except RecordingError:
                refused += 1
                continue
            runner = Runner(recording.setup, GameOptions(), *recording.inputs())
            runner.advance(1)
            assert runner.drawing().marks
    assert refused > 200
