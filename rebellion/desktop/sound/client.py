"""The game's handle on sound. It passes orders to a child process, so no screen waits for the mixer."""

import json
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

BACKLOG = 64
GRACE_SECONDS = 2


class Sound:
    """Volumes run from 0 to 100. No method blocks or raises, and no process runs while both volumes are 0."""

    def __init__(self, music_folder: Path | None, music_volume: float = 70, effects_volume: float = 70) -> None:
        """The story's own effects are looked for beside `music_folder`."""
        self._folder = music_folder
        self._music_volume = _clamp(music_volume)
        self._effects_volume = _clamp(effects_volume)
        self._tune: str | None = None
        self._line: _SoundProcess | None = None
        self._closed = False

    @classmethod
    def for_fight(cls, story_folder: str | None, volume: float) -> "Sound":
        """Effects alone, with the story's own among them."""
        return cls(Path(story_folder, "music") if story_folder else None, 0, volume)

    def music(self, name: str | None) -> None:
        """Fade into a tune and loop it, or into silence. Asking for the current tune changes nothing."""
        tune = (name or "").removesuffix(".mid") or None
        if tune != self._tune:
            self._tune = tune
            self._send_music()

    def effect(self, name: str) -> None:
        if self._effects_volume:
            self.prepare()
            if self._line and not self._line.congested:
                self._line.send("effect", name)

    def volumes(self, music: float, effects: float) -> None:
        self._music_volume, self._effects_volume = _clamp(music), _clamp(effects)
        if not (self._music_volume or self._effects_volume):
            self._hang_up()
        elif self._line:
            self._line.send("volumes", self._music_volume, self._effects_volume)
        self._send_music()

    def prepare(self) -> None:
        """Start the process ahead of need, so that the first effect is as prompt as the rest."""
        if not self._line and not self._closed and (self._music_volume or self._effects_volume):
            self._line = _SoundProcess(self._folder)
            self._line.send("volumes", self._music_volume, self._effects_volume)

    def close(self) -> None:
        self._closed = True
        self._hang_up()

    def _send_music(self) -> None:
        audible = self._tune if self._music_volume else None
        if audible:
            self.prepare()
        if self._line:
            self._line.send("music", audible)

    def _hang_up(self) -> None:
        if self._line:
            self._line.close()
            self._line = None


class _SoundProcess:
    """One child process, and the thread that starts it, feeds it a JSON list a line and reaps it."""

    def __init__(self, folder: Path | None) -> None:
        self._orders: SimpleQueue[bytes] = SimpleQueue()
        self._open = True
        # Without -P, a stray json.py in the player's folder would be imported.
        command = [sys.executable, "-P", "-m", "rebellion.desktop.sound", *([str(folder)] if folder else [])]
        try:
            threading.Thread(target=self._serve, args=(command,), name="sound", daemon=True).start()
        except RuntimeError:
            self._open = False

    @property
    def congested(self) -> bool:
        return self._orders.qsize() >= BACKLOG

    def send(self, *order: object) -> None:
        if self._open:
            self._orders.put(json.dumps(order).encode() + b"\n")

    def close(self) -> None:
        self._orders.put(b"")

    def _serve(self, command: list[str]) -> None:
        # A child that finds no sound device leaves at once. The pipe then breaks, and the game goes on in silence.
        with suppress(OSError, ValueError):
            quiet = subprocess.DEVNULL
            child = subprocess.Popen(command, bufsize=0, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet)
            assert child.stdin
            with suppress(OSError), child.stdin:
                while order := self._orders.get():
                    child.stdin.write(order)
            try:
                child.wait(GRACE_SECONDS)
            except subprocess.TimeoutExpired:
                child.kill()
                child.wait()
        self._open = False


def _clamp(volume: float) -> float:
    return min(volume, 100) if volume > 0 else 0
