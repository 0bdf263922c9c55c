"""Has a game window's process ready for as long as a game is on offer, since starting it is most of the wait."""

import contextlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rebellion.desktop.window_process import WindowProcess


class WindowPrelaunch:
    def __init__(self) -> None:
        self._process: WindowProcess | None = None

    def prepare(self) -> None:
        if not self._process:
            from rebellion.desktop.window_process import WindowProcess

            # The launcher will try again, and say why it cannot.
            with contextlib.suppress(OSError):
                self._process = WindowProcess()

    def take(self) -> "WindowProcess | None":
        if self._process and not self._process.alive:
            self.dismiss()
        process, self._process = self._process, None
        return process

    def dismiss(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()
