"""Runs a game in a window, which is a child process.

The setup goes down the child's stdin as a pickle, and one line of JSON comes back. Before it comes a line that says
that a frame was shown. Stdin stays open: the child leaves when it ends, so no window outlives the game, however the
game dies.
"""

import asyncio
import contextlib
import json
import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rebellion.rules.game_options import GameOptions
from rebellion.rules.game_setup import GameResult, GameSetup
from rebellion.safe_text import one_line

WINDOW_COMMAND = (sys.executable, "-P", "-m", "rebellion.frontends.window")
"""Without -P, a stray json.py in the working folder would be imported."""


@dataclass(frozen=True, slots=True)
class Interrupted:
    """The window went away before the end, which is neither a win nor a death."""

    reason: str


@dataclass(frozen=True, slots=True)
class NoDisplay:
    reason: str


class WindowProcess:
    """It shows nothing until it is given a game, so it can be started while the player is still deciding."""

    def __init__(self) -> None:
        """Raises OSError."""
        with contextlib.ExitStack() as opened:
            # A file, because the sound libraries chatter on stderr and would freeze the child on a full pipe.
            self._complaints = opened.enter_context(tempfile.TemporaryFile())
            self._child = subprocess.Popen(
                WINDOW_COMMAND,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._complaints,
                env={**os.environ, "PYGAME_HIDE_SUPPORT_PROMPT": "1"},
            )
            opened.pop_all()

    @property
    def alive(self) -> bool:
        return self._child.poll() is None

    def ask(self, order: bytes) -> bytes:
        """Waits for the game to end, or for `close`."""
        assert self._child.stdin and self._child.stdout
        with contextlib.suppress(OSError, ValueError):
            self._child.stdin.write(len(order).to_bytes(4, "big") + order)
            self._child.stdin.flush()
        with contextlib.suppress(OSError, ValueError):
            reply: bytes = self._child.stdout.read()
            self._child.wait()
            return reply
        return b""

    def cause_of_death(self, window: str) -> str:
        self._complaints.seek(max(0, self._complaints.seek(0, os.SEEK_END) - 2000))
        lines = self._complaints.read().decode(errors="replace").strip().splitlines()
        if self._child.returncode != 1 or not lines:
            return f"The {window} was stopped."
        return f"The {window} failed: {one_line(lines[-1])[:200]}"

    def close(self) -> None:
        assert self._child.stdin and self._child.stdout
        self._child.kill()
        # On Windows a virtual environment's python is only a launcher. The end of stdin reaches the real one.
        with contextlib.suppress(OSError):
            self._child.stdin.close()
        self._child.wait()
        self._child.stdout.close()
        self._complaints.close()


async def play_in_window(
    setup: GameSetup,
    options: GameOptions,
    pilots: Sequence[object] = (),
    warn: Callable[[str], None] = lambda _: None,
    waiting: WindowProcess | None = None,
) -> GameResult | Interrupted | NoDisplay:
    """`pilots`, bots' names or recorded inputs, play in the players' places. `warn` hears of a recording not kept."""
    try:
        process = waiting or WindowProcess()
    except OSError as error:
        return NoDisplay(f"The {setup.KIND.window} could not be started: {error.strerror or error}.")
    with contextlib.closing(process):
        reply = await asyncio.to_thread(process.ask, pickle.dumps((setup, options, pilots)))
        # A child that dies before its first frame, as in a broken graphics driver, would do so at every try.
        failure = Interrupted if b"shown" in reply.splitlines() else NoDisplay
        return _understand(reply, warn) or failure(process.cause_of_death(setup.KIND.window))


def _understand(reply: bytes, warn: Callable[[str], None]) -> GameResult | Interrupted | NoDisplay | None:
    try:
        message = json.loads(reply.splitlines()[-1])
    except (IndexError, ValueError):
        return None
    if isinstance(message, dict) and message.get("warning"):
        warn(message["warning"])
    match message:
        case {"result": result}:
            ended: GameResult = pickle.loads(bytes.fromhex(result))
            return ended
        case {"no_display": reason}:
            return NoDisplay(reason)
        case {"interrupted": reason}:
            return Interrupted(reason)
    return None
