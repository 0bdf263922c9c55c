import os
import shutil
import subprocess
import sys
import zipfile

import numpy as np
import pytest
import soundfile

from rebellion.paths import ROOT, SPRITES
from rebellion.publishing import bytecode, program, runtime
from rebellion.publishing.bundles import unbundle

STORY = """
story: {title: Tiny, picture: cover}
vars: {lamp: {start: 0, min: 0, max: 1, help: PRIVATE_HELP}}
rules: {PRIVATE_RULE: {always: lamp < 2}}
heroes: {ann: {start: a}}
# PRIVATE_COMMENT
scenes:
  a: {text: "{One|Two}.", choices: [{text: On, goto: {text: In place., ending: B}}]}
"""


@pytest.fixture
def story(tmp_path):
    folder = tmp_path / "PRIVATE_FOLDER"
    files = {"PRIVATE_FILE.yaml": STORY, "notes.txt": "PRIVATE_NOTE", "saves/save-a.json": "PRIVATE_SAVE"}
    files |= {"a.walk.yaml": "# PRIVATE_WALK", "music/PRIVATE_TUNE.mid": "PRIVATE_TUNE"}
    picture = next(SPRITES.rglob("hound.sprite")).read_text()
    files |= {"sprites/cover.sprite": picture, "sprites/PRIVATE_SKETCH.sprite": picture}
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def contents(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_nothing_of_the_writers_is_published_but_the_story(publish, story, tmp_path):
    publish(story, tmp_path / "site")
    files = contents(tmp_path / "site")
    inner = [unbundle(data) for name, data in files.items() if name.endswith(".bin")]
    everything = b"".join(name.encode() + data for each in (files, *inner) for name, data in each.items())
    assert b"In place." in everything
    for private in (
        "PRIVATE_FOLDER",
        "PRIVATE_FILE",
        "PRIVATE_HELP",
        "PRIVATE_RULE",
        "PRIVATE_COMMENT",
        "PRIVATE_NOTE",
        "PRIVATE_SAVE",
        "PRIVATE_WALK",
        "PRIVATE_TUNE",
        "PRIVATE_SKETCH",
        str(tmp_path),
        str(ROOT / "rebellion"),
        sys.prefix + "/lib/python3",
    ):
        assert private.encode() not in everything, private


def test_the_notices_cover_the_runtime_and_every_library(market, host):
    notices = next(host.folder.rglob("notices.html")).read_text()
    for part in (runtime.VERSION, "mozilla.org/MPL/2.0", "PYTHON SOFTWARE FOUNDATION LICENSE", "Emscripten"):
        assert part in notices
    assert all(len(text) > 500 and name in notices for name, text in program.licences())


def test_a_story_that_does_not_load_is_not_published(publish, story, tmp_path):
    (story / "PRIVATE_FILE.yaml").write_text(STORY.replace("start: a", "start: nowhere"))
    assert "nowhere" in publish(story, tmp_path / "site", code=1)
    assert not (tmp_path / "site").exists()


def test_a_new_edition_replaces_the_old_and_leaves_other_files(publish, story, tmp_path):
    site = tmp_path / "site"
    publish(story, site)
    for name in ("CNAME", "files/story-0123456789abcdef.bin"):
        (site / name).write_text("mine")
    before = contents(site)
    (story / "PRIVATE_FILE.yaml").write_text(STORY.replace("One", "Uno"))
    publish(story, site)
    after = contents(site)
    assert [name.partition("-")[0] for name in before.keys() ^ after.keys()] == ["files/story"] * 2
    assert after["CNAME"] == after["files/story-0123456789abcdef.bin"] == b"mine"


@pytest.mark.parametrize(
    ("out", "edited"), [("site", "site/index.html"), ("site", "site/files/page-*"), ("a.ZIP", "a.ZIP")]
)
def test_what_has_been_edited_is_replaced_only_by_force(publish, story, tmp_path, out, edited):
    for _ in range(2):
        publish(story, tmp_path / out)
    file = next(tmp_path.glob(edited))
    file.write_bytes(b"mine" + file.read_bytes())
    before = contents(tmp_path)
    assert "--force" in publish(story, tmp_path / out, code=2)
    assert contents(tmp_path) == before
    publish(story, tmp_path / out, "--force")
    assert not file.read_bytes().startswith(b"mine")


def test_a_file_or_a_link_where_a_folder_must_go_is_kept(publish, story, tmp_path):
    (tmp_path / "taken").write_text("mine")
    publish(story, tmp_path / "taken", code=2)
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "files").symlink_to(story)
    before = contents(story)
    publish(story, tmp_path / "site", code=2)
    publish(story, tmp_path / "site", "--force")
    assert (contents(story), (tmp_path / "taken").read_text()) == (before, "mine")


def test_an_installed_copy_from_git_publishes_the_same_site(publish, story, shared_home, tmp_path):
    """pip builds a wheel from the clone, so this is both ways of installing."""
    clone, installed = tmp_path / "clone", tmp_path / "installed"
    for name in ("rebellion", "story", "sprites"):
        shutil.copytree(ROOT / name, clone / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, clone)
    for words in ("init -q", "add -A", "-c user.name=test -c user.email=test@example.org commit -qm all"):
        subprocess.run(["git", *words.split()], cwd=clone, check=True)
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-build-isolation", "--no-compile"]
    subprocess.run([*pip, "--no-index", "--target", installed, f"git+{clone.as_uri()}"], check=True)
    environment = {**os.environ, "PYTHONPATH": str(installed), "REBELLION_HOME": str(shared_home)}
    command = [sys.executable, "-P", "-m", "rebellion", "publish", "--story", story, "--out", "theirs.zip"]
    subprocess.run(command, cwd=tmp_path, env=environment, check=True)
    publish(story, tmp_path / "ours")
    with zipfile.ZipFile(tmp_path / "theirs.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == contents(tmp_path / "ours")


@pytest.mark.parametrize(("rate", "channels"), [(8_000, 1), (96_000, 2)])
def test_a_storys_own_recording_keeps_its_length_and_loses_its_tags(publish, story, tmp_path, rate, channels):
    with soundfile.SoundFile(story / "music" / "hum.wav", "w", rate, channels) as file:
        file.artist = "PRIVATE_NAME"
        file.write(np.sin(np.arange(3 * rate) * 2000 / rate).repeat(channels).reshape(-1, channels))
    (story / "PRIVATE_FILE.yaml").write_text(STORY.replace("picture: cover", "music: hum"))
    publish(story, tmp_path / "site")
    (tune,) = (file for file in (tmp_path / "site").rglob("*.ogg") if soundfile.info(file).duration == 3)
    assert 0.3 < soundfile.read(tune)[0].max() < 0.6
    assert b"PRIVATE_NAME" not in tune.read_bytes()


def test_without_node_the_sources_are_published(runtime_folder, monkeypatch):
    monkeypatch.setenv("PATH", "")
    said, sources = [], {"game.py": b"pass"}
    made = bytecode.program(runtime.runtime(runtime_folder, said.append), sources, said.append)
    assert unbundle(made.own) == sources
    assert "Node.js is not installed" in said[0]
