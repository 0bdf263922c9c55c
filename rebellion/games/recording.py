"""A game as its setup and its players' inputs, with checksums that show whether a replay went the same way."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from rebellion.games.pilots import input_source
from rebellion.games.registry import GAMES, game_named, game_of
from rebellion.games.stored_rules import rules_converter, to_stored
from rebellion.rules.game_setup import GameSetup
from rebellion.stored_json import Json, StorageError, structured

VERSION = 2
CHECK_STEPS = 300
MOST_BYTES = 5_000_000

Runs = list[tuple[int | bool | str, int]]
"""Encoded inputs, each with the number of steps for which it was given."""


class RecordingError(Exception):
    """Its text is a sentence for the player."""


class NewerRecordingError(RecordingError):
    """A later release can read it."""


@dataclass
class _Contents:
    game: str
    setup: Any
    controls: list[Runs]
    """For each player."""
    checksums: list[tuple[int, int]]


class Recording:
    def __init__(self, setup: GameSetup) -> None:
        self.setup, self._game = setup, game_of(setup)
        self._runs: list[Runs] = [[] for _ in range(self._game.players(setup))]
        self._checksums: dict[int, int] = {}
        self._steps = 0

    def add(self, inputs: Mapping[int, Any], state: object) -> None:
        """Call after each step, with the inputs that it was given."""
        self._steps += 1
        for player, given in inputs.items():
            runs, code = self._runs[player], self._game.encode(given)
            runs.append((code, runs.pop()[1] + 1 if runs and runs[-1][0] == code else 1))
        if self._steps % CHECK_STEPS == 0 or self._game.result(state):
            self._checksums[self._steps] = self._game.checksum(state)

    def inputs(self) -> list[list[Any]]:
        """Each player's, to serve as their pilot."""
        return [[given for code, steps in runs for given in [self._game.decode(code)] * steps] for runs in self._runs]

    def verify(self, watcher: Callable[[Any], Callable[[], None]] = lambda _: lambda: None) -> Any:
        """Replay it all, and return the state as it was left. More can then be added.

        `watcher` is given the state at the start, and what it returns is called after each step.
        """
        game, state, step = self._game, self._game.start(self.setup), 0
        stepped = watcher(state)
        sources = [input_source(game, self.setup, player, script) for player, script in enumerate(self.inputs())]
        while not game.result(state):
            inputs = {player: sources[player](state) for player in game.to_move(state)}
            if any(given is None for given in inputs.values()):
                break
            step += 1
            try:
                game.step(state, inputs)
            except ValueError:
                raise self._differs(step) from None
            stepped()
            if step in self._checksums and self._checksums[step] != game.checksum(state):
                raise self._differs(step)
        if game.result(state) and (unreached := [later for later in self._checksums if later > step]):
            raise self._differs(min(unreached))
        self._steps = step
        return state

    def encode(self) -> bytes:
        contents = {
            "recording": VERSION,
            "game": self.setup.KIND.name,
            "setup": self._stored_setup,
            "controls": self._runs,
            "checksums": list(self._checksums.items()),
        }
        return json.dumps(contents, separators=(",", ":")).encode() + b"\n"

    @cached_property
    def _stored_setup(self) -> object:
        return to_stored(self._game.trimmed(self.setup))

    def save(self, path: Path | str) -> None:
        try:
            Path(path).write_bytes(self.encode())
        except OSError as error:
            raise RecordingError(f"Cannot write {path}: {error.strerror}.") from None

    @staticmethod
    def load(path: Path | str) -> "Recording":
        try:
            with open(path, "rb") as file:
                data = file.read(MOST_BYTES + 1)
        except OSError as error:
            raise RecordingError(f"Cannot read {path}: {error.strerror}.") from None
        if len(data) > MOST_BYTES:
            raise RecordingError(f"{path} is not a recording of a game: none is over {MOST_BYTES // 10**6} MB.")
        return Recording.decode(data, str(path))

    @staticmethod
    def decode(data: bytes, path: str) -> "Recording":
        """`path` is for messages."""
        try:
            contents = structured(_parsed(data, path), _Contents, path)
            if contents.game not in GAMES:
                raise RecordingError(f"{path} is of a game that this Rebellion does not have: {contents.game!r:.40}.")
            game = game_named(contents.game)
            stored = game.migrated(contents.setup)
            setup = structured(stored, game.setup_type, path, rules_converter(), "setup")
            game.check_setup(setup)
            recording = Recording(setup)
            recording._adopt(contents)
        except StorageError as error:
            raise RecordingError(str(error)) from None
        except ValueError as error:
            raise RecordingError(f"{path} is damaged: {error}.") from None
        return recording

    def _adopt(self, contents: _Contents) -> None:
        if len(contents.controls) != len(self._runs):
            raise ValueError("it has controls for the wrong number of players")
        for runs in contents.controls:
            if any(steps < 0 for _, steps in runs) or sum(steps for _, steps in runs) > self._game.most_steps:
                raise ValueError(f"it is longer than any {self.setup.KIND.noun}")
            for code, _ in runs:
                self._game.decode(code)
        self._runs, self._checksums = contents.controls, dict(contents.checksums)

    def _differs(self, step: int) -> RecordingError:
        kind = self.setup.KIND
        return RecordingError(
            f"The replay differs from the recorded {kind.noun} by {self._game.moment(step)}. "
            f"The file was changed, or was made under other rules of {kind.title.lower()}."
        )


def _parsed(data: bytes, path: str) -> Json:
    """In today's shape."""
    try:
        contents: Json = json.loads(data)
    except (ValueError, RecursionError):
        raise RecordingError(f"{path} is not a recording of a game, or has been cut short.") from None
    version = contents.get("recording") if isinstance(contents, dict) else None
    if type(version) is not int or version < 1:
        raise RecordingError(f"{path} is not a recording of a game.")
    if version > VERSION:
        raise NewerRecordingError(f"{path} was made by a newer Rebellion: its version is {version}, not {VERSION}.")
    if version == 1:
        contents |= {"game": "battle", "controls": [contents.get("controls")]}
    return contents
