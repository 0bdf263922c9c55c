"""A sample of every released version of each stored format. These files are never to be edited."""

import json
import shutil
from pathlib import Path

import pytest

from rebellion.play import settings
from rebellion.play.saving import profile, save_file, storage
from rebellion.play.settings import Settings, load_settings, save_settings
from rebellion.rules.hiring import Ranks
from tests.sitting import new_session

SAMPLES = Path(__file__).with_name("samples")


@pytest.mark.parametrize(("name", "module"), [("save", save_file), ("settings", settings), ("profile", profile)])
def test_every_version_has_a_sample(name, module):
    versions = [json.loads(path.read_text())["version"] for path in sorted(SAMPLES.glob(f"{name}_*.json"))]
    assert versions == list(range(1, module.FORMAT.version + 1))


def test_a_version_1_save_opens_whole():
    session = new_session()
    opened = session.open(save_file.read_save(SAMPLES / "save_1.json"))
    state = opened.game.state
    assert (opened.trouble, opened.note) == (None, None)
    assert (state.scene, state.stack, state.place, state.met) == ("thrown", ("square",), "square", ("squire",))
    assert [state.numbers[name] for name in ("health", "strength", "warned", "mood", "felled")] == [21, 10, 1, 1, 0]
    assert state.items == {"bread": 1, "knife": 1, "axe": 1, "volley": 1}
    assert (state.worn, state.cards, state.hireling) == ({"weapon": "knife"}, ("volley",), ("hound", Ranks(health=2)))
    assert set(state.taken) == {("square", 0), ("mill", 0)}
    assert opened.game.checkpoints and len(opened.game.history) == 16


def test_version_1_settings_and_profile_open_whole(home):
    home.mkdir()
    shutil.copy(SAMPLES / "settings_1.json", home / "settings.json")
    shutil.copy(SAMPLES / "profile_1.json", home / "profile.json")
    assert load_settings() == (Settings(difficulty="hard", theme="light", music_volume=20).rebound("attack", "z"), None)
    kept = profile.Profile(home)
    assert kept.endings == {"home"}
    assert kept.remember(["The door is still on the latch."])


def test_migrations_run_one_version_a_step(tmp_path):
    storage.Format("thing").write(tmp_path / "thing", {"steps": []})
    later = storage.Format("thing", [lambda d, n=n: {"steps": [*d["steps"], n]} for n in (2, 3)])
    assert later.read(tmp_path / "thing") == {"steps": [2, 3]}


@pytest.mark.parametrize(
    "damage",
    [
        {"version": 7},
        {"battle_speed": 5},
        {"shake": 1},
        {"theme": ["dark"]},
        {"keys": {"left": "x"}},
        {"keys": {"left": {}}},
        {"keys": 3},
    ],
)
def test_damaged_settings_fall_back_with_a_note_and_the_file_is_kept(home, damage):
    save_settings(Settings(difficulty="hard"))
    text = json.dumps({**json.loads((home / "settings.json").read_text()), **damage})
    (home / "settings.json").write_text(text)
    loaded, note = load_settings()
    save_settings(loaded)
    assert loaded == Settings()
    assert "settings.json.kept1" in note
    assert (home / "settings.json.kept1").read_text() == text


def test_a_damaged_profile_is_kept_too(tmp_path):
    (tmp_path / "profile.json").write_text("{")
    assert "profile.json.kept1" in profile.Profile(tmp_path).note
    assert (tmp_path / "profile.json.kept1").read_text() == "{"


def test_a_key_that_is_taken_is_swapped():
    keys = Settings().rebound("attack", "x").keys
    assert (keys["attack"], keys["skill"]) == ("x", "space")


def test_text_of_an_unknown_kind_is_kept_and_bad_json_is_located(tmp_path):
    sample, path = Path(__file__).with_name("samples") / "save_1.json", tmp_path / "save.json"
    path.write_bytes(sample.read_bytes().replace(b'"kind": "story"', b'"kind": "Story "'))
    assert path.read_bytes() != sample.read_bytes()
    assert save_file.read_save(path).page == save_file.read_save(sample).page
    path.write_text('{"format": "rebellion save",\n}')
    with pytest.raises(storage.StorageError, match=r"at line [12], column"):
        save_file.read_save(path)
