"""The form on which a fighter is hired, and then the choice of where they stand."""

from collections.abc import Iterator, Mapping

from rebellion.games.tourney.simulation import muster
from rebellion.games.tourney.simulation.fighter import MORE_BLOWS_FROM, prowess_of
from rebellion.games.tourney.simulation.geometry import CELL
from rebellion.games.tourney.simulation.orders import Done, Hire
from rebellion.games.tourney.simulation.state import STEPS_A_SECOND, Offer, Tourney
from rebellion.games.tourney.view.cameras import Lens, from_above
from rebellion.games.tourney.view.figures import BUILDS, Pose, layers_of
from rebellion.games.tourney.view.sides import SIDES, on_field, token
from rebellion.graphics import colours, font
from rebellion.graphics.draw_list import Box, Label, Mark, Picture, SpriteVariant
from rebellion.graphics.panels import AbilitySlot, Gauge, Panel
from rebellion.graphics.vista import Figure
from rebellion.rules.party.hiring import LEAST_WAGE, WAGE_A_RANK, HiringForm, Ranks
from rebellion.rules.tourney.ground import BEST_RANK

ROWS = tuple(WAGE_A_RANK)
PRESETS = {"1": ("Champion", 100), "2": ("One of three", 33), "3": ("One of ten", LEAST_WAGE)}
LEFT, TOP, BAR, ROW = 122, 34, 180, 30
BUTTONS_TOP = 198
_BEST = HiringForm(Ranks(*[BEST_RANK] * len(ROWS)), BEST_RANK)
_STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class HiringDesk:
    def __init__(self, game: Tourney, offer: Offer) -> None:
        self._game, self.offer, self._purse = game, offer, game.points[game.side]
        self.form = HiringForm(offer.ranks, BEST_RANK)
        self.form = self.form if offer.named else self.form.within(self._purse)
        self.placing, self.refusal = offer.named, ""
        self.order: Hire | Done | None = None
        self._row, self._dragging, self._lens = 0, False, Lens(from_above(game.yard))
        self._free = set(game.free_squares())
        yard, company = game.yard, game.companies[game.side]
        x, y = (
            (company[-1].x, company[-1].y)
            if company
            else ((1 + 2 * game.side) * yard.width * CELL // 4, yard.height * CELL // 2)
        )
        self._square = min(self._free, key=lambda at: (abs(yard.middle(at)[0] - x) + abs(yard.middle(at)[1] - y), at))

    @property
    def price(self) -> int:
        return 0 if self.offer.named else self.form.price

    def press(self, control: str, pointer: tuple[float, float] | None, by: int = 1) -> str:
        """Gives its sound."""
        self.refusal = ""
        if control == "fortify":
            self.order = Done() if muster.may_finish(self._game) else None
            return (
                "select"
                if self.order
                else self._refuse("Place this fighter first" if self.offer.named else "Hire at least one fighter first")
            )
        return self._place(control, pointer) if self.placing else self._fill_in(control, pointer, by)

    def point(self, pointer: tuple[float, float], held: bool) -> None:
        yard, (x, y) = self._game.yard, self._lens.ground_at(*pointer)
        self._dragging &= held
        if self.placing and 0 <= x < yard.width and 0 <= y < yard.height:
            self._square = int(y) * yard.width + int(x)
        elif self._dragging:
            self.form = self.form.with_rank(ROWS[self._row], round((pointer[0] - LEFT) * BEST_RANK / BAR))

    def _refuse(self, why: str) -> str:
        self.refusal = why
        return "refuse"

    def _fill_in(self, control: str, pointer: tuple[float, float] | None, by: int) -> str:
        name, _, value = control.partition("=")
        if control == "point" and pointer and pointer[0] >= LEFT - 8:
            if BUTTONS_TOP <= pointer[1] <= BUTTONS_TOP + 22:
                return self.press("attack" if pointer[0] < LEFT + BAR / 2 else "fortify", None)
            if 0 <= (row := int((pointer[1] - TOP + 4) // ROW)) < len(ROWS):
                self._row, self._dragging = row, True
                self.point(pointer, True)
        elif name in ROWS and value.isdecimal():
            self._row, self.form = ROWS.index(name), self.form.with_rank(name, int(value))
        elif control in _STEPS:
            across, down = _STEPS[control]
            self._row = (self._row + down) % len(ROWS)
            self.form = self.form.turned(ROWS[self._row], across * by)
        elif control in PRESETS:
            self.form = _BEST.within(min(self._purse, PRESETS[control][1]))
        elif control == "attack":
            self.placing = self.price <= self._purse
            return "select" if self.placing else self._refuse(f"Too dear: you have {self._purse} points")
        else:
            return ""
        return "move"

    def _place(self, control: str, pointer: tuple[float, float] | None) -> str:
        yard = self._game.yard
        if control in _STEPS:
            (across, down), (y, x) = _STEPS[control], divmod(self._square, yard.width)
            self._square = max(1, min(yard.height - 2, y + down)) * yard.width + max(1, min(yard.width - 2, x + across))
            return "move"
        if control == "jump" and not self.offer.named:
            self.placing = False
            return "move"
        if control == "point" and pointer:
            east, south = self._lens.ground_at(*pointer)
            if not (0 <= east < yard.width and 0 <= south < yard.height):
                return ""
            self.point(pointer, False)
        elif control != "attack":
            return ""
        self.order = Hire(self.form.ranks, self._square) if self._square in self._free else None
        return "" if self.order else self._refuse("Nobody can stand there")

    def figure(self, now: float) -> Figure:
        person = self.offer.person
        pose = (Pose.STAND, Pose.DRAW_BACK, Pose.STRIKE)[max(0, int(now * 6) % 20 - 17)]
        wide, tall = BUILDS[person.build]
        return Figure(layers_of(self._game.side, person.look, pose, 2, "fists"), 56, 212, 0, 4 * wide, 4 * tall)

    def form_marks(self, keys: Mapping[str, str], terminal: bool) -> Iterator[Mark]:
        side, left_over = SIDES[self._game.side], self._purse - self.price

        def text(words: str, x: float, y: float, colour: tuple[int, int, int], right: bool = False) -> Label:
            half = len(words) * 2.5 if terminal else font.width(words) / 2
            return Label(words, x - half if right else x + half, y, colour, rimmed=False)

        yield Box(LEFT - 10, 20, BAR + 20, 204, colours.INK, 225)
        yield Box(LEFT - 10, 20, BAR + 20, 204, colours.OLD_GOLD, hollow=True, fine=True)
        yield Label(on_field(self.offer.person.name), 56, 44, colours.WHITE)
        if terminal:
            yield Picture(SpriteVariant("tourney_head_front", self.offer.person.look), 56, 105)
            yield Picture(SpriteVariant(f"tourney_{side.name.lower()}_front"), 56, 120)
        for row, (name, effect) in enumerate(zip(ROWS, self._effects(), strict=True)):
            top, rank, chosen = TOP + row * ROW, self.form.rank(name), row == self._row
            ink = colours.GOLD if chosen else colours.VELLUM
            yield text(f"{name.capitalize()} {rank}{' <' * (chosen and terminal)}", LEFT, top, ink)
            yield text(effect, LEFT + BAR, top, colours.STEEL, right=True)
            yield Box(LEFT, top + 8, BAR, 7, colours.SHADOW, glyph="·")
            yield Box(LEFT, top + 8, BAR * rank / BEST_RANK, 7, side.colour, glyph="=")
            for speed in MORE_BLOWS_FROM if name == "speed" else ():
                yield Box(LEFT + BAR * speed / BEST_RANK, top + 8, 1, 7, colours.STEEL, fine=True)
            yield Box(LEFT + BAR * rank / BEST_RANK - 2, top + 6, 4, 11, ink, fine=True)
        dear = left_over < 0
        yield Label(f"Price {self.price}", LEFT + BAR / 2, 164, colours.ORANGE if dear else colours.GOLD, big=True)
        yield Label(
            _remainder(left_over), LEFT + BAR / 2, 184, colours.ORANGE if dear else colours.VELLUM, rimmed=False
        )
        offered = (("attack", "Hire", not dear), ("fortify", "Done", muster.may_finish(self._game)))
        for place, (control, words, ready) in enumerate(offered):
            left = LEFT + place * (BAR / 2 + 3)
            yield Box(left, BUTTONS_TOP, BAR / 2 - 3, 19, side.dark if ready else colours.SHADOW)
            yield Box(
                left, BUTTONS_TOP, BAR / 2 - 3, 19, side.light if ready else colours.SLATE, hollow=True, fine=True
            )
            ink = colours.WHITE if ready else colours.STONE
            yield Label(f"{words} ({keys[control]})", left + BAR / 4 - 1, BUTTONS_TOP + 10, ink, rimmed=False)

    def _effects(self) -> tuple[str, ...]:
        hit_points, pace, blows, punch, turned_aside = prowess_of(self.form.ranks)
        run = f"runs {round(pace * 10 * STEPS_A_SECOND / CELL)}, {blows} blows"
        return f"{hit_points} hit points", run, f"punches for {punch / 10:.1f}", f"stops {turned_aside}%"

    def cursor_marks(self, now: float) -> Iterator[Mark]:
        x, y, scale, _ = self._lens.place(*(at / CELL for at in self._game.yard.middle(self._square)))
        free, size = self._square in self._free, scale + 4 + 2 * (int(now * 3) % 2)
        yield Box(x - size / 2, y - size / 2, size, size, colours.WHITE if free else colours.WARNING, hollow=True)
        yield Picture(token(self._game.side), x, y - 1, "+") if free else Label("×", x, y, colours.WARNING)

    def line(self, keys: Mapping[str, str]) -> str:
        if self.placing:
            return self.refusal or f"Point at a square, or move and press {keys['attack']}"
        return self.refusal or "One fighter goes each turn. Going twice running costs a blow"

    def panel(self, keys: Mapping[str, str]) -> Panel:
        game, side, fixed = self._game, SIDES[self._game.side], self.placing

        def slot(control: str, name: str, ready: bool = True) -> AbilitySlot:
            return AbilitySlot(control, keys[control], name, 0, ready)

        ranks = {name: self.form.rank(name) for name in ROWS}
        gauges = tuple(
            Gauge(name.capitalize(), rank, BEST_RANK, rank / BEST_RANK, 0, side.colour, control="" if fixed else name)
            for name, rank in ranks.items()
        )
        if self.placing:
            slots = [slot("attack", "Place"), slot("jump", "Back", not self.offer.named)]
        else:
            slots = [slot(key, name) for key, (name, _) in PRESETS.items()]
            slots += [
                slot("attack", "Hire", self.price <= self._purse),
                slot("fortify", "Done", muster.may_finish(game)),
            ]
        counters = tuple((f"{SIDES[each].name} has", str(game.points[each])) for each in (0, 1))
        return Panel(
            f"{side.name} hires", gauges=gauges, states=(f"Price {self.price}",), slots=tuple(slots), counters=counters
        )


def _remainder(points: int) -> str:
    if points < 0:
        return f"{-points} more than you have"
    return (
        f"Leaves {points}: up to {points // LEAST_WAGE} more"
        if points >= LEAST_WAGE
        else f"Leaves {points}: the last you can hire"
    )
