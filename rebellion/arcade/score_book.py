"""Keeps runs and their recordings. Each has a file of its own, so damage to one or a second game costs no other."""

import os
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from rebellion.arcade.run import FULL, Floor, Mode, Run
from rebellion.games.recording import Recording
from rebellion.safe_text import without_controls
from rebellion.session.progress.former_ids import FormerIds
from rebellion.session.saves.storage import Storage, file_stem
from rebellion.session.saves.stored_recordings import stored_recording
from rebellion.stored_json import Format, StorageError, converter, digest, structured

if TYPE_CHECKING:
    from cattrs import Converter

FORMAT = Format("rebellion arcade run")
PLACES = 5
_RUN_FILE = r"arcade-(.+)\.json"


class ScoreBook:
    def __init__(self, storage: Storage, ids: FormerIds | None = None) -> None:
        self._storage, self._ids = storage, ids
        self._read: dict[str, tuple[bytes, Run]] = {}
        self.runs: list[Run] = []
        self.troubles: list[str] = []
        """Why files could not be read. They are never changed or deleted."""
        self.refresh()

    def refresh(self) -> None:
        self.runs, self.troubles = [], []
        try:
            names = self._storage.names()
        except StorageError as error:
            names, self.troubles = [], [str(error)]
        for name in names:
            try:
                if (match := re.fullmatch(_RUN_FILE, name)) and (data := self._storage.read(name)) is not None:
                    if name not in self._read or self._read[name][0] != data:
                        run = replace(_decoded(data, name), id=match[1])
                        self._read[name] = data, run.as_today(self._ids) if self._ids else run
                    self.runs.append(self._read[name][1])
            except StorageError as error:
                self.troubles.append(f"{error} The file is left as it is.")

    def table(self, mode: Mode, subject: str = "", assisted: bool = False) -> list[Run]:
        """The best first. Of two that are equal, the earlier."""
        entered = (run for run in self.runs if run.over and _table_of(run) == (mode, subject, assisted))
        return sorted(entered, key=lambda run: (-run.points, run.begun))

    def unfinished(self, mode: Mode) -> list[Run]:
        return [run for run in self.runs if run.mode is mode and not run.over]

    def keep(self, run: Run, recordings: Iterable[bytes] = ()) -> Run:
        """Gives it back, under a new id if another game has taken the same run a different way."""
        with self._storage.locked():
            self.refresh()
            old = next((each for each in self.runs if each.id == run.id), None)
            apart = (
                old.over or run.floors[: len(old.floors)] != old.floors if old else _file(run) in self._storage.names()
            )
            run = replace(run, id=new_id()) if apart else run
            for data in recordings:
                self._storage.write(_recording_file(digest(data)), data)
            self._storage.write(_file(run), FORMAT.encode(run))
            self.refresh()
            for beaten in self.table(*_table_of(run))[PLACES:]:
                self._drop(beaten)
        return run

    def recording(self, floor: Floor) -> Recording:
        """Raises StorageError."""
        return stored_recording(self._storage, _recording_file(floor.recording))

    def _drop(self, run: Run) -> None:
        self._storage.delete(_file(run))
        self.runs.remove(run)
        wanted = {floor.recording for other in self.runs for floor in other.floors}
        for floor in run.floors:
            if floor.recording not in wanted:
                self._storage.delete(_recording_file(floor.recording))


def new_id() -> str:
    return os.urandom(6).hex()


def _decoded(data: bytes, file: str) -> Run:
    run = structured(FORMAT.parse(data, file), Run, file, _converter())
    if run.mode not in tuple(Mode) or not run.floors or not 0 <= run.health <= FULL:
        raise StorageError(f"{file} is damaged: its mode, its floors or its health is impossible.")
    return replace(run, mode=Mode(run.mode))


@cache
def _converter() -> "Converter":
    made = converter().copy()
    made.register_structure_hook(str, lambda value, _: without_controls(converter().structure(value, str)))
    return made


def _table_of(run: Run) -> tuple[Mode, str, bool]:
    return run.mode, run.subject, bool(run.assists)


def _file(run: Run) -> str:
    return f"arcade-{run.id}.json"


def _recording_file(name: str) -> str:
    return f"arcade-{file_stem(name)}.rec"
