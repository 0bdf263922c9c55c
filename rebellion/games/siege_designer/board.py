"""The draft being worked on, and the edits that change it."""

from dataclasses import replace
from typing import NamedTuple, get_args

from rebellion.rules.siege.draft import Draft, DraftTown
from rebellion.rules.siege.siege_map import MOST_OF_THE_REST, MOST_TOWNS, SEASONS, Marsh
from rebellion.rules.siege.towns import KINDS, MOST_TROOPS, SIZES, Side, Spot, Town

SIDES: tuple[Side, ...] = get_args(Side)
RADII = (16, 24, 32, 44)
NUMBERS = {
    **dict.fromkeys(("season", "undo", "save", "test"), 0),
    **dict.fromkeys(("side", "kind", "size", "remove"), 1),
    **dict.fromkeys(("troops", "marsh"), 2),
    "move": 3,
    "town": 4,
}
"""How many follow each verb."""


class Edit(NamedTuple):
    """`town` takes x, y, a side and a kind, and `marsh` x and y. The rest start with a piece's number."""

    verb: str
    numbers: tuple[int, ...] = ()


class Finished(NamedTuple):
    verdict: str
    outcomes: dict[str, int]


class Board:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.earlier: list[Draft] = []
        self.result: Finished | None = None

    @property
    def pieces(self) -> list[Town | Marsh]:
        return [*(each.town for each in self.draft.towns), *self.draft.marshes]

    def make(self, edit: Edit) -> None:
        """Raises ValueError, with a sentence for the player."""
        if edit.verb == "undo" and self.earlier:
            self.draft = self.earlier.pop()
        elif edit.verb in ("save", "test") and not self.draft.lack:
            self.result = Finished(edit.verb, {})
        elif (changed := self.after(edit)) != self.draft:
            self.earlier.append(self.draft)
            self.draft = changed

    def after(self, edit: Edit) -> Draft:
        """Raises ValueError, with a sentence for the player."""
        draft = self.draft
        match edit:
            case Edit("undo", _) if not self.earlier:
                raise ValueError("There is nothing to undo.")
            case Edit("save" | "test", _) if draft.lack:
                raise ValueError(draft.lack)
            case Edit("undo" | "save" | "test", _):
                return draft
            case Edit("season", _):
                return replace(draft, season=SEASONS[(SEASONS.index(draft.season) + 1) % len(SEASONS)])
            case Edit("town", (x, y, side, kind)) if side < len(SIDES) and kind < len(KINDS):
                if len(draft.towns) == MOST_TOWNS:
                    raise ValueError(f"A map holds {MOST_TOWNS} towns at most.")
                self._require_room(x, y, None)
                town = Town(
                    x=x, y=y, side=SIDES[side], kind=list(KINDS)[kind], troops=10 if SIDES[side] == "grey" else 20
                )
                return replace(draft, towns=(*draft.towns, DraftTown(id=draft.new_id(), town=town)))
            case Edit("marsh", (x, y)) if max(x, y) <= 100:
                if len(draft.marshes) == MOST_OF_THE_REST:
                    raise ValueError(f"A map holds {MOST_OF_THE_REST} marshes at most.")
                return replace(draft, marshes=(*draft.marshes, Marsh(x=x, y=y)))
            case Edit(verb, (at, *values)) if at < len(self.pieces):
                return self._with(at, self._changed(at, verb, values))
        raise ValueError("Pick a town first.")

    def _changed(self, at: int, verb: str, values: list[int]) -> Town | Marsh | None:
        match verb, piece := self.pieces[at], values:
            case "remove", _, _:
                return None
            case "move", _, [x, y]:
                self._require_room(x, y, at)
                return replace(piece, x=x, y=y)
            case "size", Marsh(radius=radius), _:
                return Marsh(x=piece.x, y=piece.y, radius=next((each for each in RADII if each > radius), RADII[0]))
            case "size", Town() as town, _:
                return replace(town, size=[*SIZES, *SIZES][list(SIZES).index(town.size) + 1])
            case "kind", Town() as town, _:
                return replace(town, kind=[*KINDS, *KINDS][list(KINDS).index(town.kind) + 1])
            case "side", Town() as town, _:
                return replace(town, side=(SIDES * 2)[SIDES.index(town.side) + 1])
            case "troops", Town() as town, [troops] if troops <= MOST_TROOPS:
                return replace(town, troops=troops)
        raise ValueError("Pick a town first.")

    def _require_room(self, x: int, y: int, at: int | None) -> None:
        is_marsh = at is not None and at >= len(self.draft.towns)
        if max(x, y) > 100 or not (is_marsh or self.draft.has_room(Spot(x=x, y=y), at)):
            raise ValueError("There is no room there.")

    def _with(self, at: int, piece: Town | Marsh | None) -> Draft:
        towns, marshes = list(self.draft.towns), list(self.draft.marshes)
        if at < len(towns):
            towns[at : at + 1] = [replace(towns[at], town=piece)] if isinstance(piece, Town) else []
        else:
            marshes[at - len(towns) : at - len(towns) + 1] = [piece] if isinstance(piece, Marsh) else []
        return replace(self.draft, towns=tuple(towns), marshes=tuple(marshes))
