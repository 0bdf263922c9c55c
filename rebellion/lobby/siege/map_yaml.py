"""Writes a map as YAML that a story can hold."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import MISSING, fields, is_dataclass
from typing import Any

from rebellion.rules.siege.siege_map import SiegeMap

_SPELLINGS = {"edge": "from"}
_SHOWN = ("name", "hint", "note", "label")
_DEEPEST_BLOCK = 3


def yaml_of(charts: Iterable[SiegeMap]) -> str:
    return "\n".join(["sieges:", *_block({chart.id: chart for chart in charts}, 1)]) + "\n"


def _entries(value: Any) -> Mapping[str, Any]:
    """Without what is as it would be if left out."""
    if isinstance(value, Mapping):
        return value
    given = ((each, getattr(value, each.name)) for each in fields(value) if each.name not in ("id", "at"))
    return {
        _SPELLINGS.get(each.name, each.name): _as_text(held) if each.name in _SHOWN else held
        for each, held in given
        if held != (each.default if each.default_factory is MISSING else each.default_factory())
    }


def _as_text(words: str) -> str:
    """Braces would be read as a gap."""
    return words.replace("{", "{{").replace("}", "}}")


def _block(value: Any, depth: int) -> Iterator[str]:
    margin = "  " * depth
    for key, held in _entries(value).items():
        if isinstance(held, tuple):
            yield f"{margin}{key}:"
            yield from (f"{margin}  - {_flow(each)}" for each in held)
        elif depth < _DEEPEST_BLOCK and (isinstance(held, Mapping) or is_dataclass(held)):
            yield f"{margin}{_flow(key)}:"
            yield from _block(held, depth + 1)
        else:
            yield f"{margin}{_flow(key)}: {_flow(held)}"


def _flow(value: Any) -> str:
    if isinstance(value, str):
        plain = re.fullmatch(r"[A-Za-z]\w*( \w+)*", value) and value.lower() != "null"
        return value if plain else json.dumps(value, ensure_ascii=False)
    if isinstance(value, int):
        return str(value)
    if isinstance(value, tuple):
        return f"[{', '.join(map(_flow, value))}]"
    return "{" + ", ".join(f"{_flow(key)}: {_flow(held)}" for key, held in _entries(value).items()) + "}"
