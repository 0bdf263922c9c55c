"""A fight as its setup and its controls, with checksums that show whether a replay went the same way."""

import json
import struct
import zlib
from collections.abc import Iterator
from itertools import repeat
from pathlib import Path

from rebellion.games.battle.simulation.battle import Battle
from rebellion.games.battle.simulation.controls import Controls
from rebellion.games.battle.simulation.field import LONGEST_FIGHT
from rebellion.games.battle.simulation.geometry import STEPS_A_SECOND
from rebellion.games.battle.stored_setup import read_setup, stored
from rebellion.rules.battle_setup import BattleSetup

VERSION = 1
CHECK_STEPS = 300
MOST_STEPS = (LONGEST_FIGHT + 10) * STEPS_A_SECOND
MOST_BYTES = 5_000_000


class RecordingError(Exception):
    """Its text is a sentence for the player."""


def checksum(battle: Battle) -> int:
    numbers = [float(battle.gold), battle.hero.stamina]
    for body in (battle.hero, *battle.allies, *battle.foes):
        numbers += [body.x, body.y, body.health]
    for thing in (*battle.hero_shots, *battle.foe_shots):
        numbers += [thing.x, thing.y]
    return zlib.crc32(struct.pack(f"<{len(numbers)}d", *numbers))


class Recording:
    def __init__(self, setup: BattleSetup) -> None:
        self.setup = setup
        self._runs: list[list[int]] = []
        """Each is a set of controls as a number, and for how many steps it was held."""
        self._checksums: dict[int, int] = {}

    def add(self, controls: Controls, battle: Battle) -> None:
        """Call after each step, with the controls that it was given."""
        code = _pack(controls)
        if self._runs and self._runs[-1][0] == code:
            self._runs[-1][1] += 1
        else:
            self._runs.append([code, 1])
        if battle.steps % CHECK_STEPS == 0 or battle.result:
            self._checksums[battle.steps] = checksum(battle)

    def __iter__(self) -> Iterator[Controls]:
        for code, steps in self._runs:
            yield from repeat(_unpack(code), steps)

    def verify(self) -> Battle:
        """Replay it all, and return the battle as it was left."""
        battle = Battle(self.setup)
        for step, controls in enumerate(self, 1):
            battle.step(controls)
            if step in self._checksums and self._checksums[step] != checksum(battle):
                raise RecordingError(
                    f"The replay differs from the recorded fight by second {step // STEPS_A_SECOND}. "
                    "The file was changed, or was made under other rules of battle."
                )
        return battle

    def save(self, path: Path | str) -> None:
        contents = {
            "recording": VERSION,
            "setup": stored(self.setup),
            "controls": self._runs,
            "checksums": list(self._checksums.items()),
        }
        try:
            Path(path).write_text(json.dumps(contents, separators=(",", ":")) + "\n", encoding="utf-8")
        except OSError as error:
            raise RecordingError(f"Cannot write {path}: {error.strerror}.") from None

    @staticmethod
    def load(path: Path | str) -> "Recording":
        try:
            with open(path, "rb") as file:
                contents = json.loads(file.read(MOST_BYTES))
        except OSError as error:
            raise RecordingError(f"Cannot read {path}: {error.strerror}.") from None
        except (ValueError, RecursionError):
            raise RecordingError(f"{path} is not a recording of a fight, or has been cut short.") from None
        version = contents.get("recording") if isinstance(contents, dict) else None
        if type(version) is not int or version < 1:
            raise RecordingError(f"{path} is not a recording of a fight.")
        if version > VERSION:
            raise RecordingError(f"{path} was made by a newer Rebellion: its version is {version}, not {VERSION}.")
        try:
            recording = Recording(read_setup(contents.get("setup")))
            recording._runs = _pairs(contents.get("controls"), "controls")
            recording._checksums = {pair[0]: pair[1] for pair in _pairs(contents.get("checksums"), "checksums")}
            if sum(steps for _, steps in recording._runs) > MOST_STEPS:
                raise ValueError("it is longer than any fight")
        except ValueError as error:
            raise RecordingError(f"{path} is damaged: {error}.") from None
        return recording


def _pairs(value: object, name: str) -> list[list[int]]:
    if isinstance(value, list) and all(
        isinstance(pair, list) and len(pair) == 2 and all(type(number) is int and number >= 0 for number in pair)
        for pair in value
    ):
        return value
    raise ValueError(f"{name} should be pairs of whole numbers")


def _pack(controls: Controls) -> int:
    dx, dy, attack, skill, card, order, flee = controls
    return dx + 1 + 3 * (dy + 1) + 9 * (attack | skill << 1 | order << 2 | flee << 3 | card << 4)


def _unpack(code: int) -> Controls:
    keys, way = divmod(code, 9)
    return Controls(
        way % 3 - 1, way // 3 - 1, bool(keys & 1), bool(keys & 2), keys >> 4, bool(keys & 4), bool(keys & 8)
    )
