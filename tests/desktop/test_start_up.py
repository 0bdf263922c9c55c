"""Starting the real command, with and without a cache."""

import sys

import pytest
from textual.color import Color

from rebellion import walkthrough
from rebellion.desktop.caches.built_stories import built_story
from rebellion.frontends.tui.app import RebellionApp
from rebellion.frontends.tui.screens.title import TitleScreen
from rebellion.frontends.tui.themes import themes_for
from rebellion.paths import CAMPAIGN
from tests.support.sessions import COMMAND
from tests.support.tui import playing
from tools.harness.sample_session import new_session

Terminal = pytest.importorskip("tools.harness.terminal", reason="this system has no pseudo-terminals").Terminal

LISTING_MODULES = """
import os, pathlib, sys
from rebellion.cli import main
from rebellion.desktop.start_up import StartUp

def finish(self, finish=StartUp.finish):
    finish(self)
    pathlib.Path(os.environ["LISTING"]).write_text(" ".join(sys.modules))
StartUp.finish = finish
main()
"""
LIBRARIES_FOR_LATER = ("yaml", "cattrs", "pygame", "numpy", "PIL", "unicode_rbnf", "watchfiles", "pygls")
OURS_FOR_LATER = (
    *("loader", "check", "walkthrough", "games", "arcade", "editing", "publishing", "writer", "story.answers"),
    *(f"{layer}.{game}" for layer in ("rules", "lobby") for game in ("cards", "siege", "tourney")),
    *(f"frontends.tui.{part}" for part in ("games", "lobby", "screens.story", "screens.overlays", "screens.trade")),
)
MOST_OF_OURS = 190


def test_the_menu_waits_only_for_the_modules_that_it_needs(tmp_path):
    """Each adds about a thousandth to the start. Import what the title can do without where it is used."""
    built_story(CAMPAIGN)
    with Terminal([sys.executable, "-P", "-c", LISTING_MODULES], env={"LISTING": str(tmp_path / "list")}) as terminal:
        terminal.sees("New game")
    modules = set((tmp_path / "list").read_text().split())
    assert not modules & {*LIBRARIES_FOR_LATER, *(f"rebellion.{name}" for name in OURS_FOR_LATER)}
    assert 100 < sum(name.startswith("rebellion.") for name in modules) <= MOST_OF_OURS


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


async def test_the_campaigns_picture_does_not_jump_as_the_menu_appears(monkeypatch):
    sizes, draw = set(), TitleScreen._draw
    monkeypatch.setattr(TitleScreen, "_draw", lambda self, *size: sizes.add(size) or draw(self, *size))
    async with playing(new_session(CAMPAIGN), (120, 40)) as player:
        await player.sees("New game", "Cards")
    assert len(sizes) == 1


@pytest.mark.parametrize("theme", ["dark", "light"])
async def test_the_first_screen_has_the_players_theme(theme):
    session = new_session()
    app = RebellionApp(session.about, session.play.story.folder, lambda: session, theme=theme)
    async with app.run_test():
        assert app.screen.background_colors[1] == Color.parse(
            themes_for(session.about.colours, "country")[theme].theme.background
        )
