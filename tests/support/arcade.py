"""An arcade over a small story, with a bot standing in for the player."""

from datetime import date
from functools import cache
from pathlib import Path

from rebellion.arcade.arcade import Arcade
from rebellion.arcade.menus import ArcadeMenus
from rebellion.loader import load_story
from rebellion.lobby.host import LobbyHost
from rebellion.lobby.launcher import recorded_by_bot
from rebellion.session.saves.storage import MemoryStorage
from rebellion.session.settings import Settings

PIT = Path(__file__).parents[1] / "arcade" / "pit.yaml"
story_at = cache(load_story)


class StandIn:
    has_screen = True

    def __init__(self, bot="expert"):
        self.bot, self.shown = bot, []

    def start(self, showing, ended):
        self.shown.append(showing)
        watched = isinstance(showing.pilot, list)
        ended(None if watched else recorded_by_bot(showing.setup, showing.pilot or self.bot), "")


def arcade_of(path=PIT, met=(), storage=None, games=None, day=date(2027, 3, 1), seed=1, **settings):
    host = LobbyHost(
        storage=storage or MemoryStorage(),
        games=games or StandIn(),
        settings=lambda: Settings(**settings),
        today=lambda: day,
    )
    return ArcadeMenus(Arcade(story_at(path), met, host, seed))


def take(menus, *labels):
    for label in labels:
        menus.do(next(choice.do for choice in menus.page.choices if label in choice.label))
    return menus.page


def labels(menus):
    return [choice.label for choice in menus.page.choices]
