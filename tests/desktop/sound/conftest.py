import subprocess

import pytest


@pytest.fixture
def music(tmp_path):
    folder = tmp_path / "story" / "music"
    folder.mkdir(parents=True)
    return folder


@pytest.fixture
def children(monkeypatch):
    """Every process that the test starts."""
    started = []

    class Noted(subprocess.Popen):
        def __init__(self, *args, **options):
            super().__init__(*args, **options)
            started.append(self)

    monkeypatch.setattr(subprocess, "Popen", Noted)
    yield started
    for child in started:
        child.kill()
        child.wait()
