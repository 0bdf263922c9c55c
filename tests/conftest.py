"""Fixtures and hooks for every test."""

import os

import pytest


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
