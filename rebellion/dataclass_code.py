"""Reuses the bytecode of the methods that `dataclasses` writes, which Python would compile anew at every start.

Bytecode is found by its whole source. Should `dataclasses` stop calling `exec`, only time is lost.
"""

import dataclasses
from types import CodeType
from typing import Any


def reuse(compiled: dict[str, CodeType]) -> None:
    """What it lacks is added to it."""

    def run(source: str, *namespaces: Any) -> None:
        if source not in compiled:
            compiled[source] = compile(source, "<string>", "exec")
        exec(compiled[source], *namespaces)

    vars(dataclasses)["exec"] = run


def stop() -> bool:
    """Puts `dataclasses` back as it was. Says whether anything was being reused."""
    return vars(dataclasses).pop("exec", None) is not None
