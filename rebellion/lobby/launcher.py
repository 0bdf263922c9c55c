"""What a lobby asks of whatever runs its games, and a launcher that needs no screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from rebellion.games.pilots import Pilot, bots_for
from rebellion.games.recording import Recording
from rebellion.games.registry import game_of
from rebellion.rules.game_options import GameOptions
from rebellion.rules.game_setup import GameResult, GameSetup

Ended = Callable[[Recording | None, str], None]
"""Takes the recording of as much as was played, if there is one, and a note for the player."""
SoFar = Callable[[str], None]


@dataclass(frozen=True, slots=True)
class Showing:
    setup: GameSetup
    options: GameOptions
    pilot: Pilot = None
    """A bot plays unseen, and recorded inputs are watched."""
    so_far: SoFar | None = None
    """To be given the encoded recording as it grows, in case the program ends before the game does."""
    rivals: Sequence[Pilot] = ()
    """The pilots of the other players. People take any places that are left."""


class Launcher(Protocol):
    has_screen: bool

    def start(self, showing: Showing, ended: Ended) -> None:
        """Run it, and call `ended`, at once or later. `ended` may start another."""


class UnseenLauncher:
    has_screen = False

    def start(self, showing: Showing, ended: Ended) -> None:
        assert isinstance(showing.pilot, str), "only a bot can play unseen"
        ended(recorded_by_bot(showing.setup, showing.pilot, showing.rivals), "")


def recorded_by_bot(setup: GameSetup, name: str, rivals: Sequence[Pilot] = ()) -> Recording:
    return played_by_bot(setup, name, rivals)[0]


def played_by_bot(setup: GameSetup, name: str, rivals: Sequence[Pilot] = ()) -> tuple[Recording, GameResult]:
    """That bot also takes each place that has no bot of its own."""
    game, recording = game_of(setup), Recording(setup)
    bots = bots_for(game, setup, name, rivals)
    state = game.start(setup)
    while not (result := game.result(state)):
        inputs = {player: bots[player](state) for player in game.to_move(state)}
        game.step(state, inputs)
        recording.add(inputs, state)
    return recording, result
