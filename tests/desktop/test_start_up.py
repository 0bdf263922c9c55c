"""Starting the real command, with and without a cache."""

import pytest
from textual.color import Color

from rebellion import walkthrough
from rebellion.desktop.caches.built_stories import built_story
from rebellion.frontends.tui.app import RebellionApp
from rebellion.frontends.tui.themes import themes_for
from rebellion.paths import CAMPAIGN
from tests.support.sessions import COMMAND
from tools.harness.sample_session import new_session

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


@pytest.mark.parametrize("theme", ["dark", "light"])
async def test_the_first_screen_has_the_players_theme(theme):
    session = new_session()
    app = RebellionApp(session.about, session.play.story.folder, lambda: session, theme=theme)
    async with app.run_test():
        assert app.screen.background_colors[1] == Color.parse(
            themes_for(session.about.colours, "country")[theme].theme.background
        )
