"""The tourney on the common interface of games."""

import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from rebellion.games.input_state import InputState
from rebellion.games.interface import Game, View
from rebellion.games.tourney.bots.bot import Bot
from rebellion.games.tourney.bots.skill import SKILLS
from rebellion.games.tourney.control_scheme import SCHEME
from rebellion.games.tourney.simulation import orders, turns
from rebellion.games.tourney.simulation.orders import ATTACK, Move, Order
from rebellion.games.tourney.simulation.state import STEPS_A_SECOND, TURN_STEPS, Tourney
from rebellion.rules.game_options import GameOptions
from rebellion.rules.match import MatchResult
from rebellion.rules.tourney.ground import TourneySetup

HURRY = 4
"""Steps of the rival's turn to one, once the player has asked it to hurry."""


class TourneyGame(Game[TourneySetup, Tourney, Order]):
    setup_type = TourneySetup
    controls = SCHEME
    bots = tuple(SKILLS)
    steps_a_second = STEPS_A_SECOND
    most_steps = 2 * turns.MOST_TURNS * TURN_STEPS

    def players(self, setup: TourneySetup) -> int:
        return 1 if setup.rival else 2

    def to_move(self, state: Tourney) -> Sequence[int]:
        return (0 if state.rival else state.side,)

    def start(self, setup: TourneySetup) -> Tourney:
        state = turns.start(setup)
        state.rival = Bot(setup.rival, setup, 1).order if setup.rival else None
        return state

    def step(self, state: Tourney, inputs: Mapping[int, Order]) -> None:
        (order,) = inputs.values()
        state.events = []
        if not (state.rival and state.side):
            turns.step(state, order)
            return
        turn = state.turn
        for _ in range(HURRY if turn and order == Move(buttons=ATTACK) else 1):
            if state.turn is turn:
                turns.step(state, state.rival(state))

    def result(self, state: Tourney) -> MatchResult | None:
        if state.winner is None:
            return None
        felled = len(state.companies[1]) - len(state.standing(1))
        return MatchResult("lose" if state.winner else "win", {"standing": len(state.standing(0)), "felled": felled})

    def bot(self, name: str, setup: TourneySetup, player: int) -> Callable[[Tourney], Order]:
        bot = Bot(name, setup, player)
        return lambda state: bot.order(state) if state.side == player else Move()

    def view(self, state: Tourney, options: GameOptions, input_state: InputState) -> View[Tourney, Any]:
        from rebellion.games.tourney.view.tourney_view import TourneyView

        return TourneyView(state, options, input_state)

    def checksum(self, state: Tourney) -> int:
        fighters = [
            (each.health, each.x, each.y, each.z, each.facing, each.weapon.name, each.uses, each.power, each.braced)
            for company in state.companies
            for each in company
        ]
        items = [(item.name, item.x, item.y) for item in state.items]
        return zlib.crc32(repr((state.turns, state.points, fighters, items)).encode())

    def moment(self, step: int) -> str:
        return f"second {step // STEPS_A_SECOND} of play"

    encode = staticmethod(orders.encode)
    decode = staticmethod(orders.decode)


GAME = TourneyGame()
