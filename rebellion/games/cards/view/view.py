"""Joins the screen for orders, the playback of each turn and the side panel."""

import math
from collections.abc import Mapping, Sequence

from rebellion.games.cards import descriptions
from rebellion.games.cards.draft import Draft
from rebellion.games.cards.lessons import Teacher
from rebellion.games.cards.simulation.orders import Orders
from rebellion.games.cards.simulation.table import Table
from rebellion.games.cards.view.board_marks import draw_board
from rebellion.games.cards.view.card_marks import draw_backs
from rebellion.games.cards.view.desk import Desk
from rebellion.games.cards.view.pen import BAR, BOARD, COLUMN, Area, Pen
from rebellion.games.cards.view.playback import Playback
from rebellion.games.cards.view.screen import OrdersScreen
from rebellion.games.input_state import InputState
from rebellion.games.interface import View
from rebellion.graphics import colours
from rebellion.graphics.backdrop import Backdrop
from rebellion.graphics.panels import AbilitySlot, Button, Drawing, Gauge, Notice, Panel, Portrait
from rebellion.rules.cards.card import RESOURCES
from rebellion.rules.cards.setup import LAST_TURN, YOU
from rebellion.rules.game_options import GameOptions

BACKDROP = Backdrop(colour=colours.SHADOW)
GUARD_SECONDS = 0.6
"""After the playback, so that a press that was meant to hurry it does not end the next turn."""


