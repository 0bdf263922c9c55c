"""Keeps won sieges, which are both the tables and the campaign's progress. Each has a file of its own."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from rebellion.games.recording import Recording, RecordingError
from rebellion.lobby.siege.map_shelf import fingerprint
from rebellion.rules.battle.battle_options import Difficulty
from rebellion.rules.siege.campaign import BUNDLED
from rebellion.rules.siege.siege_map import SiegeMap, SiegeSetup
from rebellion.safe_text import one_line
from rebellion.session.saves.storage import Storage
from rebellion.session.saves.stored_recordings import stored_recording
from rebellion.stored_json import Format, StorageError, digest, structured

FORMAT = Format("rebellion siege win")
PLACES = 5


@dataclass(frozen=True, slots=True, kw_only=True)
class Win:
    id: str
    map: str
    """A bundled map's id, or a digest of the player's own."""
    difficulty: Difficulty
    score: int
    seconds: int
    when: datetime
    assists: tuple[str, ...] = ()


class Records:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._read: dict[str, Win] = {}
        """A win's file never changes."""
        self._grounds: dict[str, str] = {}
        self._unstored: list[Win] = []
        self.wins: list[Win] = []
        self.troubles: list[str] = []
        """Why files could not be read. They are never changed or deleted."""
        self.refresh()

    def refresh(self) -> None:
        self.wins, self.troubles = [*self._unstored], []
        try:
            names = self._storage.names()
        except StorageError as error:
            names, self.troubles = [], [str(error)]
        for name in names:
            try:
                if (match := re.fullmatch(r"siege-win-(.+)\.json", name)) and (win := self._win_in(name)):
                    self.wins.append(replace(win, id=match[1]))
            except StorageError as error:
                self.troubles.append(f"{error} The file is left as it is.")

    def table_of(self, chart: SiegeMap) -> str:
        """A map whose towns have been renamed keeps the table that it had, which its wins' recordings tell."""
        if BUNDLED.get(chart.id) == chart:
            return chart.id
        own, others = fingerprint(chart), [win for win in self.wins if win.map not in BUNDLED]
        if not others or any(win.map == own for win in others):
            return own
        ground = _ground(chart)
        return next((win.map for win in others if self._ground_of(win) == ground), own)

    def _ground_of(self, win: Win) -> str:
        if win.id not in self._grounds:
            self._grounds[win.id] = ""
            with suppress(StorageError, RecordingError):
                setup = Recording.decode(self._storage.read(f"siege-win-{win.id}.rec") or b"", "").setup
                self._grounds[win.id] = _ground(setup.map) if isinstance(setup, SiegeSetup) else ""
        return self._grounds[win.id]

    def table(self, chart: str, difficulty: Difficulty) -> list[Win]:
        """The best first, and those with no assists before all others."""
        entered = (win for win in self.wins if (win.map, win.difficulty) == (chart, difficulty))
        return sorted(entered, key=lambda win: ("bot" in win.assists, bool(win.assists), -win.score, win.when, win.id))

    def best(self, chart: str, difficulty: Difficulty) -> Win | None:
        return next((win for win in self.table(chart, difficulty) if "bot" not in win.assists), None)

    def keep(self, win: Win, recording: Recording) -> Win:
        """Gives it back with its id. Raises StorageError."""
        data = recording.encode()
        win = replace(win, id=digest(data + win.when.isoformat().encode()))
        with self._storage.locked():
            self._storage.write(f"siege-win-{win.id}.rec", data)
            self._storage.write(f"siege-win-{win.id}.json", FORMAT.encode(win))
            self.refresh()
            for beaten in self.table(win.map, win.difficulty)[PLACES:]:
                self.wins.remove(beaten)
                self._storage.delete(f"siege-win-{beaten.id}.json")
                self._storage.delete(f"siege-win-{beaten.id}.rec")
        return win

    def hold(self, win: Win) -> None:
        """One that could not be stored still counts until the program ends."""
        self._unstored.append(win)
        self.refresh()

    def recording(self, win: Win) -> Recording:
        """Raises StorageError."""
        return stored_recording(self._storage, f"siege-win-{win.id}.rec")

    def _win_in(self, name: str) -> Win | None:
        if name not in self._read and (data := self._storage.read(name)) is not None:
            win = structured(FORMAT.parse(data, name), Win, name)
            self._read[name] = replace(win, assists=tuple(map(one_line, win.assists)))
        return self._read.get(name)


def _ground(chart: SiegeMap) -> str:
    """Its fingerprint, with its towns numbered."""
    numbers = {name: f"town_{number}" for number, name in enumerate(chart.towns)}
    towns = {numbers[name]: town for name, town in chart.towns.items()}
    return fingerprint(
        replace(chart, towns=towns, relief=tuple(replace(each, to=numbers[each.to]) for each in chart.relief))
    )
