"""Small sieges, and the siege's pages with a bot or a script standing in for the player."""

from pathlib import Path

from rebellion.desktop.yaml_reader import read_yaml
from rebellion.games.recording import Recording
from rebellion.games.runner import Runner
from rebellion.games.siege.simulation.war import War
from rebellion.games.siege.view.pointing import on_screen
from rebellion.lobby.host import LobbyHost
from rebellion.lobby.launcher import recorded_by_bot
from rebellion.lobby.siege.pages import SiegeMenus
from rebellion.rules.siege.draft import DesignSetup
from rebellion.rules.siege.siege_map import SiegeMap, SiegeSetup
from rebellion.rules.siege.towns import Town
from rebellion.session.saves.storage import MemoryStorage
from tests.support.arcade import PIT, story_at

SAMPLES = Path(__file__).parents[1] / "games" / "siege" / "samples"


def chart(blue=(), grey=(), red=(), **more):
    """Blue in the west, grey in the middle and red in the north-east, each with any changes."""
    towns = {
        "blue": Town(**{"x": 0, "y": 50, "side": "blue", "troops": 40, **dict(blue)}),
        "grey": Town(**{"x": 50, "y": 50, **dict(grey)}),
        "red": Town(**{"x": 100, "y": 0, "side": "red", "troops": 40, **dict(red)}),
    }
    return SiegeMap(id="test", towns=towns, **more)


def calm(*changes, difficulty="normal", **more):
    """With no weather, and nobody in command of red."""
    war = War(SiegeSetup(map=chart(*changes, **more), difficulty=difficulty))
    war.weather.step = lambda *_: None
    return war


def march(war, blue=(), red=()):
    """Gives the orders, and waits for every column. Tells how many steps that took."""
    start = war.now
    war.step((blue, red))
    while war.columns and not war.result:
        war.step(((), ()))
    return war.now - start


def wait(war, seconds):
    for _ in range(20 * seconds):
        if not war.result:
            war.step(((), ()))


def point(runner, spot):
    runner.input_state.pointer = on_screen(spot)
    runner.advance(0.05)


def click(runner, spot):
    point(runner, spot)
    runner.tap("point")
    runner.advance(0.05)


class Player:
    """A bot fights each siege. Each visit to the designer takes the next list of controls."""

    has_screen = True

    def __init__(self, *designs, crashes=False):
        self.designs, self.shown, self.crashes = list(designs), [], crashes

    def start(self, showing, ended):
        self.shown.append(showing)
        if not isinstance(showing.setup, DesignSetup):
            ended(None if showing.pilot else recorded_by_bot(showing.setup, "hard"), "")
            return
        runner = Runner(showing.setup, showing.options)
        runner.recording = Recording(showing.setup)
        runner.tap("go")
        for control in self.designs.pop(0).split():
            runner.tap(control)
            runner.advance(0.05)
        showing.so_far(runner.recording.encode().decode())
        if not self.crashes:
            ended(runner.recording, "")


def war_table(storage=None, games=None, in_browser=False, **more):
    reader = None if in_browser else read_yaml
    host = LobbyHost(storage=storage or MemoryStorage(), games=games or Player(), read_yaml=reader, **more)
    return SiegeMenus(story_at(PIT), host, seed=1)
