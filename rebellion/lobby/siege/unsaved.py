"""Keeps the designer's work from moment to moment, so that no way of stopping loses it."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

from rebellion.games.recording import Recording, RecordingError
from rebellion.games.stored_rules import rules_converter, to_stored
from rebellion.rules.siege.draft import DesignSetup, Draft
from rebellion.rules.siege.siege_map import SiegeMap
from rebellion.session.saves.own_file import OwnFile
from rebellion.session.saves.storage import Storage
from rebellion.stored_json import Format, StorageError, structured

FORMAT = Format("rebellion siege draft")


@dataclass(frozen=True, slots=True, kw_only=True)
class Work:
    draft: Draft
    original: SiegeMap | None = None
    file: str = ""
    """The original's, if saving may replace it."""
    id: str = field(default_factory=lambda: os.urandom(6).hex())


class Unsaved:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._files: dict[str, OwnFile] = {}
        self.troubles: dict[str, str] = {}

    def listing(self) -> list[Work]:
        found, names, self.troubles = [], [], {}
        with suppress(StorageError):
            names = self._storage.names()
        for name in names:
            try:
                if (match := re.fullmatch(r"siege-draft-(.+)\.json", name)) and (data := self._storage.read(name)):
                    work = structured(FORMAT.parse(data, name).get("work"), Work, name, rules_converter(), "work")
                    found.append(replace(work, id=match[1]))
                    self._files[match[1]] = self._file(match[1], data)
            except StorageError as error:
                self.troubles[name] = str(error)
        return found

    def keep(self, work: Work) -> None:
        self._files.setdefault(work.id, self._file(work.id)).write(FORMAT.encode({"work": to_stored(work)}))

    def forget(self, work: Work) -> None:
        if file := self._files.pop(work.id, None):
            file.delete()

    def _file(self, name: str, seen: bytes | None = None) -> OwnFile:
        return OwnFile(self._storage, f"siege-draft-{name}", ".json", seen)


def draft_in(recorded: str) -> Draft | None:
    """As an encoded recording of the designer leaves it."""
    with suppress(RecordingError):
        recording = Recording.decode(recorded.encode(errors="replace"), "The draft")
        if isinstance(recording.setup, DesignSetup):
            draft: Draft = recording.verify().draft
            return draft
    return None
