"""The battle on the common interface of games."""

from collections.abc import Callable, Mapping

from rebellion.games.battle import BOTS, STEPS_A_SECOND, Battle, Controls, recording_support
from rebellion.games.battle.simulation.field import LONGEST_FIGHT
from rebellion.games.battle.view.battle_view import BattleView
from rebellion.games.battle.view.control_scheme import SCHEME
from rebellion.games.input_state import InputState
from rebellion.games.interface import Game
from rebellion.rules.battle.battle_setup import BattleResult, BattleSetup
from rebellion.rules.game_options import GameOptions


class BattleGame(Game[BattleSetup, Battle, Controls]):
    setup_type = BattleSetup
    controls = SCHEME
    bots = BOTS
    steps_a_second = STEPS_A_SECOND
    most_steps = (LONGEST_FIGHT + 10) * STEPS_A_SECOND

    def start(self, setup: BattleSetup) -> Battle:
        return Battle(setup)

    def step(self, state: Battle, inputs: Mapping[int, Controls]) -> None:
        state.step(inputs[0])

    def result(self, state: Battle) -> BattleResult | None:
        return state.result

    def bot(self, name: str, setup: BattleSetup, player: int) -> Callable[[Battle], Controls]:
        from rebellion.games.battle.bots import Bot

        return Bot(name, setup.seed).controls

    def view(self, state: Battle, options: GameOptions, input_state: InputState) -> BattleView:
        return BattleView(state, options, input_state)

    def moment(self, step: int) -> str:
        return f"second {step // STEPS_A_SECOND}"

    checksum = staticmethod(recording_support.checksum)
    encode = staticmethod(recording_support.encode)
    decode = staticmethod(recording_support.decode)
    migrated = staticmethod(recording_support.migrated)
    trimmed = staticmethod(recording_support.trimmed)
    check_setup = staticmethod(recording_support.check_setup)


GAME = BattleGame()
