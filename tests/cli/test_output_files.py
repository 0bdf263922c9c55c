"""No command replaces a file that it did not write itself."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from rebellion.cli import main
from rebellion.cli.commands import battle
from rebellion.cli.output_files.writing import Output, OutputError
from rebellion.games.recording import Recording
from rebellion.loader import load_story
from tests.support.sessions import COMMAND

RELEASED = Path(__file__).with_name("release_1")
PLAY = "play --plain --story s --hero ann --record"
BATTLE = "battle lane --story s --terminal --bot expert --record"
WRITERS = {
    "play.walk.yaml": f"{PLAY} play.walk.yaml",
    "fight.rec": f"{BATTLE} fight.rec",
    "solve.walk.yaml": "solve end --story s --out solve.walk.yaml",
    "soft-lock-1-ann.walk.yaml": "check s --walkthroughs .",
    "map.html": "map s --no-check",
    "map.dot": "map s --out map.dot",
    "map.mmd": "map s --out map.mmd",
    "sheet.png": "sprites rat",
    "grey.png": "sprites rat --grey --out grey.png",
}
each_output = pytest.mark.parametrize("name", WRITERS)


@pytest.fixture(autouse=True)
def story(tmp_path, monkeypatch):
    (tmp_path / "s" / "sprites").mkdir(parents=True)
    shutil.copy(RELEASED / "story.yaml", tmp_path / "s")
    monkeypatch.chdir(tmp_path)


def run(line):
    if line.startswith("play"):
        done = subprocess.run([*COMMAND, *line.split()], input="1\n", capture_output=True, text=True, timeout=120)
        return done.returncode, done.stdout + done.stderr
    done = CliRunner().invoke(main, line.split(), catch_exceptions=False)
    return done.exit_code, done.output


def works(line):
    return run(line)[0] == (1 if line.startswith("check") else 0)


def refuses(line, name):
    before = Path(name).read_bytes()
    code, said = run(line)
    return code == 2 and "--force" in said and "A gate." not in said and Path(name).read_bytes() == before


@each_output
def test_another_file_is_replaced_only_by_force_and_the_output_then_freely(name):
    Path(name).write_text("mine")
    assert refuses(WRITERS[name], name)
    assert works(f"{WRITERS[name]} --force") and Path(name).read_bytes() != b"mine"
    assert works(WRITERS[name])


@each_output
def test_an_output_of_the_first_release_is_replaced(name):
    shutil.copy(RELEASED / name, name)
    assert works(WRITERS[name])


@each_output
@pytest.mark.parametrize("released", [False, True])
def test_an_edited_output_is_kept(name, released):
    assert shutil.copy(RELEASED / name, name) if released else works(WRITERS[name])
    if name.endswith(".png"):
        with Image.open(name) as sheet:
            sheet.putpixel((2, 2) if released else (12, 12), 99)
            sheet.save(name)
    else:
        Path(name).write_bytes(Path(name).read_bytes() + b"  - expect: {scene: hall}\n")
    assert refuses(WRITERS[name], name)


@pytest.mark.parametrize("edit", [("seed: 0", "seed: 5"), ("# Written.*\n", "")])
def test_a_small_edit_counts_but_line_ends_do_not(edit):
    path = Path("solve.walk.yaml")
    assert works(WRITERS[path.name])
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert works(WRITERS[path.name])
    path.write_text(re.sub(*edit, path.read_text()))
    assert refuses(WRITERS[path.name], path)


def test_one_command_keeps_anothers_output():
    assert works(WRITERS["play.walk.yaml"]) and works(WRITERS["solve.walk.yaml"])
    assert refuses("solve end --story s --out play.walk.yaml", "play.walk.yaml")
    assert refuses(f"{PLAY} solve.walk.yaml", "solve.walk.yaml")


def test_an_input_is_kept_unless_it_is_a_recording_that_is_being_extended():
    Path("hand.walk.yaml").write_text("walkthrough: 1\nhero: ann\nsteps:\n  - choose: Go in\n")
    assert refuses("play --plain --story s --from hand.walk.yaml --record hand.walk.yaml", "hand.walk.yaml")
    assert works(f"{PLAY} x.walk.yaml") and works("play --plain --story s --from x.walk.yaml --record x.walk.yaml")
    assert "ends in `end`" in run("replay x.walk.yaml --story s")[1]
    assert works(f"{BATTLE} x.rec")
    assert refuses("battle --story s --terminal --replay x.rec --record ./x.rec", "x.rec")


@pytest.mark.parametrize(
    "line",
    [
        f"{PLAY} s/mine.yaml",
        f"{PLAY} s/deep/er/mine.YML --force",
        f"{BATTLE} s/mine.yaml",
        "map s --out s/mine.yaml.txt",
        "sprites rat --story s --out s/sprites/mine.png",
        "sprites rat --out s/sprites/mine.sprite",
    ],
)
def test_an_output_never_becomes_part_of_a_story(line):
    code, said = run(line)
    assert code == 2 and "would be read as" in said
    assert not list(Path("s").rglob("mine*"))


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_link_is_judged_by_what_it_leads_to(link):
    link("s/story.yaml", "other")
    assert refuses(f"{BATTLE} other", "s/story.yaml")


def test_only_a_link_that_the_user_named_is_written_through():
    os.symlink("real.dot", "link.dot")
    assert works("map s --out link.dot") and works("map s --out link.dot")
    assert Path("link.dot").is_symlink() and Path("real.dot").read_text().startswith("digraph")
    os.symlink("s/story.yaml", "map.html")
    os.link("s/story.yaml", "hard.dot")
    assert works("map s --no-check --force") and works("map s --out hard.dot --force")
    assert Path("s/story.yaml").read_bytes() == (RELEASED / "story.yaml").read_bytes()


def test_streams_are_written_to_and_never_replaced():
    with open("log", "w") as log:
        print("before", file=log, flush=True)
        subprocess.run([*COMMAND, "map", "s", "--format", "dot", "--out", "/dev/stdout"], stdout=log, check=True)
    assert Path("log").read_text().startswith("before\ndigraph") and "Drew" not in Path("log").read_text()
    os.mkfifo("pipe")
    with open(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        assert works("map s --format dot --out pipe")
        assert pipe.read().startswith(b"digraph") and Path("pipe").is_fifo()


def test_an_empty_file_is_filled_and_keeps_its_permissions():
    Path("map.dot").touch(0o600)
    assert works(WRITERS["map.dot"])
    assert Path("map.dot").stat().st_mode & 0o777 == 0o600 and Path("map.dot").stat().st_size


@pytest.mark.parametrize(
    ("meanwhile", "code"), [(lambda: Path("out/x.rec").write_text("mine"), 2), (lambda: os.rmdir("out"), 1)]
)
def test_a_recording_whose_place_is_lost_during_the_game_is_kept_elsewhere(monkeypatch, home, meanwhile, code):
    fight = battle._fight
    monkeypatch.setattr(battle, "_fight", lambda *arguments: (meanwhile(), fight(*arguments))[1])
    os.mkdir("out")
    ended, said = run(f"{BATTLE} out/x.rec")
    [kept] = home.glob("*.rec")
    assert ended == code and "Won, with" in said and str(kept) in said
    assert Recording.load(kept).verify().result.verdict == "win"
    assert [file.read_text() for file in Path().glob("out/*")] in ([], ["mine"])


def test_a_full_disk_leaves_the_old_output_and_prints_the_recording(monkeypatch, capsys):
    def no_room(_):
        raise OSError(28, "No space left on device")

    Path("x").write_text("old")
    monkeypatch.setattr(os, "fsync", no_room)
    with pytest.raises(OutputError, match="printed above"):
        Output(Path("x"), lambda _: True, force=False).write_or_rescue(b"every step", ".rec")
    assert Path("x").read_text() == "old" and "every step" in capsys.readouterr().err


def test_new_stories_in_folders_of_one_name_differ_in_id():
    name = "a_long_name_" * 8
    assert works(f"new a/{name}") and works(f"new b/{name}")
    assert load_story(Path("a", name)).about.id != load_story(Path("b", name)).about.id


def test_new_may_be_run_again_until_the_story_is_edited():
    assert works("new mine")
    story = Path("mine/story.yaml")
    first = story.read_text()
    assert works("new mine") and story.read_text() == first
    story.write_text(first + "# Mine.\n")
    assert refuses("new mine", story)
    assert works("new mine --force") and "# Mine." not in story.read_text()
