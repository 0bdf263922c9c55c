"""Keeps a run's fight as far as it has got, so that what happened in it outlasts the program."""

from dataclasses import dataclass

from rebellion.arcade.run import Run
from rebellion.session.saves.storage import Storage
from rebellion.stored_json import Format, structured

FORMAT = Format("rebellion arcade fight")


@dataclass(frozen=True, slots=True)
class Draft:
    floor: int
    assists: tuple[str, ...]
    recording: str


class Drafts:
    """Any method may raise StorageError."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def write(self, run: Run, draft: Draft) -> None:
        self._storage.write(draft_file(run), FORMAT.encode(draft))

    def read(self, run: Run) -> Draft | None:
        name = draft_file(run)
        data = self._storage.read(name)
        return None if data is None else structured(FORMAT.parse(data, name), Draft, name)

    def delete(self, run: Run) -> None:
        self._storage.delete(draft_file(run))


def draft_file(run: Run) -> str:
    return f"arcade-{run.id}.fight"
