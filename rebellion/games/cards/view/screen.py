"""The screen on which orders are given: its cursor, what it says, and what each press does."""

from functools import partial

from rebellion.games.cards.descriptions import card_words, first_words, hall_warning
from rebellion.games.cards.lessons import Lesson, Teacher
from rebellion.games.cards.simulation.board import SQUARES, covered
from rebellion.games.cards.simulation.orders import Discard
from rebellion.games.cards.view.board_marks import draw_cursor, draw_glow, draw_march, draw_orders, redraw_plates
from rebellion.games.cards.view.card_marks import draw_stores
from rebellion.games.cards.view.desk import Desk
from rebellion.games.cards.view.pen import BAR, BOARD, COLUMN, Area, Pen, tile
from rebellion.games.cards.view.sheets import Sheets, Spot
from rebellion.graphics import colours
from rebellion.graphics.draw_list import Mark

_WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class OrdersScreen:
    def __init__(self, desk: Desk, teacher: Teacher | None, news: str) -> None:
        self.desk, self.teacher, self._news = desk, teacher, news
        self._cursor = tile(desk.draft.table.halls[desk.side]).middle
        self._cursor_moved = False
        self._grabbed: Area | None = None
        self._cell: tuple[float, float] | None = None
        self._drawn: tuple[list[Mark], list[Area]] | None = None
        self._spots: list[Spot] = []

    def marks(self, cell: tuple[float, float] | None, now: float) -> list[Mark]:
        """All but the board itself. Little changes between presses, so most of it is kept."""
        if not self._drawn or cell != self._cell:
            self._cell = cell
            self._drawn = self._draw()
        marks, beckoning = self._drawn
        pen = Pen(cell)
        for area in beckoning if now % 1 < 0.6 else ():
            draw_cursor(pen, area, colours.GOLD)
        return marks + pen.marks

    def point(self, spot: tuple[float, float]) -> None:
        before = self._at(self._cursor)
        self._cursor = spot
        if (after := self._at(spot)) is not before or not self._cursor_moved:
            self._cursor_moved, self._drawn = bool(after), None

    def press(self, control: str) -> None:
        desk, spot = self.desk, self._at(self._cursor)
        shown = desk.sheet, desk.slot, desk.square
        if control in _WAYS:
            desk.refusal = ""
            self._step(*_WAYS[control])
        elif control == "next":
            self._next()
        elif control in ("choose", "go", "click") and spot:
            desk.attempt(spot.do)
            took_up = shown != (desk.sheet, desk.slot, desk.square) and (desk.slot is not None or desk.marchers)
            self._grabbed = spot.area if control == "click" and took_up else None
        elif control.startswith("number_"):
            if keyed := next((each for each in self._spots if str(each.number) == control[-1]), None):
                desk.attempt(keyed.do)
            elif desk.sheet == "card" and int(control[-1]) <= len(desk.draft.table.players[desk.side].hand):
                desk.attempt(partial(desk.choose_card, int(control[-1]) - 1))
        elif control == "discard":
            desk.attempt(self._discard)
        elif control in ("undo", "seal"):
            desk.attempt(desk.undo if control == "undo" else desk.end_turn)
        elif control == "cancel":
            desk.attempt(partial(desk.show, "hand"))
        elif control == "menu":
            desk.attempt(partial(desk.show, "hand" if desk.sheet == "menu" else "menu"))
        self._drawn = self._draw()
        if control != "click" and shown != (desk.sheet, desk.slot, desk.square):
            self._follow()
        if control not in (*_WAYS, "next") and shown != (desk.sheet, desk.slot, desk.square):
            self._cursor_moved = False
        self._drawn = None

    def let_go(self) -> None:
        """A card or an army that was dragged is dropped where the pointer is."""
        grabbed, self._grabbed = self._grabbed, None
        if grabbed and not grabbed.holds(*self._cursor) and BOARD.holds(*self._cursor):
            self.press("choose")

    def redraw(self) -> None:
        self._drawn = None

    def _discard(self) -> None:
        spot = self._at(self._cursor)
        slot = spot.number - 1 if spot and spot.number and self.desk.sheet == "hand" else self.desk.slot
        if slot is None:
            raise ValueError("Choose a card first, and then discard it.")
        self.desk.give(Discard(slot))

    def _at(self, point: tuple[float, float]) -> Spot | None:
        self._drawn = self._drawn or self._draw()
        return next((spot for spot in self._spots if spot.area.holds(*point)), None)

    def _step(self, across: int, down: int) -> None:
        here = self._at(self._cursor)
        x, y = here.area.middle if here else self._cursor

        def effort(spot: Spot) -> float:
            left, top, width, height = spot.area
            aside = max(0, top - y, y - top - height + 1) if across else max(0, left - x, x - left - width + 1)
            to_x, to_y = spot.area.middle
            return abs(to_x - x) * (0.1 + abs(across)) + abs(to_y - y) * (0.1 + abs(down)) + 5 * aside

        edge = here.area if here else Area(x, y, 0, 0)
        ahead = [
            spot
            for spot in self._spots
            if (spot.area.middle[0] - x) * across + (spot.area.middle[1] - y) * down
            > (edge.width if across else edge.height) / 2
            if across or BOARD.holds(*spot.area.middle) == BOARD.holds(x, y)
        ]
        self._cursor, self._cursor_moved = min(ahead, key=effort).area.middle if ahead else (x, y), True

    def _stops(self) -> list[int]:
        desk, table = self.desk, self.desk.draft.preview
        if desk.slot is not None:
            return sorted(desk.targets(), key=lambda square: (square not in table.armies, square))
        own = {*table.armies_of(desk.side), *(at for at, place in table.places.items() if place.owner == desk.side)}
        return sorted({*table.places, *table.armies} - {desk.square} if desk.marchers else own)

    def _next(self) -> None:
        stops = [tile(square) for square in self._stops()]
        at = next((at for at, area in enumerate(stops) if area.holds(*self._cursor)), -1)
        if stops:
            self._cursor, self._cursor_moved = stops[(at + 1) % len(stops)].middle, True

    def _follow(self) -> None:
        """Takes the keyboard's cursor to the likeliest next choice."""
        desk, column = self.desk, self._spots[len(SQUARES) :]
        if desk.sheet == "card" and (stops := self._stops()):
            self._cursor = tile(stops[0]).middle
        elif column and (desk.slot is not None or desk.sheet not in ("hand", "square")):
            playable = desk.sheet != "card" or column[0].name == "play"
            self._cursor = column[0 if playable else -1].area.middle

    def _draw(self) -> tuple[list[Mark], list[Area]]:
        desk, pen = self.desk, Pen(self._cell)
        table = desk.draft.preview
        draw_stores(pen, table, desk.side)
        squares = self._spots[: len(SQUARES)] or [Spot(tile(at), partial(desk.choose_square, at)) for at in SQUARES]
        self._spots = squares + Sheets(pen, desk, bool(self.teacher)).spots
        spot = next((spot for spot in self._spots if spot.area.holds(*self._cursor)), None)
        square = squares.index(spot) if spot in squares else None
        self._draw_aim(pen, square)
        if spot:
            draw_cursor(pen, spot.area, colours.WHITE if square is not None else colours.VERMILION)
        about = "" if not spot else spot.about if square is None else desk.about_square(square)
        lesson = self.teacher.lesson(desk.draft) if self.teacher else None
        self._draw_bar(pen, about * self._cursor_moved, lesson)
        return pen.marks, self._beckoning(lesson) if lesson else []

    def _draw_aim(self, pen: Pen, square: int | None) -> None:
        desk, table = self.desk, self.desk.draft.preview
        targets = desk.targets() if desk.sheet == "card" else set()
        if desk.slot is not None and (card := table.card(desk.side, desk.slot)).target == "ground":
            targets = set(covered(square, card.area)) if square is not None and square in targets else set()
        for each in targets:
            draw_glow(pen, each, colours.GOLD, 70)
        if desk.square is not None:
            draw_glow(pen, desk.square, colours.WHITE, 50)
        draw_orders(pen, desk.draft)
        if desk.marchers and square is not None and not desk.draft.refusal(march := desk.march_to(square)):
            draw_march(pen, table, desk.side, march, desk.marchers, colours.GOLD)
        redraw_plates(pen, table)

    def _draw_bar(self, pen: Pen, about: str, lesson: Lesson | None) -> None:
        desk, table = self.desk, self.desk.draft.preview
        if desk.sheet == "card" and desk.slot is not None and not about:
            about = card_words(table.card(desk.side, desk.slot))
        offer = "A draw is on offer, in the menu." * table.players[1 - desk.side].offers_draw
        warning = desk.refusal or offer or hall_warning(table, desk.side)
        lead = warning or (self._lesson_words(lesson) if lesson else "")
        usual = "" if lead else self._prompt()
        area = pen.inside(BAR)
        # What is pointed at takes the whole bar if it needs it, unless an order has just been refused.
        if not desk.refusal and desk.sheet != "hand" and about and not lesson:
            lead = lead * (len(pen.lines(about, area.width)) < 3)
        used = pen.paragraph(lead, area, colours.ORANGE if warning else colours.GOLD)
        pen.paragraph(about or usual, area._replace(top=area.top + used, height=BAR.height - used), colours.VELLUM)

    def _prompt(self) -> str:
        desk = self.desk
        if desk.sheet == "hand":
            ending = ", or end the turn" * bool(desk.draft.orders)
            return f"{self._news} {first_words(desk.draft.table)} Choose an army, a town or a card{ending}.".strip()
        if desk.square is None:
            return ""
        if desk.slot is not None:
            return f"Choose the unit for {desk.draft.preview.card(desk.side, desk.slot).name}."
        if desk.marchers:
            return "Choose a square to march to. To send only some, pick them first."
        return desk.about_square(desk.square)

    def _lesson_words(self, lesson: Lesson) -> str:
        if lesson.square is None or lesson.square == self.desk.square:
            return f"{lesson.words} {lesson.pointing}"
        place = self.desk.draft.preview.places.get(lesson.square)
        thing = "your army" if lesson.goal is not None or not place else place.name or "your hall"
        return f"{lesson.words} Choose {thing}, where it blinks."

    def _beckoning(self, lesson: Lesson) -> list[Area]:
        if lesson.square is not None and lesson.square != self.desk.square:
            return [tile(lesson.square)]
        if lesson.goal is not None:
            return [tile(lesson.goal)]
        names = (lesson.name.replace("recruit", "train"), f"card {lesson.slot}", "play")
        return [spot.area for spot in self._spots if spot.name in names and COLUMN.holds(*spot.area.middle)][:2]
