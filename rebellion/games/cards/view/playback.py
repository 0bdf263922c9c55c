"""Shows a turn step by step: marches along their roads, cards turned over, and battles blow by blow."""

from collections.abc import Callable, Sequence

from rebellion.games.cards.simulation.table import Happening, Table
from rebellion.games.cards.simulation.units import KINDS
from rebellion.games.cards.view.board_marks import draw_army, draw_board, draw_glow
from rebellion.games.cards.view.card_marks import draw_large_card, draw_unit
from rebellion.games.cards.view.pen import BAR, COLUMN, SIDE_COLOURS, Area, Pen, strip, tile
from rebellion.graphics import colours
from rebellion.graphics.draw_list import Stroke
from rebellion.rules.cards.wording import capitalised, effect_words

LETTERS_A_SECOND = 45
MARCHING = 0.25
"""Seconds for each square."""
FLIP = 0.3
BLOW = 0.16
LONGEST_FIGHT = 4.0
_LEAST = {"train": 0.8, "card": 2.2, "march": 0.6, "fight": 1.8, "capture": 1.1, "failed": 3.2, "news": 1.2}
_SOUNDS = {"train": "select", "card": "card", "march": "move", "capture": "coin", "failed": "block"}
_INKS = ((0xA8, 0xCC, 0xF8), (0xFF, 0xB4, 0x8C))
_PHASES = {"train": "Training", "card": "Cards", "march": "Marching", "fight": "Fighting", "capture": "Captures"}


def seconds_for(step: Happening) -> float:
    return max(_LEAST[step.kind], len(step.words) / LETTERS_A_SECOND) + len(step.blows) * _blow_time(step)


def _blow_time(step: Happening) -> float:
    return min(BLOW, LONGEST_FIGHT / max(1, len(step.blows)))


