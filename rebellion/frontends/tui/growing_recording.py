"""Follows the file to which a running game writes its recording."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rebellion.lobby.launcher import SoFar

LOOK_SECONDS = 0.2


@contextmanager
def passing_on(file: Path, so_far: SoFar | None) -> Iterator[None]:
    """Each new state of the file goes to `so_far`, on a thread, and the last one however the block is left."""
    stop = threading.Event()

    def follow() -> None:
        passed, stopped = "", False
        while so_far and not stopped:
            stopped = stop.wait(LOOK_SECONDS)
            with suppress(OSError):
                # A recording is one line, so without its end it is still being written.
                if (text := file.read_text(encoding="utf-8")) != passed and text.endswith("\n"):
                    so_far(passed := text)

    thread = threading.Thread(target=follow, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
