"""Starting the real command, with and without a cache."""

import pytest

from rebellion import walkthrough
from rebellion.desktop.caches.built_stories import built_story
from rebellion.paths import CAMPAIGN
from tests.support.sessions import COMMAND

Terminal = pytest.importorskip("tools.harness.terminal", reason="this system has no pseudo-terminals").Terminal


def test_a_key_typed_before_the_menu_is_obeyed_cold_and_warm():
    for _ in range(2):
        with Terminal(COMMAND) as terminal:
            while b"\x1b[?1049h" not in terminal.output:
                assert terminal.read(30)
            terminal.type("1")
            terminal.sees("Who will you be?")


def test_the_cached_campaign_plays_to_its_end_as_the_loaded_one_does():
    walk = min(CAMPAIGN.glob("walkthroughs/*.walk.yaml"))
    cold, warm = (walkthrough.follow(built_story(CAMPAIGN).story, walk) for _ in range(2))
    assert warm == cold and len(warm[2]) > 100
