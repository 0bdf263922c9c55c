"""A sample of every released version of each stored format. These files are never to be edited."""

import json
import shutil
from pathlib import Path

import pytest

from rebellion.desktop import save_folder_lookup
from rebellion.desktop.disk_storage import DiskStorage
from rebellion.rules.party.hiring import Ranks
from rebellion.session import settings
from rebellion.session.progress.history import steps_in
from rebellion.session.saves import profile, save_file
from rebellion.session.settings import Settings, load_settings, save_settings
from rebellion.stored_json import Format, StorageError
from tools.harness.sample_session import new_session

SAMPLES = Path(__file__).with_name("samples")


def read_save(path):
    return save_file.decode_save(path.read_bytes(), path.name)


@pytest.mark.parametrize(
    ("name", "module"),
    [("save", save_file), ("settings", settings), ("profile", profile), ("label", save_folder_lookup)],
)
def test_every_version_has_a_sample(name, module):
    versions = [json.loads(path.read_text())["version"] for path in sorted(SAMPLES.glob(f"{name}_*.json"))]
    assert versions == list(range(1, module.FORMAT.version + 1))


@pytest.mark.parametrize("version", range(1, save_file.FORMAT.version + 1))
def test_a_save_of_each_version_opens_whole(version):
    session = new_session()
    opened = session.open(read_save(SAMPLES / f"save_{version}.json"))
    state = opened.game.state
    assert (opened.trouble, opened.note) == (None, None)
    assert (state.scene, state.stack, state.place, state.met) == ("thrown", ("square",), "square", ("squire",))
    assert [state.numbers[name] for name in ("health", "strength", "warned", "mood", "felled")] == [21, 10, 1, 1, 0]
    assert state.items == {"bread": 1, "knife": 1, "axe": 1, "volley": 1}
    assert (state.worn, state.cards, state.hireling) == ({"weapon": "knife"}, ("volley",), ("hound", Ranks(health=2)))
    assert set(state.taken) == {("square", 0), ("mill", 0)}
    assert opened.game.checkpoints and steps_in(opened.game.history) == 16


@pytest.mark.parametrize("version", range(1, profile.FORMAT.version + 1))
def test_settings_and_a_profile_of_each_version_open_whole(home, version):
    home.mkdir()
    shutil.copy(SAMPLES / "settings_1.json", home / "settings.json")
    shutil.copy(SAMPLES / f"profile_{version}.json", home / "profile.json")
    assert load_settings(DiskStorage(home)) == (
        Settings(difficulty="hard", theme="light", music_volume=20).rebound("attack", "z"),
        None,
    )
    kept = profile.Profile(DiskStorage(home))
    assert kept.record.endings == {"home"}
    assert kept.remember(["The door is still on the latch."])


def test_migrations_run_one_version_a_step():
    later = Format("thing", [lambda d, n=n: {"steps": [*d["steps"], n]} for n in (2, 3)])
    assert later.parse(Format("thing").encode({"steps": []}), "thing") == {"steps": [2, 3]}


def test_a_version_1_label_gives_its_folder_to_its_story(home):
    (home / "story-old").mkdir(parents=True)
    shutil.copy(SAMPLES / "label_1.json", home / "story-old/story.json")
    assert new_session().play.saves.folder.storage.folder == home / "story-old"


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
def test_a_damaged_setting_costs_no_other_and_the_file_is_kept(home, damage):
    save_settings(DiskStorage(home), Settings(difficulty="hard"))
    text = json.dumps({**json.loads((home / "settings.json").read_text()), **damage})
    (home / "settings.json").write_text(text)
    loaded, note = load_settings(DiskStorage(home))
    assert loaded == (Settings() if "version" in damage else Settings(difficulty="hard"))
    assert load_settings(DiskStorage(home)) == (loaded, None)
    assert "settings.json.kept1" in note
    assert (home / "settings.json.kept1").read_text() == text


def test_a_damaged_profile_is_kept_too(tmp_path):
    (tmp_path / "profile.json").write_text("{")
    assert "profile.json.kept1" in profile.Profile(DiskStorage(tmp_path)).note
    assert (tmp_path / "profile.json.kept1").read_text() == "{"


def test_a_new_control_takes_a_key_that_older_settings_left_free(home):
    stored = json.loads((SAMPLES / "settings_1.json").read_text())
    stored["keys"] |= {"skill": "v", "order": "b"}
    home.mkdir()
    (home / "settings.json").write_text(json.dumps(stored))
    loaded, note = load_settings(DiskStorage(home))
    assert (note, loaded.keys) == (None, stored["keys"] | {"swap": "n"})


def test_a_key_that_is_taken_is_swapped():
    keys = Settings().rebound("attack", "x").keys
    assert (keys["attack"], keys["skill"]) == ("x", "space")


def test_text_of_an_unknown_kind_is_kept_and_bad_json_is_located(tmp_path):
    sample, path = Path(__file__).with_name("samples") / "save_1.json", tmp_path / "save.json"
    path.write_bytes(sample.read_bytes().replace(b'"kind": "story"', b'"kind": "Story "'))
    assert path.read_bytes() != sample.read_bytes()
    assert read_save(path).entries == read_save(sample).entries
    path.write_text('{"format": "rebellion save",\n}')
    with pytest.raises(StorageError, match=r"at line [12], column"):
        read_save(path)
