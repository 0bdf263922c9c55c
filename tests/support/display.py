"""The `display` fixture: an X server for one test."""

import shutil

import pytest

from tools.harness.display import Display


@pytest.fixture
def display(monkeypatch):
    """Battle windows started by the test open on this display."""
    for program in ("Xvfb", "xdotool", "setxkbmap"):
        if not shutil.which(program):
            pytest.skip(f"{program} is not installed, and a real window cannot be driven without it")
    server = Display()
    monkeypatch.setenv("DISPLAY", server.name)
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    yield server
    server.close()
