"""Runs a command in a pseudo-terminal, as a player's shell would."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import termios
import time
from pathlib import Path

import pyte

PATIENCE = 60
# pyte would print the tail of the keyboard protocol's requests as text.
_UNKNOWN_TO_PYTE = re.compile(rb"\x1b\[[<>=][0-9;]*u|\x1b\[\?[0-9]+\$p")


class Terminal:
    def __init__(self, command, size=(80, 24), env=(), emulate=True):
        self._ours, self._theirs = pty.openpty()
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen) if emulate else None
        self.output = bytearray()
        self._set_size(*size)
        self.settings_before = termios.tcgetattr(self._theirs)
        environment = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor", **dict(env)}
        self.process = subprocess.Popen(
            [str(word) for word in command],
            stdin=self._theirs,
            stdout=self._theirs,
            stderr=self._theirs,
            env={name: value for name, value in environment.items() if name not in ("COLUMNS", "LINES")},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()
        os.close(self._theirs)

    def hang_up(self):
        if self._ours is not None:
            os.close(self._ours)
            self._ours = None

    @property
    def text(self):
        return "\n".join(self._screen.display).replace("\u00a0", " ")

    @property
    def restored(self):
        left_the_screen = self.output.rfind(b"\x1b[?1049l") >= self.output.rfind(b"\x1b[?1049h")
        return left_the_screen and termios.tcgetattr(self._theirs) == self.settings_before

    def descendants(self):
        """Every live process that the command started, even if it is now an orphan."""
        found = []
        for stat in Path("/proc").glob("[0-9]*/stat"):
            try:
                state, _, _, session = stat.read_text().rpartition(")")[2].split()[:4]
            except OSError:
                continue
            if int(session) == self.process.pid != int(stat.parent.name) and state != "Z":
                found.append(int(stat.parent.name))
        return found

    def read(self, seconds=0.05):
        """Take what has been written, waiting so long for some. Tell whether there was any."""
        if self._ours is None:
            time.sleep(seconds)
            return False
        if not select.select([self._ours], [], [], seconds)[0]:
            return False
        data = os.read(self._ours, 1 << 20)
        self.output += data
        if self._stream:
            self._stream.feed(_UNKNOWN_TO_PYTE.sub(b"", data))
        return True

    def type(self, keys):
        os.write(self._ours, keys if isinstance(keys, bytes) else keys.encode())

    def until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"gave up waiting for {what}\n{self.text}"
            while self.read(0.02) and time.monotonic() < deadline:
                pass

    def sees(self, words, then=""):
        self.until(lambda: words in self.text, repr(words))
        self.type(then)

    def exit_code(self):
        self.until(lambda: self.process.poll() is not None, "the end")
        while self.read(0):
            pass
        return self.process.returncode

    def resize(self, width, height):
        self._set_size(width, height)
        self._screen.resize(height, width)
        self.process.send_signal(signal.SIGWINCH)

    def _set_size(self, width, height):
        fcntl.ioctl(self._theirs, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))
