"""The order that the player is putting together: from which towns, how many, and where to."""

from functools import lru_cache, partial

from rebellion.games.input_state import InputState
from rebellion.games.siege.simulation.pieces import BLUE, Orders, Send
from rebellion.games.siege.simulation.war import War
from rebellion.games.siege.view.control_scheme import QUARTERS
from rebellion.games.siege.view.pointing import WAYS, town_at, town_towards

HALF = 2
BRUSHING = 11
"""A drag gathers a town only if it passes this close."""


class Command:
    def __init__(self, war: War, input_state: InputState, sounds: list[str]) -> None:
        self._war, self._input, self._sounds = war, input_state, sounds
        self._spots = [town.town for town in war.towns]
        self._town_at = lru_cache(maxsize=1)(partial(town_at, self._spots))
        self.sources: list[int] = []
        self.cursor = max(war.towns, key=lambda town: (town.side == BLUE, town.troops)).index
        self.by_keys = False
        self.orders_given = 0
        self._quarters, self._exactly = HALF, 0
        self._dragged_from: int | None = None
        self._was_picked = False
        self._pointer = input_state.pointer
        self._waiting: list[Send] = []

    @property
    def aim(self) -> int | None:
        """The town that is pointed at."""
        return self.cursor if self.by_keys else self._town_at(self._input.pointer)

    @property
    def available(self) -> int:
        return sum(self._war.towns[source].troops for source in self.sources)

    @property
    def number(self) -> int:
        """A share follows the garrison as it grows. A number that was set stays."""
        return min(self.available, self._exactly or max(1, self.available * self._quarters // 4))

    def shares(self, target: int | None) -> list[tuple[int, int]]:
        """What each town would send."""
        shares, number, available = [], self.number, self.available
        for source in self.sources:
            troops = self._war.towns[source].troops
            share = number * troops // available if troops else 0
            number, available = number - share, available - troops
            if share and source != target:
                shares.append((source, share))
        return shares

    def press(self, control: str) -> None:
        self.follow()
        name, _, value = control.partition("=")
        if name in WAYS or name == "next":
            start = self.cursor if self.aim is None else self.aim
            self.cursor = town_towards(self._spots, start, name) if name in WAYS else (start + 1) % len(self._spots)
            self.by_keys = True
            self._sounds.append("move")
        elif name in ("pick", "go", "join"):
            self.by_keys = self.by_keys or self.aim is None
            (self._join if name == "join" else self._pick)(self.aim)
        elif name == "point":
            self._point()
        elif name == "every":
            self._select([town.index for town in self._war.towns if town.side == BLUE])
        elif name == "cancel":
            self._select([])
        elif name in QUARTERS:
            self._quarters, self._exactly = QUARTERS[name], 0
        elif name in ("more", "fewer"):
            self._set(self.number + (1 if name == "more" else -1))
        elif name == "send" and value.isdecimal():
            self._set(int(value))

    def release(self, control: str) -> None:
        if control != "point" or self._dragged_from is None:
            return
        self.follow()
        start, self._dragged_from, end = self._dragged_from, None, self.aim
        if end is not None and end != start:
            self._send(end)
        elif end == start and self._was_picked:
            self._pick(start)

    def follow(self) -> None:
        """Keeps up with the pointer, and with towns that have been lost."""
        towns, pointer = self._war.towns, self._input.pointer
        self.sources = [source for source in self.sources if towns[source].side == BLUE]
        if pointer != self._pointer:
            self._pointer, self.by_keys = pointer, self.by_keys and pointer is None
        if self._dragged_from is not None:
            brushed = town_at(self._spots, pointer, BRUSHING)
            if brushed is not None and brushed not in self.sources and towns[brushed].side == BLUE:
                self.sources.append(brushed)

    def take(self) -> Orders:
        """Held to what the towns have by now."""
        left = {town.index: town.troops for town in self._war.towns if town.side == BLUE} if self._waiting else {}
        orders = []
        for source, target, wanted in self._waiting:
            if troops := min(wanted, left.get(source, 0)):
                left[source] -= troops
                orders.append(Send(source, target, troops))
        self._waiting.clear()
        return tuple(orders)

    def _point(self) -> None:
        self.by_keys = False
        town = self.aim
        self._was_picked = town in self.sources
        if town is None:
            self._select([])
        elif not self._was_picked:
            self._pick(town)
        self._dragged_from = town if town in self.sources else None

    def _pick(self, town: int | None) -> None:
        if town is None or self.sources == [town]:
            self._select([])
        elif self.sources:
            self._send(town)
        else:
            self._join(town)

    def _join(self, town: int | None) -> None:
        if town is None or self._war.towns[town].side != BLUE:
            self._sounds.append("refuse")
        elif town in self.sources:
            self.sources.remove(town)
        else:
            self._select([*self.sources, town])
            self.cursor = town

    def _select(self, towns: list[int]) -> None:
        self.sources, self._exactly = towns, 0
        if towns:
            self._sounds.append("select")
        else:
            self._quarters, self._dragged_from = HALF, None

    def _set(self, number: int) -> None:
        if self.sources:
            self._quarters, self._exactly = (4, 0) if number >= self.available else (HALF, max(1, number))

    def _send(self, target: int) -> None:
        sends = [Send(source, target, troops) for source, troops in self.shares(target)]
        self._waiting += sends
        self.orders_given += bool(sends)
        self._sounds += ["refuse"] * (not sends)
        self._select([])
