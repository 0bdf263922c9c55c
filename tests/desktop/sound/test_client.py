import subprocess
import sys
import threading

import pytest

from rebellion.desktop.sound.client import Sound
from tests.support.sound import wait_for

SOUND_PROCESS = [sys.executable, "-P", "-m", "rebellion.desktop.sound"]

# The sound process inherits this game's stdout and holds a copy, so that pipe ends only when both have gone.
GAME = """
import subprocess, sys, time
from rebellion.desktop.sound.client import Sound
popen = subprocess.Popen
def hold_stdout(command, **options):
    start = "import os, runpy; os.dup(1); runpy.run_module('rebellion.desktop.sound', run_name='__main__')"
    assert command[-2:] == ["-m", "rebellion.desktop.sound"]
    return popen([*command[:-2], "-c", start], **{**options, "stdout": 1})
subprocess.Popen = hold_stdout
Sound(None).music("title")
sys.stdin.read()
"""


def test_no_process_runs_with_both_volumes_at_zero(children):
    threads = set(threading.enumerate())
    sound = Sound(None, 0, 0)
    sound.prepare()
    sound.music("title")
    sound.effect("coin")
    sound.volumes(0, 0)
    assert set(threading.enumerate()) <= threads
    assert children == []


def test_the_process_follows_the_volumes_and_ends_on_close(children):
    sound = Sound(None)
    sound.music("title")
    wait_for(lambda: children)
    sound.volumes(0, 0)
    wait_for(lambda: children[0].returncode is not None)
    sound.volumes(50, 0)
    wait_for(lambda: len(children) == 2)
    sound.close()
    wait_for(lambda: children[1].returncode is not None)
    sound.music("boss")
    sound.prepare()
    assert len(children) == 2


@pytest.mark.parametrize("killed", [True, False])
def test_the_process_ends_with_its_parent(children, home, killed):
    game = subprocess.Popen([sys.executable, "-c", GAME], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    wait_for(lambda: list(home.glob("cache/music/*.pcm")))
    if killed:
        game.kill()
    assert game.communicate(timeout=30)[0] == b""


def test_without_a_device_the_process_leaves_and_prints_nothing(monkeypatch, children):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    child = subprocess.Popen(SOUND_PROCESS, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    assert child.wait(30) == 0
    assert child.communicate() == (b"", b"")


def test_without_a_device_the_game_goes_on_and_tries_once(monkeypatch, children, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    sound = Sound(None)
    sound.music("title")
    wait_for(lambda: children and children[0].poll() is not None)
    for number in range(5000):
        sound.effect("hit")
        sound.music(f"tune{number}")
    sound.close()
    assert len(children) == 1
    assert capfd.readouterr() == ("", "")


def test_the_game_imports_nothing_heavy_for_sound():
    code = "import sys, rebellion.desktop.sound.client, rebellion.music.tunes; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pygame", "numpy", "mido"} & set(modules)
