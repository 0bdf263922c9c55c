"""The card game behind the common interface."""

import zlib
from collections.abc import Callable, Mapping, Sequence

from rebellion.games.cards.bots import make_bot
from rebellion.games.cards.simulation.legality import previewed
from rebellion.games.cards.simulation.orders import Orders, read_orders, written
from rebellion.games.cards.simulation.table import Table
from rebellion.games.cards.simulation.turn import new_game, resolve
from rebellion.games.controls import DIRECTIONS, ControlScheme
from rebellion.games.input_state import InputState
from rebellion.games.interface import Game, View
from rebellion.games.typed_view import TypedView
from rebellion.rules.cards.setup import LAST_TURN, LEVELS, CardsSetup
from rebellion.rules.game_options import GameOptions
from rebellion.rules.match import MatchResult

CONTROLS = ControlScheme(
    keys={
        "choose": "space",
        **{way: way for way in DIRECTIONS},
        **{f"number_{number}": str(number) for number in range(1, 10)},
        "next": "n",
        "cancel": "backspace",
        "discard": "x",
        "undo": "u",
        "seal": "e",
        "menu": "m",
        "pause": "p",
    },
    primary="choose",
    mouse={"left": "click", "right": "cancel"},
    pad={"A": "choose", "B": "cancel", "X": "discard", "Y": "seal", "LB": "undo", "RB": "next", "Back": "menu"},
    drags=True,
    pointing_suffices=True,
)


class Cards(Game[CardsSetup, Table, Orders]):
    setup_type = CardsSetup
    controls = CONTROLS
    bots = LEVELS
    most_steps = LAST_TURN
    closing_seconds = 6
    has_secrets = True

    def players(self, setup: CardsSetup) -> int:
        return 2

    def seated_bots(self, setup: CardsSetup) -> Mapping[int, str]:
        return {side: seat.bot for side, seat in enumerate(setup.seats) if seat.bot}

    def start(self, setup: CardsSetup) -> Table:
        return new_game(setup)

    def to_move(self, state: Table) -> Sequence[int]:
        return (0, 1)

    def step(self, state: Table, inputs: Mapping[int, Orders]) -> None:
        for side in (0, 1):
            previewed(state, side, inputs[side])
        state.report, state.before = [], state.copy()
        resolve(state, (inputs[0], inputs[1]))

    def result(self, state: Table) -> MatchResult | None:
        if not state.ending:
            return None
        winner = state.ending.winner
        outcomes = {"towns": state.towns_of(0), "turns": state.turn}
        return MatchResult("draw" if winner is None else "lose" if winner else "win", outcomes)

    def bot(self, name: str, setup: CardsSetup, player: int) -> Callable[[Table], Orders]:
        return make_bot(name, setup, player)

    def view(self, state: Table, options: GameOptions, input_state: InputState) -> View[Table, Orders]:
        from rebellion.games.cards.view.view import CardsView

        return CardsView(state, options, input_state)

    def typed_view(self, state: Table, teach: bool) -> TypedView[Table, Orders]:
        from rebellion.games.cards.typed import TypedCards

        return TypedCards(state, teach)

    def checksum(self, state: Table) -> int:
        units = [
            (square, army.side, [(unit.kind, unit.health, unit.attack, unit.armour) for unit in army.units])
            for square, army in sorted(state.armies.items())
        ]
        players = [(player.hand, player.spent, player.stores) for player in state.players]
        places = [(place.owner, place.recruits) for place in state.places.values()]
        return zlib.crc32(ascii((state.turn, state.initiative, state.ground, places, units, players)).encode())

    def encode(self, given: Orders) -> str:
        return written(given)

    def decode(self, code: int | str) -> Orders:
        return read_orders(str(code))

    def moment(self, step: int) -> str:
        return f"turn {step}"


GAME = Cards()
