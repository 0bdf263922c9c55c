"""Runs a battle in a window, which is a child process.

The setup goes down the child's stdin as a pickle, and one line of JSON comes back. Stdin then stays open: the child
leaves when it ends, so no window outlives the game, however the game dies.
"""

import asyncio
import contextlib
import json
import os
import pickle
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from typing import IO

from rebellion.characters import one_line
from rebellion.rules.options import BattleOptions
from rebellion.rules.setup import BattleResult, BattleSetup

WINDOW_COMMAND = (sys.executable, "-P", "-m", "rebellion.window")
"""Without -P, a stray json.py in the working folder would be imported."""


@dataclass(frozen=True, slots=True)
class Interrupted:
    """The window went away before the end, which is neither a win nor a death."""

    reason: str


@dataclass(frozen=True, slots=True)
class NoDisplay:
    reason: str


async def fight_in_window(
    setup: BattleSetup, options: BattleOptions, pilot: object = None, warn: Callable[[str], None] = lambda _: None
) -> BattleResult | Interrupted | NoDisplay:
    """`pilot`, a bot's name or a recording, plays in the player's place. `warn` hears of a recording not kept."""
    order = pickle.dumps((setup, options, pilot))
    # A file, because the sound libraries chatter on stderr and would freeze the child on a full pipe.
    with tempfile.TemporaryFile() as complaints:
        try:
            child = await asyncio.create_subprocess_exec(
                *WINDOW_COMMAND,
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=complaints,
                env={**os.environ, "PYGAME_HIDE_SUPPORT_PROMPT": "1"},
            )
        except OSError as error:
            return NoDisplay(f"The battle window could not be started: {error.strerror or error}.")
        assert child.stdin and child.stdout
        try:
            child.stdin.write(len(order).to_bytes(4, "big") + order)
            reply = await child.stdout.read()
            await child.wait()
        finally:
            child.stdin.close()
            if child.returncode is None:
                with contextlib.suppress(ProcessLookupError):
                    child.kill()
                await child.wait()
        return _understand(reply, warn) or Interrupted(_cause_of_death(child.returncode, complaints))


def _understand(reply: bytes, warn: Callable[[str], None]) -> BattleResult | Interrupted | NoDisplay | None:
    try:
        message = json.loads(reply.splitlines()[-1])
    except (IndexError, ValueError):
        return None
    if isinstance(message, dict) and message.get("warning"):
        warn(message["warning"])
    match message:
        case {"result": result}:
            return BattleResult(**result)
        case {"no_display": reason}:
            return NoDisplay(reason)
        case {"interrupted": reason}:
            return Interrupted(reason)
    return None


def _cause_of_death(code: int | None, complaints: IO[bytes]) -> str:
    complaints.seek(max(0, complaints.seek(0, os.SEEK_END) - 2000))
    lines = complaints.read().decode(errors="replace").strip().splitlines()
    if code != 1 or not lines:
        return "The battle window was stopped."
    return f"The battle window failed: {one_line(lines[-1])[:200]}"
