"""A whole game in one file, to hold the interface to its promise: two players, turns, secrets, a pointer and a slider.

For each of three chests, one player picks it. Then both bid in secret from ten coins, and the higher bid takes it.
"""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Annotated, ClassVar

from rebellion.games.controls import ControlScheme
from rebellion.games.interface import Game, View
from rebellion.games.registry import GAMES
from rebellion.graphics import colours
from rebellion.graphics.backdrop import Backdrop
from rebellion.graphics.draw_list import Box, Label
from rebellion.graphics.panels import Button, Drawing, Gauge, Notice, Panel
from rebellion.rules.game_setup import Bounds, GameKind
from rebellion.rules.yaml_keys import Key

GAMES["bids"] = __name__

NAMES = ("Red", "Blue")
CHESTS = {"a": 60, "b": 160, "c": 260}
"""The middle of each, across the field."""


@dataclass(frozen=True)
class BidsSetup:
    KIND: ClassVar[GameKind] = GameKind(name="bids", title="Auction")
    bounds: ClassVar[Bounds] = Bounds(("win", "lose"), {"chests": 3})
    seed: int = 0
    purse: Annotated[int, Key("Coins each.", 1, 20)] = 10


@dataclass(frozen=True)
class BidsResult:
    verdict: str
    outcomes: Mapping[str, int]


@dataclass
class Table:
    purses: list[int]
    owners: dict[str, int] = field(default_factory=dict)
    on_sale: str = ""

    @property
    def unsold(self):
        return [chest for chest in CHESTS if chest not in self.owners]


class BidsView(View):
    title = "Auction"

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.bids, self.chosen, self.dragged = [0, 0], {}, []

    def drawing(self, player):
        table, marks = self.state, []
        for chest, x in CHESTS.items():
            colour = colours.GOLD if chest == table.on_sale else colours.WOOD
            name = NAMES[table.owners[chest]] if chest in table.owners else f"Lot {chest}"
            marks += [Box(x - 30, 90, 60, 60, colour), Label(name, x, 70, colours.WHITE)]
        panel = Panel("Auction")
        if player is not None:
            purse, bid = table.purses[player], self.bids[player]
            slider = Gauge(f"{NAMES[player]} bids", bid, purse, bid / max(1, purse), control="bid")
            panel = panel._replace(gauges=(slider,), buttons=(Button("seal", self.input_state.names["seal"], "Seal"),))
        # The ground changes, as a season's would.
        return Drawing(Backdrop(colour=colours.DEEP_LAPIS if table.on_sale else colours.LEAF), marks, panel)

    def press(self, player, control):
        name, _, value = control.partition("=")
        if name == "pick" and not self.state.on_sale and self.input_state.pointer:
            x, _ = self.input_state.pointer
            self.chosen = {player: next((lot for lot in self.state.unsold if abs(x - CHESTS[lot]) < 30), None)}
        elif name == "bid":
            self.bids[player] = int(value)
        elif name == "seal" and self.state.on_sale:
            self.chosen = {player: self.bids[player]}

    def release(self, player, control):
        if control == "pick":
            self.dragged.append(self.input_state.pointer)

    def take_input(self, player):
        return self.chosen.pop(player, None)

    def stepped(self, inputs):
        self.bids = [0, 0]
        self.sounds.append("select")

    def briefing(self, player):
        return [f"{NAMES[player]} to play"]

    def closing(self):
        return Notice(f"{NAMES[GAME.result(self.state).verdict == 'lose']} wins")


class Bids(Game):
    setup_type = BidsSetup
    controls = ControlScheme(
        keys={"seal": "space", "pause": "p"}, primary="seal", mouse={"left": "pick"}, wasd=False, drags=True
    )
    bots = ("miser", "gambler")
    most_steps = 6
    has_secrets = True
    view = BidsView

    def players(self, setup):
        return 2

    def start(self, setup):
        return Table([setup.purse] * 2)

    def to_move(self, state):
        return (0, 1) if state.on_sale else (len(state.owners) % 2,)

    def step(self, state, inputs):
        if not state.on_sale:
            (chest,) = inputs.values()
            if chest not in state.unsold:
                raise ValueError("no such chest")
            state.on_sale = chest
            return
        if any(bid not in range(state.purses[player] + 1) for player, bid in inputs.items()):
            raise ValueError("no such bid")
        state.purses = [purse - inputs[player] for player, purse in enumerate(state.purses)]
        state.owners[state.on_sale], state.on_sale = int(inputs[1] > inputs[0]), ""

    def result(self, state):
        chests = list(state.owners.values()).count(0)
        return None if state.unsold else BidsResult("win" if chests > 1 else "lose", {"chests": chests})

    def bot(self, name, setup, player):
        chance = Random(setup.seed + player)

        def choose(state):
            if not state.on_sale:
                return chance.choice(state.unsold)
            return 0 if name == "miser" else min(state.purses[player], chance.randint(1, 3))

        return choose

    def checksum(self, state):
        return zlib.crc32(repr(state).encode())

    def encode(self, given):
        return given

    def decode(self, code):
        return code


GAME = Bids()
