"""The cache of built stories is never stale, never a stranger's, and never in the way."""

import dataclasses
import os
import pickle
import shutil
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

import pytest

from rebellion import loader, paths
from rebellion.desktop.caches import fingerprints, folder
from rebellion.desktop.caches.built_stories import built_story
from rebellion.desktop.caches.generated_code import GeneratedCode
from rebellion.session.views.records.endings import by_hero

STORY = "story: {title: One}\nheroes: {a: {start: s}}\nscenes: {s: {ending: End}}\n"


@pytest.fixture
def story(tmp_path):
    (tmp_path / "tale").mkdir()
    (tmp_path / "tale" / "story.yaml").write_text(STORY)
    return tmp_path / "tale"


@pytest.fixture
def loads(monkeypatch):
    """Each path that the loader is asked for."""
    asked, load = [], loader.load_story
    monkeypatch.setattr(loader, "load_story", lambda path: asked.append(path) or load(path))
    return asked


def cached(home):
    return list((home / "cache").rglob("*.bin"))


def test_the_cached_campaign_is_the_one_that_the_loader_builds(loads):
    cold, warm = built_story(paths.CAMPAIGN), built_story(paths.CAMPAIGN)
    assert len(loads) == 1 and cold[1:] == warm[1:]
    assert by_hero(warm.story, []) == by_hero(cold.story, [])
    for field in dataclasses.fields(cold.story):
        theirs, ours = (getattr(each.story, field.name) for each in (cold, warm))
        # Choices are equal only to themselves.
        assert repr(dict(ours) if isinstance(ours, Mapping) else ours) == repr(theirs), field.name


def test_an_edit_that_keeps_the_size_and_time_is_seen(story):
    built_story(story)
    before = (file := story / "story.yaml").stat()
    file.write_text(STORY.replace("One", "Two"))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert built_story(story).story.about.title == "Two"


@pytest.mark.parametrize(
    ("name", "reloads"),
    [
        ("b/b.YML", True),
        ("saves/b.yaml", True),
        ("sprites/a", True),
        ("music/a.ogg", True),
        ("saves/a.json", False),
    ],
)
def test_a_file_that_comes_or_goes_is_seen_unless_it_is_a_save(story, loads, name, reloads):
    built_story(story)
    (story / name).parent.mkdir()
    (story / name).write_text("vars: {x: false}")
    built_story(story)
    (story / name).unlink()
    assert not built_story(story).story.vars
    assert len(loads) == (3 if reloads else 1)


def test_a_story_keeps_the_path_that_it_was_opened_by(story, monkeypatch):
    built_story(story)
    monkeypatch.chdir(story.parent)
    for path in (story.relative_to(story.parent), story / "story.yaml", shutil.copytree(story, story.with_name("b"))):
        assert built_story(path).story.path == path


def test_a_change_to_the_program_is_seen(story, loads, tmp_path, monkeypatch):
    (tmp_path / "code").mkdir()
    monkeypatch.setattr(paths, "PACKAGE", tmp_path / "code")
    monkeypatch.setattr(fingerprints, "of_program", fingerprints.of_program.__wrapped__)
    for code in ("a", "bb"):
        (tmp_path / "code" / "model.py").write_text(code)
        built_story(story)
        built_story(story)
    assert len(loads) == 2


def test_a_file_saved_during_the_reading_is_not_missed(story, monkeypatch):
    def load_then_edit(path, load=loader.load_story):
        loaded = load(path)
        (story / "story.yaml").write_text(STORY.replace("One", "Three"))
        return loaded

    monkeypatch.setattr(loader, "load_story", load_then_edit)
    assert [built_story(story).story.about.title for _ in range(2)] == ["One", "Three"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:-9],
        lambda data: data.replace(b"One", b"Two"),
        lambda data: data[:32] + pickle.dumps("a stranger's"),
    ],
)
def test_a_spoilt_file_is_replaced(story, home, loads, spoil):
    built_story(story)
    [file] = cached(home)
    file.write_bytes(spoil(file.read_bytes()))
    assert [built_story(story).story.about.title for _ in range(2)] == ["One", "One"]
    assert len(loads) == 2


@pytest.mark.parametrize("name", ["", "story.yaml"])
def test_a_cache_in_the_storys_folder_is_not_used(story, loads, monkeypatch, name):
    monkeypatch.setenv("REBELLION_HOME", str(story / ".home"))
    built_story(story / name)
    built_story(story / name)
    assert len(loads) == 2 and not cached(story / ".home")


def test_a_cache_that_cannot_be_written_is_done_without(story, home):
    home.mkdir()
    (home / "cache").write_text("in the way")
    assert built_story(story).story.about.title == "One"


def test_games_can_start_together(story, home):
    with ThreadPoolExecutor(4) as pool:
        assert {each.story.about.title for each in pool.map(built_story, [story] * 12)} == {"One"}
    assert len(list((home / "cache" / "start-up").iterdir())) == 1


def test_the_cache_is_bounded(story, home, monkeypatch):
    monkeypatch.setattr(folder, "MAX_FILES", 3)
    for number in range(5):
        built_story(shutil.copytree(story, story.with_name(str(number))))
    assert len(cached(home)) == 3
    monkeypatch.setattr(folder, "MAX_BYTES", cached(home)[0].stat().st_size * 3 // 2)
    built_story(story)
    assert len(cached(home)) == 1


def test_cached_bytecode_serves_classes_that_differ_only_in_their_defaults(story, home):
    written = []
    for default in (1, 2):
        code = GeneratedCode(story)
        code.install()
        try:
            assert dataclasses.make_dataclass("Point", [("x", int, default)], frozen=True)().x == default
        finally:
            code.finish()
        written += [file.stat().st_ino for file in cached(home)]
    assert len(written) == 2 and written[0] == written[1]
    assert "exec" not in vars(dataclasses)
    assert dataclasses.make_dataclass("Point", [("x", int)]).__doc__ == "Point(x: int)"
