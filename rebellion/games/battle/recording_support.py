"""What a recording needs of a battle: its checksum, its controls as numbers, and a setup that holds together."""

import dataclasses
import struct
import zlib
from collections.abc import Iterator
from typing import Any

from rebellion.games.battle.simulation.battle import Battle
from rebellion.games.battle.simulation.controls import Controls
from rebellion.rules.battle.battle_rules import former_rules
from rebellion.rules.battle.battle_setup import BattleSetup
from rebellion.rules.party.equipment import MAX_TACTICS


def migrated(stored: Any) -> Any:
    """A rule that a recording does not name had not yet changed when it was made."""
    if isinstance(stored, dict) and isinstance(rules := stored.get("rules", {}), dict):
        return stored | {"rules": former_rules() | rules}
    return stored


def trimmed(setup: BattleSetup) -> BattleSetup:
    named = _enemies_needed(setup)
    return dataclasses.replace(setup, enemies={kind: it for kind, it in setup.enemies.items() if kind in named})


def check_setup(setup: BattleSetup) -> None:
    hero = setup.hero
    called = [card.companion for card in hero.tactics.values() if card.companion]
    called += [name for twist in setup.encounter.twists.values() for name in twist.allies]
    if (capture := setup.encounter.capture) and capture.companion:
        called.append(capture.companion)
    missing = [kind for kind in sorted(_enemies_needed(setup)) if kind not in setup.enemies]
    missing += [name for name in called if name not in setup.companions]
    if missing:
        raise ValueError(f"{missing[0]!r} is named but not described")
    if min(dataclasses.astuple(hero.attributes)) < 0 or not 0 < hero.health <= hero.max_health:
        raise ValueError("the hero's health or attributes are impossible")
    if setup.rules.prize_share > 1:
        raise ValueError("its prizes are more than its loot")
    if len(hero.tactics) > MAX_TACTICS or any(ally.ranks and not ally.ranks.valid for ally in setup.allies):
        raise ValueError("the hero's cards or companions are impossible")


def _enemies_needed(setup: BattleSetup) -> set[str]:
    needed, found = set[str](), set(_enemies_named(setup))
    while found := found - needed:
        needed |= found
        found = {part for kind in found if kind in setup.enemies for part in setup.enemies[kind].splits}
    return needed


def _enemies_named(setup: BattleSetup) -> Iterator[str]:
    encounter = setup.encounter
    for wave in encounter.waves:
        yield from wave.enemies
    for twist in encounter.twists.values():
        yield from twist.more
    if encounter.principal:
        yield encounter.principal
    if encounter.boss:
        yield encounter.boss
        if encounter.boss in setup.enemies:
            for phase in setup.enemies[encounter.boss].phases:
                yield from phase.guard
                yield from (prop.enemy for prop in phase.props)


def checksum(state: Battle) -> int:
    numbers = [float(state.gold), state.hero.stamina]
    for body in (state.hero, *state.allies, *state.foes):
        numbers += [body.x, body.y, body.health]
    for thing in (*state.hero_shots, *state.foe_shots):
        numbers += [thing.x, thing.y]
    return zlib.crc32(struct.pack(f"<{len(numbers)}d", *numbers))


def encode(given: Controls) -> int:
    dx, dy, attack, skill, card, order, flee, swap = given
    return dx + 1 + 3 * (dy + 1) + 9 * (attack | skill << 1 | order << 2 | flee << 3 | card << 4 | swap << 6)


def decode(code: int | str) -> Controls:
    if type(code) is not int or code < 0:
        raise ValueError("its controls should be whole numbers")
    keys, way = divmod(code, 9)
    attack, skill, order, flee, swap = (bool(keys & bit) for bit in (1, 2, 4, 8, 64))
    return Controls(way % 3 - 1, way // 3 - 1, attack, skill, keys >> 4 & 3, order, flee, swap)
