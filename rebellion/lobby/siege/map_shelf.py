"""Keeps the player's maps, a file each: as YAML, or in a browser, which cannot read that, as JSON."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from rebellion.games.stored_rules import rules_converter, to_stored
from rebellion.lobby.host import ReadYaml
from rebellion.lobby.siege.map_yaml import yaml_of
from rebellion.rules.siege.siege_map import SiegeMap
from rebellion.session.saves.storage import Storage, set_aside
from rebellion.stored_json import Format, StorageError, digest, structured

FORMAT = Format("rebellion siege map")
_FILE = r"siege-map-.+\.(yaml|yml|json)"
_HEADING = "# A map for `rebellion siege`. To use it in a story, copy this file into the story's folder.\n"


class Shelved(NamedTuple):
    map: SiegeMap
    file: str = ""
    """Empty unless it is in a file just as the designer wrote it, which is the only kind that is ever replaced."""
    origin: str = ""
    """The file that it was read from."""


class MapShelf:
    def __init__(self, storage: Storage, read_yaml: ReadYaml | None) -> None:
        self._storage, self._read_yaml = storage, read_yaml
        self.troubles: dict[str, str] = {}
        """By file, why it could not be read in the latest listing."""

    def listing(self) -> list[Shelved]:
        """The latest first."""
        found: list[Shelved] = []
        self.troubles = {}
        try:
            names = [name for name in self._storage.names() if re.fullmatch(_FILE, name)]
        except StorageError as error:
            names, self.troubles = [], {"the folder": str(error)}
        for name in names:
            try:
                found += self._read(name)
            except StorageError as error:
                self.troubles[name] = str(error)
        return found

    def save(self, chart: SiegeMap, old: Shelved | None = None) -> Shelved:
        """It takes the old one's place, unless that was edited by hand or by another game. Raises StorageError."""
        for _, cause in chart.problems():
            raise StorageError(cause)
        with self._storage.locked():
            stale = old.file if old and old.file and self._storage.read(old.file) == self._encoded(old.map) else ""
            taken = {name.lower() for name in self._storage.names()} - {stale}
            stem = "_".join(re.findall("[a-z0-9]+", chart.name.lower()))[:30]
            stem = stem if stem[:1].isalpha() else f"map_{stem}".rstrip("_")
            ids = (stem + f"_{number}" * (number > 1) for number in count(1))
            chart = replace(chart, id=next(each for each in ids if self._file_of(each) not in taken))
            file = self._file_of(chart.id)
            self._storage.write(file, self._encoded(chart))
            if stale and stale != file:
                self._storage.delete(stale)
        return Shelved(chart, file, file)

    def remove(self, shelved: Shelved) -> str:
        """Gives the name under which its file is kept."""
        with self._storage.locked():
            return set_aside(self._storage, shelved.origin)

    def _read(self, name: str) -> Iterator[Shelved]:
        if (data := self._storage.read(name)) is None:
            return
        if name.endswith(".json"):
            charts = [structured(FORMAT.parse(data, name).get("map"), SiegeMap, name, rules_converter(), "map")]
        else:
            charts = list(self._read_yaml("sieges", data, name).values()) if self._read_yaml else []
        yield from (Shelved(chart, name * (data == self._encoded(chart)), name) for chart in charts)

    def _file_of(self, name: str) -> str:
        return f"siege-map-{name}.{'yaml' if self._read_yaml else 'json'}"

    def _encoded(self, chart: SiegeMap) -> bytes:
        return as_file(chart) if self._read_yaml else FORMAT.encode({"map": to_stored(chart)})


def as_file(chart: SiegeMap) -> bytes:
    return (_HEADING + yaml_of([chart])).encode()


def fingerprint(chart: SiegeMap) -> str:
    """Scores belong to the ground on which they were won, whatever it is called."""
    ground = replace(chart, id="", name="", hint="", music="", twists={})
    return digest(yaml_of([ground]).encode())
