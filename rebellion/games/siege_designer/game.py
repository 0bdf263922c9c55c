"""The designer on the common interface of games. Each step is one edit."""

import re
import zlib
from collections.abc import Callable, Mapping

from rebellion.games.input_state import InputState
from rebellion.games.interface import Game
from rebellion.games.siege_designer.board import NUMBERS, Board, Edit, Finished
from rebellion.games.siege_designer.tools import SCHEME
from rebellion.games.siege_designer.view import DesignerView
from rebellion.rules.game_options import GameOptions
from rebellion.rules.siege.draft import DesignSetup


class Designer(Game[DesignSetup, Board, Edit]):
    setup_type = DesignSetup
    controls = SCHEME
    bots = ()
    most_steps = 200_000
    closing_seconds = 0

    def start(self, setup: DesignSetup) -> Board:
        return Board(setup.draft)

    def begins_at_once(self, setup: DesignSetup) -> bool:
        return setup.returning

    def step(self, state: Board, inputs: Mapping[int, Edit]) -> None:
        state.make(inputs[0])

    def result(self, state: Board) -> Finished | None:
        return state.result

    def bot(self, name: str, setup: DesignSetup, player: int) -> Callable[[Board], Edit]:
        raise ValueError("No bot designs maps.")

    def view(self, state: Board, options: GameOptions, input_state: InputState) -> DesignerView:
        return DesignerView(state, options, input_state)

    def checksum(self, state: Board) -> int:
        return zlib.crc32(repr([(piece.x, piece.y) for piece in state.pieces]).encode())

    def encode(self, given: Edit) -> str:
        return " ".join([given.verb, *map(str, given.numbers)])

    def decode(self, code: int | str) -> Edit:
        verb, *numbers = str(code).split(" ")
        if NUMBERS.get(verb) != len(numbers) or not all(re.fullmatch("[0-9]{1,3}", each) for each in numbers):
            raise ValueError(f"{code!r:.40} is not an edit")
        return Edit(verb, tuple(map(int, numbers)))


GAME = Designer()