class Playback:
    def __init__(self, before: Table, steps: Sequence[Happening], pace: float, sound: Callable[[str], None]) -> None:
        self._first, self._steps, self._pace, self._sound = before, steps, pace, sound
        self.go(0)

    @property
    def over(self) -> bool:
        return self.at >= len(self._steps)

    @property
    def table(self) -> Table:
        return self._steps[min(self.at, len(self._steps) - 1)].after if self._steps else self._first

    @property
    def title(self) -> str:
        kinds = [step.kind for step in self._steps[: self.at + 1] if step.kind in _PHASES]
        return f"Turn {self._first.turn}" + f": {_PHASES[kinds[-1]].lower()}" if kinds else f"Turn {self._first.turn}"

    def go(self, at: int, by_hand: bool = False) -> None:
        """Once the player has stepped back, it waits for them at each step."""
        self.at, self._age, self._struck, self.held = max(0, at), 0.0, 0, by_hand
        if not self.over and (sound := _SOUNDS.get(self._steps[self.at].kind)):
            self._sound(sound)

    def skip(self) -> None:
        self.at = len(self._steps)

    def advance(self, seconds: float) -> None:
        if self.over:
            return
        step = self._steps[self.at]
        self._age += seconds * self._pace
        if (struck := min(len(step.blows), int(self._age / _blow_time(step)))) > self._struck:
            blow, self._struck = step.blows[struck - 1], struck
            self._sound("fell" if not blow.health else "shoot" if blow.shot else "hit")
        if self._age > seconds_for(step) and not self.held:
            self.go(self.at + 1)

    def draw(self, pen: Pen, now: float, flashing: bool) -> None:
        step = self._steps[self.at]
        before = self._steps[self.at - 1].after if self.at else self._first
        fighting = self._struck < len(step.blows)
        along = self._age / MARCHING
        moving = step.kind == "march" and along < len(step.squares) - 1
        shown = before if fighting or (step.card and self._age < FLIP) else step.after
        draw_board(pen, shown, now, frozenset(unit.number for unit in step.movers if moving))
        colour = colours.WARNING if step.kind == "failed" else colours.GOLD
        for square in step.squares[-1:] if step.kind == "march" else step.squares:
            draw_glow(pen, square, colour, round(max(0, 130 - 200 * self._age)) if flashing else 0)
        if moving and step.side is not None:
            (x1, y1), (x2, y2) = (tile(square).middle for square in step.squares[int(along) : int(along) + 2])
            draw_army(pen, step.side, step.movers, x1 + (x2 - x1) * (along % 1), y1 + (y2 - y1) * (along % 1))
        if step.blows:
            self._battle(pen, step, before, flashing)
        elif step.card:
            card = before.setup.cards[step.card]
            # "Your army" would mislead whoever did not play it.
            draw_large_card(pen, card, capitalised(effect_words(card)), min(1, self._age / FLIP))
            assert step.side is not None
            pen.box(strip(150, 10), SIDE_COLOURS[step.side])
            pen.text(before.who(step.side), COLUMN.middle[0], COLUMN.top + 150, colours.WHITE, 0.5, COLUMN.width)
        else:
            self._log(pen)
        pen.text(f"Step {self.at + 1} of {len(self._steps)}", COLUMN.middle[0], 0, colours.GOLD, 0.5)
        words = step.words.partition(". ")[0] + "…" if fighting else step.words
        pen.paragraph(words, pen.inside(BAR), colours.ORANGE if step.kind == "failed" else colours.WHITE)

    def _log(self, pen: Pen) -> None:
        """The latest first."""
        top = 0.0
        for step in reversed(self._steps[: self.at + 1]):
            area = pen.inside(strip(top, COLUMN.height - top))
            if len(pen.lines(step.words, area.width)) * pen.pitch > area.height:
                break
            ink = colours.VELLUM if step.side is None else _INKS[step.side]
            top += pen.paragraph(step.words, area, ink if top else colours.WHITE) + 4 * (not pen.coarse)

    def _battle(self, pen: Pen, step: Happening, before: Table, flashing: bool) -> None:
        healths = {blow.struck: blow.health for blow in step.blows[: self._struck]}
        blow = step.blows[self._struck] if self._struck < len(step.blows) else None
        last = step.blows[self._struck - 1] if blow and self._struck else None
        share, middles = self._age / _blow_time(step) % 1, {}
        for side in (0, 1):
            units = [unit for at in step.squares if before.armies[at].side == side for unit in before.armies[at].units]
            units = sorted(units, key=lambda unit: KINDS[unit.kind].rank)[:18]
            half = Area(COLUMN.left + 55 * side, COLUMN.top, 55, COLUMN.height)
            pen.box(half, colours.blend(SIDE_COLOURS[side], colours.INK, 170))
            name = before.who(side) if pen.width(before.who(side)) <= 54 else before.who(side).rpartition(" ")[2]
            pen.text(name, half.middle[0], half.top, colours.WHITE, 0.5, 54)
            rows = max(4, -(-len(units) // 2))
            for at, unit in enumerate(units):
                left = COLUMN.middle[0] + (5 + 25 * (at // rows) if side else -30 - 25 * (at // rows))
                area = Area(left, half.top + 20 + at % rows * (30 if rows <= 6 else 20), 25, 30 if rows <= 6 else 20)
                middles[unit.number] = area.middle
                hit = colours.WHITE if last and last.struck == unit.number and flashing else None
                lunge = 5 * share * (1 - 2 * side) if blow and blow.striker == unit.number else 0
                draw_unit(pen, unit, side, area, healths.get(unit.number, unit.health), hit, lunge)
        if blow:
            _missile(pen, tile(blow.source).middle, tile(blow.target).middle, share, blow.shot)
            if blow.striker in middles and blow.struck in middles:
                _missile(pen, middles[blow.striker], middles[blow.struck], share, blow.shot)


def _missile(pen: Pen, start: tuple[float, float], end: tuple[float, float], share: float, shot: bool) -> None:
    if shot:
        ends = [
            a + (b - a) * part for part in (share * 0.8, share * 0.8 + 0.2) for a, b in zip(start, end, strict=True)
        ]
        pen.marks.append(Stroke(ends[0], ends[1], ends[2], ends[3], colours.WHITE))
    else:
        x, y = end
        pen.marks.append(Stroke(x - 7, y - 7, x - 7 + 14 * share, y - 7 + 14 * share, colours.WHITE, thick=2))
