"""Tables for the card game's tests, and a hand on the mouse."""

import re
from contextlib import suppress
from dataclasses import replace

from rebellion.games.cards.draft import Draft
from rebellion.games.cards.game import GAME
from rebellion.games.cards.simulation.board import SQUARES
from rebellion.games.cards.simulation.legality import aims
from rebellion.games.cards.simulation.orders import Discard, March, Play, Produce, Train, Work, read_orders
from rebellion.games.cards.simulation.orders import square_named as at
from rebellion.games.cards.simulation.table import Place
from rebellion.games.cards.view.pen import strip, tile
from rebellion.graphics.draw_list import Label
from rebellion.loader.bundled_cards import bundled_pack
from rebellion.paths import ROOT
from rebellion.rules.cards.card import RESOURCES
from rebellion.rules.cards.setup import dealt, seat_of

PACK = bundled_pack()
(BACK_ROOM,) = re.findall(r"(?ms)^```yaml\n(.*?)^```", (ROOT / "docs" / "cards-in-a-story.md").read_text("utf-8"))
_KINDS = {"m": "man", "a": "archer", "r": "rider", "e": "engine", "b": "barge"}


def setup_of(seed=1, bot=None, houses=("wolf", "bell"), **more):
    seats = seat_of("You" if bot else "Blue", PACK.houses[houses[0]]), seat_of("Red", PACK.houses[houses[1]], bot=bot)
    return dealt(PACK, *seats, seed, **more)


def field(blue, red, initiative=0, hands=((), ()), **ground):
    """Plains, with halls at a1 and g7 and a free town at a7. An army is written as `{"c3": "mma"}`."""
    table = GAME.start(replace(setup_of(), cards=PACK.cards))
    table.ground = tuple(
        next((kind for name, kind in ground.items() if at(name) == each), "plains") for each in SQUARES
    )
    table.halls, table.armies, table.initiative = (0, 48), {}, initiative
    table.places = {0: Place("", 0, recruits=6, recruit_in=3), 48: Place("", 1, recruit_in=3), 42: Place("Holt")}
    for side, armies in enumerate((blue, red)):
        table.players[side].hand, table.players[side].stores = list(hands[side]), dict.fromkeys(RESOURCES, 9)
        for name, letters in armies.items():
            for letter in letters:
                table.enlist(side, at(name), _KINDS[letter])
    return table


def turn(table, blue="", red=""):
    """Gives the turn's account."""
    GAME.step(table, {0: read_orders(blue), 1: read_orders(red)})
    return " ".join(step.words for step in table.report)


def any_legal_orders(table, side, chance):
    draft = Draft(table, side)
    for _ in range(chance.randrange(14)):
        seen = draft.preview
        place, slot = chance.choice(list(seen.places)), chance.randrange(len(seen.players[side].hand) or 1)
        start = chance.choice(list(seen.armies_of(side)) or [0])
        goal = chance.choice((chance.choice(SQUARES), chance.choice([*seen.armies, *seen.places])))
        plays = aims(seen, side, slot) if seen.players[side].hand else []
        orders = [Train(chance.choice(("man", "archer")), place), Work(chance.choice(RESOURCES)), Discard(slot)]
        orders += [Produce(place, chance.choice(RESOURCES)), March(start, goal)]
        orders += [March(start, goal, (chance.randrange(4),)), *chance.sample(plays, min(3, len(plays)))]
        with suppress(ValueError):
            draft.add(chance.choice(orders))
    return draft.orders


def words_on(drawing):
    return " ".join(mark.text for mark in drawing.marks if isinstance(mark, Label))


class Mouse:
    """It finds buttons by their words, as a player does."""

    def __init__(self, runner):
        self.runner = runner

    def click(self, x, y):
        self.runner.input_state.pointer = (x, y)
        self.runner.tap("click")

    def key(self, control):
        self.runner.tap(control)

    def wait(self, seconds=0.1):
        for _ in range(round(seconds * 10)):
            self.runner.advance(0.1)

    def square(self, square):
        self.click(*tile(square).middle)

    def card(self, slot):
        self.click(*strip(40 * slot, 40).middle)

    def unit(self, number):
        self.click(228 + 26 * (number % 4), 35 + 30 * (number // 4))

    def button(self, words):
        labels = [mark for mark in self.runner.drawing().marks if isinstance(mark, Label) and mark.x > 210]
        label = next(mark for mark in reversed(labels) if mark.text.rstrip("✓") == words)
        self.click(label.x, label.y)

    def give(self, orders, side=0):
        """In place of any marches that were carried over."""
        table = self.runner.state
        for _ in Draft(table, side).orders:
            self.key("undo")
        for order in sorted(orders, key=lambda order: isinstance(order, March) and not order.units):
            self._give(table, side, order)
            self.key("cancel")

    def _give(self, table, side, order):
        match order:
            case Train(kind, square):
                self.square(square)
                self.button("Train man-at-arms" if kind == "man" else "Train archer")
            case Work(resource):
                self.square(table.halls[side])
                self.button(f"Work for {resource}")
            case Produce(square, resource):
                self.square(square)
                self.button(resource)
            case Discard(slot):
                self.card(slot)
                self.button("Discard it")
            case Play(slot, None, _):
                self.card(slot)
                self.button("Play it")
            case Play(slot, square, unit):
                self.card(slot)
                self.square(square)
                if "Choose the unit" in words_on(self.runner.drawing()):
                    self.unit(unit)
            case March(start, goal, units):
                self.square(start)
                for unit in units:
                    self.unit(unit)
                self.square(goal)

    def end_turn(self):
        """And skip its account."""
        self.key("seal")
        if "no orders" in words_on(self.runner.drawing()):
            self.key("seal")
        self.wait()
        if self.runner.view.telling:
            self.key("seal")
        self.wait(0.8)
