"""Turns a request to stop into an orderly exit."""

import os
import signal
import threading
from collections.abc import Callable

GRACE_SECONDS = 4
_STOPS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
"""Each system has only some of them."""


class StopSignalHandler:
    def __init__(self, stop: Callable[[], object], keep_progress: Callable[[], object]) -> None:
        self._stop, self._keep_progress = stop, keep_progress
        self.exit_code = 0
        for name in _STOPS:
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._handle)

    def _handle(self, number: int, _: object) -> None:
        if self.exit_code:
            return
        self.exit_code = 128 + number
        # With its terminal gone, a program may block for ever on its last words.
        watchdog = threading.Timer(GRACE_SECONDS, self._give_up)
        watchdog.daemon = True
        watchdog.start()
        self._stop()

    def _give_up(self) -> None:
        self._keep_progress()
        os._exit(self.exit_code)
