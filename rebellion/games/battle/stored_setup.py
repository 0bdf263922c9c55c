"""A setup as JSON, so that a recording outlives changes to its story. Reading holds it to the rules' bounds."""

import dataclasses
from collections.abc import Iterator, Mapping
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from rebellion.rules.battle_setup import BattleSetup
from rebellion.rules.equipment import MAX_TACTICS
from rebellion.rules.yaml_keys import Key
from rebellion.safe_text import one_line

ANY_NUMBER = Key("", 0, 2**64)


def stored(setup: BattleSetup) -> object:
    cast = set(_enemies_named(setup))
    return _plain(dataclasses.replace(setup, enemies={kind: it for kind, it in setup.enemies.items() if kind in cast}))


def read_setup(value: object) -> BattleSetup:
    """Raises ValueError, naming the part that is wrong."""
    setup: BattleSetup = _read(BattleSetup, value, "setup", ANY_NUMBER)
    hero = setup.hero
    called = [card.companion for card in hero.tactics.values() if card.companion]
    called += [name for twist in setup.encounter.twists.values() for name in twist.allies]
    missing = [kind for kind in _enemies_named(setup) if kind not in setup.enemies]
    missing += [name for name in called if name not in setup.companions]
    if missing:
        raise ValueError(f"{missing[0]!r} is named but not described")
    if min(dataclasses.astuple(hero.attributes)) < 0 or not 0 < hero.health <= hero.max_health:
        raise ValueError("the hero's health or attributes are impossible")
    if len(hero.tactics) > MAX_TACTICS or any(ally.ranks and not ally.ranks.valid for ally in setup.allies):
        raise ValueError("the hero's cards or companions are impossible")
    return setup


def _enemies_named(setup: BattleSetup) -> Iterator[str]:
    encounter = setup.encounter
    for wave in encounter.waves:
        yield from wave.enemies
    for twist in encounter.twists.values():
        yield from twist.more
    if encounter.boss:
        yield encounter.boss
        if encounter.boss in setup.enemies:
            for phase in setup.enemies[encounter.boss].phases:
                yield from phase.guard


def _plain(value: Any) -> object:
    if dataclasses.is_dataclass(value):
        return {part.name: _plain(getattr(value, part.name)) for part in dataclasses.fields(value) if part.name != "at"}
    if isinstance(value, Mapping):
        # As pairs, because their order sets the rows and the card keys, and JSON tools sort an object's.
        return [[name, _plain(entry)] for name, entry in value.items()]
    return [_plain(entry) for entry in value] if isinstance(value, tuple) else value


def _read(shape: Any, value: Any, where: str, key: Key) -> Any:
    origin, parts = get_origin(shape), get_args(shape)
    if origin is Annotated:
        # Gear can lift a fighter's attributes past the most that one line of a story may give.
        return _read(parts[0], value, where, Key("", 0, 9999) if ".hero.attributes." in where else parts[1])
    if origin in (Union, UnionType):
        return None if value is None else _read(parts[0], value, where, key)
    if origin in (tuple, Mapping) and isinstance(value, list) and len(value) > (key.longest or 9999):
        raise ValueError(f"{where} is too long")
    if origin is tuple and isinstance(value, list):
        return tuple(_read(parts[0], entry, where, key) for entry in value)
    if origin is Mapping and isinstance(value, list) and all(type(pair) is list and len(pair) == 2 for pair in value):
        return {_read(str, name, where, key): _read(parts[1], it, f"{where}.{name!r:.40}", key) for name, it in value}
    if isinstance(shape, type) and dataclasses.is_dataclass(shape) and isinstance(value, dict):
        return _read_entry(shape, value, where)
    if shape in (int, float) and type(value) in (int, shape) and (key.low or 0) <= value <= (key.high or 2**64):
        return value
    if where == "setup.seed" and type(value) is int:
        return value
    if shape is str and isinstance(value, str):
        return one_line(value)
    if (shape is bool and isinstance(value, bool)) or (origin is Literal and value in parts):
        return value
    raise ValueError(f"{where} cannot be {value!r:.40}")


def _read_entry(shape: Any, value: dict[str, Any], where: str) -> Any:
    hints = get_type_hints(shape, include_extras=True)
    try:
        entry = shape(**{name: _read(hints[name], part, f"{where}.{name}", ANY_NUMBER) for name, part in value.items()})
    except (KeyError, TypeError):
        raise ValueError(f"{where} has a key missing or unknown") from None
    for name, _ in getattr(entry, "problems", tuple)():
        raise ValueError(f"{where}.{name} does not fit the rest")
    return entry
