"""Keeps the bytecode of the methods that `dataclasses` writes, which Python would compile anew at every start."""

import dataclasses
import marshal
from pathlib import Path
from types import CodeType
from typing import Any

from rebellion import paths
from rebellion.desktop.caches import fingerprints
from rebellion.desktop.caches.folder import SignedFile


class GeneratedCode:
    """Bytecode is found by its whole source. Should `dataclasses` stop calling `exec`, only time is lost."""

    def __init__(self, story_path: Path) -> None:
        self._file = SignedFile(f"code {paths.PACKAGE}", fingerprints.of_program(), story_path)
        stored = self._file.read()
        self._compiled: dict[str, CodeType] = marshal.loads(stored) if stored else {}
        self._stored_count = len(self._compiled)

    def install(self) -> None:
        vars(dataclasses)["exec"] = self._run

    def finish(self) -> None:
        """Put `dataclasses` back as it was, and store what is new."""
        if vars(dataclasses).pop("exec", None) and len(self._compiled) > self._stored_count:
            self._file.write(marshal.dumps(self._compiled))

    def _run(self, source: str, *namespaces: Any) -> None:
        if source not in self._compiled:
            self._compiled[source] = compile(source, "<string>", "exec")
        exec(self._compiled[source], *namespaces)
