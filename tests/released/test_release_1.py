"""Files that the first release wrote, with what it said of each. The archive is never to be edited."""

import json
import subprocess
import tarfile
from pathlib import Path

import pytest

from rebellion.desktop.disk_storage import DiskStorage
from rebellion.paths import CAMPAIGN
from rebellion.session.progress.former_ids import FormerIds
from rebellion.session.progress.snapshot import value_of
from rebellion.session.saves.save_file import Save
from rebellion.session.settings import load_settings
from tests.support.sessions import COMMAND, play_plain
from tools.campaign_bot import clock
from tools.campaign_bot.games import campaign
from tools.campaign_bot.run import play_on, win_unhurt
from tools.campaign_bot.styles import HURRIED
from tools.campaign_bot.walkthroughs import endings
from tools.harness.sample_session import new_session

with tarfile.open(Path(__file__).with_name("release-1.tar.gz")) as archive:
    FILES = {Path(each.name): archive.extractfile(each).read() for each in archive if each.isfile()}
EXPECTED = json.loads(FILES[Path("expected.json")])


def stored(name):
    return json.loads(FILES[Path("home", name)])


@pytest.fixture(autouse=True)
def unpacked(tmp_path, home):
    for name, data in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    assert home == tmp_path / "home"


def test_every_named_save_says_what_it_said(home):
    before = {path: path.read_bytes() for path in home.rglob("save-*")}
    run = play_plain(
        *(line for name in EXPECTED["saves"] for line in (f"load {name}", "status")), story=None, options=()
    )
    answers = run.stdout.split("Loaded “")[1:]
    assert [answer.partition("”")[0] for answer in answers] == list(EXPECTED["saves"])
    for answer, status in zip(answers, EXPECTED["saves"].values(), strict=True):
        assert status in answer
        assert "Days to Lady Day" in answer
    assert before == {path: path.read_bytes() for path in home.rglob("save-*")}


def test_every_save_opens_with_what_it_had_and_is_finished():
    session, story = new_session(CAMPAIGN), campaign()
    saves = session.saves()
    assert len(saves) == 30 and all(isinstance(save, Save) for save in saves)
    for save in saves:
        whole, opened = stored(f"story-rebellion/{save.file}"), session.open(save)
        old, state = whole["state"], opened.game.state
        assert (opened.trouble, opened.note) == (None, story.revisions["calendar"].note.source)
        assert (state.scene, state.items) == (scene_now(old["scene"]), old["items"])
        assert set(state.visits) == set(map(scene_now, old["visits"]))
        assert {name: state.numbers[name] for name in old["stats"]} == old["stats"]
        deeds = {name: value for name, value in old["vars"].items() if name in story.vars}
        assert {name: value_of(story, name, state.numbers[name]) for name in deeds} == deeds
        assert len(state.taken) + len(opened.game.leftovers.taken) == sum(map(len, old["taken"].values()))
        assert (save.steps, len(save.checkpoints)) == (len(whole["history"]), len(whole["checkpoints"]))
        assert not clock.is_in_days(state) or clock.time_left(state) >= 3
        last = play_on(story, state, HURRIED, win_unhurt).last
        assert last.scene in endings(story)
        assert last.numbers["signers"] == sum(last.numbers[name] for name in old["vars"] if name.startswith("signed_"))


def scene_now(old):
    return FormerIds(campaign()).find("scenes", old)


def test_every_scene_is_still_a_scene_or_is_renamed():
    scenes = Path(__file__).with_name("release-1-scenes.txt").read_text("utf-8").split()
    assert len(scenes) == 890
    assert [old for old in scenes if not scene_now(old)] == []


def test_the_settings_and_profile_open_whole(home):
    settings, note = load_settings(DiskStorage(home))
    old = {key: value for key, value in stored("settings.json").items() if key not in ("format", "version")}
    old["keys"]["swap"] = "v"
    assert note is None and {key: getattr(settings, key) for key in old} == old
    record, old = new_session(CAMPAIGN).play.saves.profile.record, stored("story-rebellion/profile.json")
    assert (record.endings, record.read) == (set(old["endings"]), set(old["read"]))


@pytest.mark.parametrize("name", EXPECTED["recordings"])
def test_a_recording_replays_to_the_same_result(tmp_path, name):
    command = [*COMMAND, "battle", "--terminal", "--replay", str(tmp_path / f"{name}.rec")]
    run = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (0, EXPECTED["recordings"][name])
