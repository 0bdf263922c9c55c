import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from real saves, and silent."""
    folder = tmp_path / "home"
    monkeypatch.setenv("REBELLION_HOME", str(folder))
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    return folder
