"""Fixtures and hooks for every test."""

import gc
import os
import tempfile

import pytest

# Workers hold the campaign and thousands of tests, and the usual frequent collections would walk them all.
gc.set_threshold(100_000, 20, 20)


def pytest_configure(config):
    """Keeps the real cache from what runs outside `home`: imports, wider fixtures and tests that unset it."""
    folder, patch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True), pytest.MonkeyPatch()
    patch.setenv("REBELLION_HOME", os.path.join(folder.name, "home"))
    patch.setenv("XDG_CACHE_HOME", os.path.join(folder.name, "cache"))
    config.add_cleanup(folder.cleanup)
    config.add_cleanup(patch.undo)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from real saves, and silent."""
    folder = tmp_path / "home"
    monkeypatch.setenv("REBELLION_HOME", str(folder))
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    return folder


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("REBELLION_NO_SKIPS"):
        report.outcome = "failed"
    return report
