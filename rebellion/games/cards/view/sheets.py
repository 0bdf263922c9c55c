"""Lays out the column beside the board for whatever is chosen: draws it, and lists what can be chosen there."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rebellion.games.cards.descriptions import RULES, card_words, unit_words
from rebellion.games.cards.simulation.board import name_of
from rebellion.games.cards.simulation.orders import Declare, Discard, March, Order, Play, Produce, Train, Work
from rebellion.games.cards.simulation.table import MOST_WORKERS, Place
from rebellion.games.cards.simulation.units import KINDS, Army
from rebellion.games.cards.view.card_marks import CARD_HEIGHT, draw_button, draw_large_card, draw_small_card, draw_unit
from rebellion.games.cards.view.desk import Desk
from rebellion.games.cards.view.pen import COLUMN, SIDES, Area, Pen, strip
from rebellion.graphics import colours
from rebellion.rules.cards.card import RESOURCES, UnitKind
from rebellion.rules.cards.wording import UNITS, brief, capitalised, counted, units

ROW = 20
_TRAINING: dict[UnitKind, str] = {"man": "Stands in front.", "archer": "Strikes first, and from two squares."}


class Spot(NamedTuple):
    area: Area
    do: Callable[[], object]
    about: str = ""
    number: int = 0
    """The key that chooses it."""
    name: str = ""
    """By which a lesson points at it."""


class Sheets:
    def __init__(self, pen: Pen, desk: Desk, hints: bool) -> None:
        self._pen, self._desk, self._table, self._hints = pen, desk, desk.draft.preview, hints
        self.spots: list[Spot] = []
        sheets = {
            "hand": self._hand,
            "card": self._card,
            "square": self._square,
            "menu": self._menu,
            "graveyard": self._graveyard,
            "rules": self._rules,
            "concede": self._concede,
        }
        sheets[desk.sheet]()
        if desk.sheet != "hand":
            self._button(strip(COLUMN.height - 10, 10), "Back to your hand", partial(desk.show, "hand"), numbered=False)

    def _button(
        self,
        area: Area,
        label: str,
        do: Callable[[], object],
        about: str = "",
        *,
        icon: str = "",
        lit: bool = False,
        usable: bool = True,
        numbered: bool = True,
        name: str = "",
    ) -> None:
        number = 1 + sum(bool(spot.number) for spot in self.spots) if numbered else 0
        draw_button(self._pen, area, label, icon, str(number or ""), lit, usable)
        self.spots.append(Spot(area, do, about, number, name))

    def _order(self, area: Area, label: str, order: Order, about: str, icon: str = "", name: str = "") -> None:
        refusal, give = self._desk.draft.refusal(order), partial(self._desk.give, order)
        # While a card is shown the numbers still mean the hand, so that a doubled press throws nothing away.
        numbered = self._desk.sheet != "card"
        self._button(area, label, give, refusal or about, icon=icon, usable=not refusal, numbered=numbered, name=name)

    def _write(self, text: str, top: float, height: float = 10, colour: tuple[int, int, int] = colours.VELLUM) -> float:
        return self._pen.paragraph(text, self._pen.inside(strip(top, height)), colour)

    def _hand(self) -> None:
        desk, table = self._desk, self._table
        for slot in range(len(table.players[desk.side].hand)):
            card, order = table.card(desk.side, slot), desk.draft.order_for(slot)
            area, stamp = strip(slot * CARD_HEIGHT, CARD_HEIGHT), "To be discarded" if order else ""
            if isinstance(order, Play):
                stamp = "To be played" + ("" if order.square is None else f" at {table.where(order.square)}")
            draw_small_card(self._pen, card, area, slot + 1, not desk.hindrance(slot), stamp)
            about = f"Choose {card.name} again to take it back." if order else card_words(card)
            self.spots.append(Spot(area, partial(desk.choose_card, slot), about, slot + 1, f"card {slot}"))
        if not self.spots:
            self._write("You have no cards left.", 10, 30)

    def _card(self) -> None:
        desk = self._desk
        assert desk.slot is not None
        card = self._table.card(desk.side, desk.slot)
        draw_large_card(self._pen, card, brief(card))
        if card.target == "world":
            self._order(strip(150, ROW), "Play it", Play(desk.slot), card_words(card), name="play")
        elif not desk.hindrance(desk.slot):
            self._write("Now choose where, on the board.", 150, 20, colours.GOLD)
        self._order(strip(170, ROW), "Discard it", Discard(desk.slot), "You draw another in its place next turn.")

    def _square(self) -> None:
        desk, table, square = self._desk, self._table, self._desk.square
        assert square is not None
        place, army, top = table.places.get(square), table.armies.get(square), 10.0
        title = table.where(square) if place else f"Army at {name_of(square)}"
        self._write("Choose the unit" if desk.slot is not None else capitalised(title), 0, colour=colours.GOLD)
        if army:
            top = self._units(army, top)
        if desk.slot is not None:
            return
        marches = [order for order in desk.draft.orders if isinstance(order, March) and order.start == square]
        if marches:
            halt = partial(desk.draft.remove, *marches)
            self._button(strip(top, 10), "Stand fast", halt, "Take back its marching orders.", numbered=False)
        elif desk.marchers:
            self._write(f"Send {len(desk.marchers)}: pick a square", top, colour=colours.GOLD)
        if place and place.owner == desk.side:
            self._place(place, square, top + 10)

    def _units(self, army: Army, top: float) -> float:
        desk, pen, width = self._desk, self._pen, 25 if self._pen.coarse else 27
        for at, unit in enumerate(army.units):
            area = Area(
                COLUMN.left + (COLUMN.width - 4 * width) // 2 + at % 4 * width,
                COLUMN.top + top + at // 4 * 30,
                width,
                30,
            )
            pen.box(
                area, colours.OLD_GOLD if at in desk.going else colours.SLATE if (at + at // 4) % 2 else colours.SHADOW
            )
            draw_unit(pen, unit, army.side, area, unit.health)
            if at in desk.going:
                pen.text("✓", area.left + width, area.top, colours.WHITE, 1, rimmed=True)
            picking = " Pick some to send only those." * (bool(desk.marchers) and not unit.boosts)
            number = (at + 1) * (desk.slot is not None)
            self.spots.append(Spot(area, partial(desk.choose_unit, at), unit_words(unit) + picking, number))
        return top + 60

    def _place(self, place: Place, square: int, top: float) -> None:
        desk, side = self._desk, self._desk.side
        self._write(f"{counted(place.recruits, 'recruit')} waiting", top)
        for kind, habit in _TRAINING.items():
            top += ROW if kind == "archer" else 10
            stats = KINDS[kind]
            about = f"Health {stats.health}, attack {stats.attack}, armour {stats.armour}, speed {stats.speed}. {habit}"
            label, icon = f"Train {UNITS[kind][0]}", f"table_{kind}_{SIDES[side]}"
            self._order(strip(top, ROW), label, Train(kind, square), f"{about} Costs 1 of any resource.", icon, "train")
        top += ROW
        if place.is_hall:
            workers = len(self._table.players[side].workers)
            self._write(f"{workers} of {MOST_WORKERS} at work", top)
            for at, resource in enumerate(self._table.setup.seats[side].resources):
                about = f"Gathers 1 {resource} every turn from now on. Costs 1 of any resource."
                area = strip(top + 10 + at * ROW, ROW)
                self._order(area, f"Work for {resource}", Work(resource), about, f"table_{resource}", "work")
            return
        self._write("It yields", top)
        for at, resource in enumerate(RESOURCES):
            area = Area(
                COLUMN.left + (0, 35, 70)[at % 3], COLUMN.top + top + 10 + at // 3 * ROW, (35, 35, 40)[at % 3], ROW
            )
            choose, about = (
                partial(desk.give, Produce(square, resource), "coin"),
                f"Have it yield {resource}, from this turn on.",
            )
            self._button(area, resource, choose, about, lit=resource == place.resource, numbered=False, name="produce")

    def _menu(self) -> None:
        desk = self._desk
        offered = self._table.players[1 - desk.side].offers_draw
        draw = partial(desk.seal if offered else desk.give, Declare("draw"))
        rows: list[tuple[str, Callable[[], object], str]] = [
            ("Rules", partial(desk.show, "rules"), ""),
            ("Graveyard", partial(desk.show, "graveyard"), "The dead, and the cards that are spent."),
            ("Last turn again", partial(setattr, desk, "wants_replay", True), ""),
            (f"Turn hints {'off' if self._hints else 'on'}", partial(setattr, desk, "wants_hints", True), ""),
            ("Accept the draw" if offered else "Offer a draw", draw, "An offer goes with this turn's orders."),
            ("Concede", partial(desk.show, "concede"), ""),
        ]
        for at, (label, do, about) in enumerate(rows):
            self._button(strip(at * ROW, ROW), label, do, about)
        self._write("The game is kept if you pause and leave.", 140, 40)

    def _concede(self) -> None:
        self._button(strip(0, ROW), "No, play on", partial(self._desk.show, "hand"))
        self._write("Give up this game?", 60, 20, colours.GOLD)
        self._button(strip(140, ROW), "Yes, concede", partial(self._desk.seal, Declare("concede")))

    def _rules(self) -> None:
        title, rule = list(RULES.items())[self._desk.page % len(RULES)]
        self._write(f"{title} ({self._desk.page % len(RULES) + 1} of {len(RULES)})", 0, colour=colours.GOLD)
        self._write(rule, 20, 150)
        self._turn_page("Next")

    def _graveyard(self) -> None:
        table, side = self._table, (self._desk.side + self._desk.page) % 2
        player, whose = table.players[side], table.whose(side)
        self._write(f"{capitalised(whose)} losses", 0, colour=colours.GOLD)
        dead = ", ".join(units(count, kind) for kind, count in Counter(player.dead).items())
        used = self._write(f"Dead: {dead or 'nobody'}.", 10, 40)
        spent = Counter(table.setup.cards[name].name for name in reversed(player.spent))
        names = ", ".join(name + f" ×{count}" * (count > 1) for name, count in spent.items())
        self._write(f"Spent: {names or 'no cards'}.", 10 + used, 160 - used, colours.OLD_VELLUM)
        self._turn_page("The other side")

    def _turn_page(self, label: str) -> None:
        self._button(strip(170, ROW), label, partial(setattr, self._desk, "page", self._desk.page + 1))
