"""Draws the draft, and turns presses and drags into edits."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from rebellion.games.input_state import InputState
from rebellion.games.interface import View
from rebellion.games.siege.view import town_marks
from rebellion.games.siege.view.advice import advice_marks
from rebellion.games.siege.view.land import backdrop_of, land_marks
from rebellion.games.siege.view.pointing import WAYS, on_screen, town_at
from rebellion.games.siege_designer.board import SIDES, Board, Edit
from rebellion.games.siege_designer.tools import panel_of
from rebellion.graphics import colours
from rebellion.graphics.draw_list import HEIGHT, Mark, Oval
from rebellion.graphics.panels import Drawing, Notice
from rebellion.rules.game_options import GameOptions
from rebellion.rules.siege.siege_map import Marsh
from rebellion.rules.siege.towns import ACROSS, DOWN, KINDS, LEFT, MOST_TROOPS, PIXEL, TOP, Side, Spot, Town

NUDGE = 2
REFUSAL_SECONDS = 2.5
REPEAT_AFTER, REPEAT_EVERY = 0.3, 0.04
_ALIASES = {"tab": "next", "erase": "remove"}
_land = lru_cache(maxsize=2)(land_marks)


class DesignerView(View[Board, Edit]):
    title = "Map designer"

    def __init__(self, state: Board, options: GameOptions, input_state: InputState) -> None:
        super().__init__(state, options, input_state)
        self.picked: int | None = None
        self._side: Side = "grey" if not state.draft.lack else "blue" if not state.draft.towns else "red"
        self._presses: list[tuple[str, tuple[float, float] | None]] = []
        self._grip: tuple[float, float] | None = None
        """From the pointer to the middle of the piece that it is dragging."""
        self._refusal, self._refused_at, self._repeat_at = "", 0.0, 0.0

    @property
    def piece(self) -> Town | Marsh | None:
        pieces = self.state.pieces
        return pieces[self.picked] if self.picked is not None and self.picked < len(pieces) else None

    def press(self, player: int, control: str) -> None:
        """Each waits its turn, since what it means depends on the edits before it."""
        self._presses.append((_ALIASES.get(control, control), self.input_state.pointer))
        self._repeat_at = self.now + REPEAT_AFTER

    def release(self, player: int, control: str) -> None:
        if control == "point":
            self._presses.append(("drop", self.input_state.pointer))

    def advance(self, seconds: float) -> None:
        held = [control for control in self.input_state.held if control in (*WAYS, "more", "fewer")]
        if held and self.now >= self._repeat_at:
            self._presses += [(control, None) for control in held]
            self._repeat_at = self.now + REPEAT_EVERY

    def take_input(self, player: int) -> Edit | None:
        while self._presses:
            if edit := self._edit_for(*self._presses.pop(0)):
                try:
                    self.state.after(edit)
                except ValueError as refusal:
                    self._refusal, self._refused_at = str(refusal), self.now
                    self.sounds.append("refuse")
                else:
                    return edit
        return None

    def stepped(self, inputs: Mapping[int, Edit]) -> None:
        verb, draft, self._refusal = inputs[0].verb, self.state.draft, ""
        if verb in ("town", "marsh"):
            self.picked = len(draft.towns if verb == "town" else self.state.pieces) - 1
        elif verb in ("remove", "undo"):
            self.picked = None
        self._pick(self.picked)
        self.sounds.append("move" if verb in ("move", "troops") else "select")

    def _pick(self, at: int | None) -> None:
        self.picked = at
        if isinstance(piece := self.piece, Town):
            self._side = piece.side

    def _edit_for(self, control: str, pointer: tuple[float, float] | None) -> Edit | None:
        name, _, value = control.partition("=")
        if name in ("point", "point_side"):
            self._pick(self._piece_at(pointer))
        piece, pieces = self.piece, self.state.pieces
        at = self.picked if piece and self.picked is not None else len(pieces)
        if name == "point" and piece and pointer:
            self._grip = on_screen(piece)[0] - pointer[0], on_screen(piece)[1] - pointer[1]
        elif name == "drop":
            spot, self._grip = self._dragged_to(pointer), None
            return Edit("move", (at, spot.x, spot.y)) if spot else None
        elif name == "next" and pieces:
            self._pick((at + 1) % len(pieces) if piece else 0)
        elif name in KINDS:
            return self._addition([*map(str, KINDS)].index(name))
        elif name == "marsh":
            return Edit("marsh", (50, 50))
        elif name in WAYS and piece:
            return self._nudge(at, piece, *WAYS[name])
        elif name == "side" and not isinstance(piece, Town):
            self._side = (SIDES * 2)[SIDES.index(self._side) + 1]
        elif name in ("side", "size", "kind", "remove") or (name == "point_side" and piece):
            return Edit(name.removeprefix("point_"), (at,))
        elif name in ("more", "fewer") or (name == "troops" and value.isdecimal()):
            troops = int(value) if value else getattr(piece, "troops", 0) + (1 if name == "more" else -1)
            return Edit("troops", (at, max(0, min(MOST_TROOPS, troops))))
        elif name in ("season", "undo", "test", "save"):
            return Edit(name)
        return None

    def _addition(self, kind: int) -> Edit:
        """A map's first town is blue and its second red, since it needs both."""
        draft, sides = self.state.draft, {each.town.side for each in self.state.draft.towns}
        side = "red" if sides == {self._side} == {"blue"} else self._side
        wish = Spot(x={"blue": 10, "red": 90, "grey": 50}[side], y=50)
        spots = sorted((Spot(x=x, y=y) for x in range(2, 101, 4) for y in range(2, 101, 6)), key=wish.distance)
        roomy = (spot for spot in spots if all(spot.distance(each.town) >= 40 * PIXEL for each in draft.towns))
        spot = next(roomy, None) or next(filter(draft.has_room, spots), wish)
        return Edit("town", (spot.x, spot.y, SIDES.index(side), kind))

    def _nudge(self, at: int, piece: Town | Marsh, across: int, down: int) -> Edit | None:
        """It hops over any town in its way."""
        for reach in range(NUDGE, 100, NUDGE):
            spot = Spot(x=_on_map(piece.x + across * reach), y=_on_map(piece.y + down * reach))
            if isinstance(piece, Marsh) or self.state.draft.has_room(spot, at):
                return Edit("move", (at, spot.x, spot.y))
        return None

    def _piece_at(self, pointer: tuple[float, float] | None) -> int | None:
        draft = self.state.draft
        town = town_at([each.town for each in draft.towns], pointer)
        marshes = enumerate(draft.marshes, len(draft.towns))
        under = [at for at, marsh in marshes if pointer and math.dist(on_screen(marsh), pointer) <= marsh.radius]
        return town if town is not None or not under else under[-1]

    def _dragged_to(self, pointer: tuple[float, float] | None) -> Spot | None:
        if not (self._grip and pointer and self.piece):
            return None
        x, y = ((pointer[axis] + self._grip[axis]) * PIXEL for axis in (0, 1))
        return Spot(x=_on_map(round((x - LEFT) / ACROSS)), y=_on_map(round((y - TOP) / DOWN)))

    def drawing(self, player: int | None) -> Drawing:
        draft, pieces, terminal, ink = self.state.draft, self.state.pieces, self.input_state.terminal, colours.GOLD
        picked = self.piece
        if picked and self.picked is not None and (spot := self._dragged_to(self.input_state.pointer)):
            picked = pieces[self.picked] = replace(picked, x=spot.x, y=spot.y)
            ink = ink if isinstance(picked, Marsh) or draft.has_room(spot, self.picked) else colours.WARNING
        towns = tuple(piece for piece in pieces if isinstance(piece, Town))
        marks: list[Mark] = [_land(draft.season, towns, tuple(each for each in pieces if isinstance(each, Marsh)))]
        marks += (mark for town in towns for mark in town_marks.reach_marks(town, SIDES.index(town.side)))
        for town in towns:
            marks.append(town_marks.wall_marks(town, SIDES.index(town.side), terminal))
        for town in towns:
            marks.append(town_marks.number_marks(town, SIDES.index(town.side), town.troops, terminal))
        if isinstance(picked, Town):
            marks += town_marks.cursor_marks(picked, ink, terminal)
        elif picked:
            marks.append(Oval(*on_screen(picked), picked.radius + 2, picked.radius + 2, ink, hollow=True))
        if self._refusal and self.now - self._refused_at < REFUSAL_SECONDS:
            marks += advice_marks(self._refusal, HEIGHT - 7, colours.MADDER)
        else:
            marks += advice_marks(draft.lack or "Drag a town to move it." * (len(self.state.earlier) < 4), HEIGHT - 7)
        panel = panel_of(draft, picked, self._side, self.input_state.names, bool(self.state.earlier))
        return Drawing(backdrop_of(draft.season), marks, panel)

    def briefing(self, player: int) -> Sequence[str]:
        return ["Add towns with the buttons, and drag them into place.", "A map needs a blue town and a red one."]

    def reminder(self) -> Sequence[str]:
        return ["If you leave, your work is kept as a draft."]

    def control_table(self) -> Sequence[tuple[str, str, str]]:
        keys = self.input_state.names
        return [
            ("Add", "-".join(filter(None, (keys["plain"], keys["marsh"]))), "Its button"),
            ("Pick", keys["next"], "Click it"),
            ("Move", keys["move"], "Drag it"),
            ("Change side", keys["side"], "Right click"),
            ("Troops", f"{keys['fewer']} {keys['more']}", "Slider or wheel"),
            ("Test, save", f"{keys['test']} {keys['save']}", "Its button"),
        ]

    def closing(self) -> Notice:
        return Notice(self.state.draft.name)


def _on_map(place: int) -> int:
    return max(0, min(100, place))
