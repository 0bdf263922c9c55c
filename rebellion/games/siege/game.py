"""The siege on the common interface of games."""

import re
import zlib
from collections.abc import Callable, Mapping, Sequence

from rebellion.games.input_state import InputState
from rebellion.games.interface import Game
from rebellion.games.siege.bots.commanders import TEMPERS, Commander
from rebellion.games.siege.simulation.pieces import RED, STEPS_A_SECOND, Orders, Send
from rebellion.games.siege.simulation.war import War
from rebellion.games.siege.view.control_scheme import SCHEME
from rebellion.games.siege.view.siege_view import SiegeView
from rebellion.rules.game_options import GameOptions
from rebellion.rules.match import MatchResult
from rebellion.rules.siege import score
from rebellion.rules.siege.siege_map import MOST_TOWNS, SiegeSetup

_SEND = re.compile(r"([0-9]{1,2})>([0-9]{1,2}):([0-9]{1,3})")


class SiegeGame(Game[SiegeSetup, War, Orders]):
    setup_type = SiegeSetup
    controls = SCHEME
    bots = tuple(TEMPERS)
    steps_a_second = STEPS_A_SECOND
    most_steps = score.most(MOST_TOWNS) * STEPS_A_SECOND

    def players(self, setup: SiegeSetup) -> int:
        return 1 + setup.duel

    def to_move(self, state: War) -> Sequence[int]:
        return (0,) if state.enemy else (0, 1)

    def start(self, setup: SiegeSetup) -> War:
        return War(setup, None if setup.duel else self.bot(setup.difficulty, setup, RED))

    def step(self, state: War, inputs: Mapping[int, Orders]) -> None:
        state.step((inputs[0], state.enemy(state) if state.enemy else inputs[1]))

    def result(self, state: War) -> MatchResult | None:
        return state.result

    def bot(self, name: str, setup: SiegeSetup, player: int) -> Callable[[War], Orders]:
        return Commander(name, player, setup.seed).orders

    def view(self, state: War, options: GameOptions, input_state: InputState) -> SiegeView:
        return SiegeView(state, options, input_state)

    def checksum(self, state: War) -> int:
        towns = [(town.side, town.troops) for town in state.towns]
        columns = [(column.side, column.head, column.ranks) for column in state.columns]
        return zlib.crc32(repr((state.scores, towns, columns)).encode())

    def encode(self, given: Orders) -> str:
        """`0>3:12` sends twelve from the first town to the fourth."""
        return " ".join(f"{source}>{target}:{troops}" for source, target, troops in given)

    def decode(self, code: int | str) -> Orders:
        found = [_SEND.fullmatch(part) for part in str(code).split()]
        if not all(found):
            raise ValueError(f"{code!r:.40} is not an order")
        return tuple(Send(*map(int, each.groups())) for each in found if each)

    def moment(self, step: int) -> str:
        return f"second {step // STEPS_A_SECOND}"


GAME = SiegeGame()