class CardsView(View[Table, Orders]):
    title = "Cards"

    def __init__(self, state: Table, options: GameOptions, input_state: InputState) -> None:
        super().__init__(state, options, input_state)
        self._screen: OrdersScreen | None = None
        self._playback: Playback | None = None
        self._teachers = {side: Teacher() for side in (0, 1) if options.teach}
        self._pointer = input_state.pointer
        self._left, self._told_at = 0.0, -1.0
        self._board: tuple[object, Pen] | None = None

    @property
    def telling(self) -> bool:
        return bool(self._playback and not self._playback.over)

    def take_input(self, player: int) -> Orders | None:
        screen = self._screen = self._screen or self._seat(player)
        if not screen.desk.sealed:
            return None
        self._screen = None
        return screen.desk.draft.orders

    def _seat(self, player: int) -> OrdersScreen:
        draft, report = Draft(self.state, player), self.state.report or ()
        failed = [step.words for step in report if step.kind == "failed" and step.side == player]
        news = failed[-1] if failed else descriptions.table_talk(self.state)
        self._left = self.state.setup.seconds
        return OrdersScreen(Desk(draft, self.sounds.append), self._teachers.get(player), news)

    def stepped(self, inputs: Mapping[int, Orders]) -> None:
        self._replay()

    def _replay(self) -> None:
        pace = max(50, min(100, self.options.speed)) / 100 * (0.75 if self._teachers else 1)
        self._playback = Playback(self.state.before or self.state, self.state.report or (), pace, self.sounds.append)

    def advance(self, seconds: float) -> None:
        if self._playback and self.telling:
            self._playback.advance(seconds)
            self._told_at = self.now
        elif self._screen:
            self._follow_pointer()
            before, self._left = self._left, self._left - seconds
            if self.state.setup.seconds and self._left <= 0:
                self._screen.desk.sealed = True
            elif 0 < self._left < 5 and int(before) != int(self._left):
                self.sounds.append("warn")

    def _follow_pointer(self) -> None:
        pointer = self.input_state.pointer
        if self._screen and pointer and pointer != self._pointer:
            self._screen.point(pointer)
        self._pointer = pointer

    def press(self, player: int, control: str) -> None:
        if self._playback and self.telling:
            if control in ("choose", "go", "click", "right", "next"):
                self._playback.go(self._playback.at + 1, self._playback.held)
            elif control in ("left", "undo", "cancel"):
                self._playback.go(self._playback.at - 1, by_hand=True)
            elif control == "seal":
                self._playback.skip()
            self._told_at = self.now
        elif (screen := self._screen) and (control != "seal" or self.now - self._told_at > GUARD_SECONDS):
            if control == "click" and self.input_state.pointer:
                screen.point(self.input_state.pointer)
            screen.press(control)
            self._obey_menu(screen)

    def _obey_menu(self, screen: OrdersScreen) -> None:
        desk = screen.desk
        if desk.wants_hints:
            screen.teacher = (
                None if self._teachers.pop(desk.side, None) else self._teachers.setdefault(desk.side, Teacher())
            )
        if desk.wants_replay:
            self._replay()
        if desk.wants_hints or desk.wants_replay:
            desk.wants_hints = desk.wants_replay = False
            screen.press("cancel")

    def release(self, player: int, control: str) -> None:
        if control == "click" and self._screen and not self.telling:
            self._follow_pointer()
            self._screen.let_go()

    def back_out(self) -> bool:
        chosen = bool(self._screen and not self.telling and self._screen.desk.sheet != "hand")
        if self._screen and chosen:
            self._screen.press("cancel")
        return chosen

    def drawing(self, player: int | None) -> Drawing:
        pen, table = Pen(self.input_state.cell), self.state
        pen.box(Area(COLUMN.left, 0, COLUMN.width, BOARD.height), colours.OAK)
        pen.box(BAR, colours.INK)
        if self._playback and self.telling:
            self._playback.draw(pen, self.now, self.options.flashing)
            slots = (("choose", "Next step"), ("undo", "Step back"), ("seal", "Skip all"))
            return Drawing(BACKDROP, pen.marks, self._panel(self._playback.table, None, self._playback.title, slots))
        title = f"Turn {table.turn} of {LAST_TURN}"
        if not self._screen or self._screen.desk.side != player:
            pen.marks += self._board_marks(table).marks
            draw_backs(pen, 5)
            return Drawing(BACKDROP, pen.marks, self._panel(table, None, title, ()))
        table = self._screen.desk.draft.preview
        pen.marks += self._board_marks(table).marks + self._screen.marks(self.input_state.cell, self.now)
        slots = (("seal", "End turn"), ("undo", "Undo"), ("menu", "Menu"))
        return Drawing(BACKDROP, pen.marks, self._panel(table, player, title, slots))

    def _board_marks(self, table: Table) -> Pen:
        """Drawn again only as often as the birds move."""
        key = (id(table), table.turn, self.input_state.cell, int(self.now * 14))
        if not self._board or self._board[0] != key:
            self._board = key, Pen(self.input_state.cell)
            draw_board(self._board[1], table, self.now)
        return self._board[1]

    def _panel(self, table: Table, side: int | None, title: str, slots: Sequence[tuple[str, str]]) -> Panel:
        names, setup, rival = self.input_state.names, table.setup, 0 if side == 1 else 1
        counters = [("Towns", f"{table.towns_of(1 - rival)} to {table.towns_of(rival)}")]
        seat, portrait = setup.seats[1 if side is None or setup.seats[1].bot else side], None
        if seat.bot or side is not None:
            portrait = Portrait(seat.name + " to play" * (not seat.bot), seat.house, seat.face or seat.badge)
        if side is not None:
            own = table.players[side]
            incomes = {each: table.income_of(side, each) for each in RESOURCES}
            held = [each for each in RESOURCES if own.stores[each] or incomes[each]]
            counters += [(each.capitalize(), f"{own.stores[each]} (+{incomes[each]})") for each in held]
            counters += [("Deck", str(len(own.deck))), ("Spent", str(len(own.spent)))]
        left = max(0, math.ceil(self._left))
        clock = Gauge("Time", left, setup.seconds, left / max(1, setup.seconds), colour=colours.VERMILION)
        first = (
            "You go first" if table.who(table.initiative) == YOU else f"{('Blue', 'Red')[table.initiative]} goes first"
        )
        return Panel(
            title,
            portrait=portrait,
            gauges=(clock,) * (bool(setup.seconds) and side is not None),
            states=(first,),
            slots=tuple(AbilitySlot(control, names[control], label, 0, 1) for control, label in slots),
            counters=tuple(counters),
            buttons=(Button("pause", names["pause"], "Pause"),),
        )

    def briefing(self, player: int) -> Sequence[str]:
        own, other = self.state.setup.seats[player], self.state.setup.seats[1 - player]
        if not other.bot:
            return [f"{own.name} to play, turn {self.state.turn}.", f"{other.name}, look away."]
        greeting = [f"{other.name}: “{other.talk.greets}”"] if other.talk.greets and self.state.turn == 1 else []
        return [*greeting, f"You are blue: the {own.house}. March an army into the red hall to win."]

    def reminder(self) -> Sequence[str]:
        return [descriptions.RULES["Winning"], "If you leave, the game is kept."]

    def control_table(self) -> Sequence[tuple[str, str, str]]:
        names = self.input_state.names
        return (
            ("Point", names["move"], "move"),
            ("Next army", names["next"], ""),
            ("Choose", f"{names['choose']}, 1 to 5", "click, or drag"),
            ("Cancel", names["cancel"], "right click"),
            ("End the turn", names["seal"], "End turn"),
        )

    def closing(self) -> Notice:
        assert self.state.ending
        lines = (self.state.ending.why, descriptions.parting_words(self.state))
        return Notice(descriptions.verdict_words(self.state), tuple(filter(None, lines)))
