import errno
import os
import subprocess

import click
import pytest
from click.testing import CliRunner

from rebellion.cli import main
from tests.support.sessions import COMMAND

STORY = """
heroes: {ann: {start: end}}
places: {inn: {name: 宿屋}}
scenes:
  end: {place: inn, ending: 終}
  lost: {ending: 迷子}
"""


@pytest.fixture(autouse=True)
def story(tmp_path, monkeypatch):
    (tmp_path / "story.yaml").write_text(STORY, encoding="utf-8")
    monkeypatch.chdir(tmp_path)


def in_windows_1252(line):
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    return subprocess.run([*COMMAND, *line.split()], capture_output=True, env=environment, timeout=120)


def test_a_report_survives_an_encoding_that_lacks_its_letters():
    run = in_windows_1252("check story.yaml")
    assert b"unreachable-scene" in run.stdout and b"Traceback" not in run.stderr


def test_a_printed_graph_is_always_utf_8():
    assert "宿屋" in in_windows_1252("map story.yaml --format dot").stdout.decode()


def no_room(*_, **__):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_output_to_a_full_disk_is_explained(monkeypatch):
    monkeypatch.setattr(click, "echo", no_room)
    run = CliRunner().invoke(main, ["schema"])
    assert run.exit_code == 1 and "cannot be written: No space left" in run.stderr


def test_a_new_story_that_does_not_fit_can_be_tried_again(monkeypatch, tmp_path):
    with monkeypatch.context() as patch:
        make = os.makedirs
        patch.setattr(
            "pathlib.Path.mkdir", lambda path, **_: no_room() if path.name == "saves" else make(path, exist_ok=True)
        )
        assert "no space left" in CliRunner().invoke(main, ["new", "mine"]).stderr
    assert CliRunner().invoke(main, ["new", "mine"]).exit_code == 0
    assert (tmp_path / "mine" / "saves" / "README.md").is_file()


def test_a_sheet_is_not_written_through_a_link(tmp_path):
    (tmp_path / "sheet.png").symlink_to("story.yaml")
    assert "is a link" in CliRunner().invoke(main, ["sprites", "wolf"]).stderr
    assert (tmp_path / "story.yaml").read_text(encoding="utf-8") == STORY
