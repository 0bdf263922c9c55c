"""Spares `dataclasses` what it would do anew at every start: compiling its methods, and making up docstrings.

Bytecode is found by its whole source. Should `dataclasses` stop calling `exec` or `signature`, only time is lost.
"""

import dataclasses
import inspect
from types import CodeType, SimpleNamespace
from typing import Any

_WITHOUT_SIGNATURES = SimpleNamespace(**vars(inspect) | {"signature": lambda *_, **__: ""})


def reuse(compiled: dict[str, CodeType]) -> None:
    """What it lacks is added to it."""

    def run(source: str, *namespaces: Any) -> None:
        if source not in compiled:
            compiled[source] = compile(source, "<string>", "exec")
        exec(compiled[source], *namespaces)

    vars(dataclasses).update(exec=run, inspect=_WITHOUT_SIGNATURES)


def stop() -> bool:
    """Puts `dataclasses` back as it was. Says whether anything was being reused."""
    vars(dataclasses)["inspect"] = inspect
    return vars(dataclasses).pop("exec", None) is not None
