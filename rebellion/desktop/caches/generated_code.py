"""Keeps the bytecode that `dataclasses` generates in the user's cache."""

import marshal
from pathlib import Path
from types import CodeType

from rebellion import dataclass_code, paths
from rebellion.desktop.caches import fingerprints
from rebellion.desktop.caches.folder import SignedFile


class GeneratedCode:
    def __init__(self, story_path: Path) -> None:
        self._file = SignedFile(f"code {paths.PACKAGE}", fingerprints.of_program(), story_path)
        stored = self._file.read()
        self._compiled: dict[str, CodeType] = marshal.loads(stored) if stored else {}
        self._stored_count = len(self._compiled)

    def install(self) -> None:
        dataclass_code.reuse(self._compiled)

    def finish(self) -> None:
        """Put `dataclasses` back as it was, and store what is new."""
        if dataclass_code.stop() and len(self._compiled) > self._stored_count:
            self._file.write(marshal.dumps(self._compiled))
