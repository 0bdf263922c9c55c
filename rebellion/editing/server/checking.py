"""Runs `rebellion check` in a process of its own, which can be stopped at once and never slows an answer."""

import asyncio
import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

_LOW_PRIORITY = 10


class CheckFailed(Exception):
    """The message is for the writer."""


class Checker:
    def __init__(self) -> None:
        self._processes: set[asyncio.subprocess.Process] = set()

    async def report(self, story: Path, budget: float) -> dict[str, Any]:
        """What `--json` prints. Cancelling this stops the process. Raises CheckFailed."""
        command = (sys.executable, "-P", "-m", "rebellion", "check", "--json", "--budget", str(budget), str(story))
        pipe, nothing = asyncio.subprocess.PIPE, asyncio.subprocess.DEVNULL
        try:
            process = await asyncio.create_subprocess_exec(*command, stdin=nothing, stdout=pipe, stderr=pipe)
        except OSError as error:
            raise CheckFailed(f"The check could not start: {error.strerror}.") from None
        self._processes.add(process)
        try:
            if sys.platform != "win32":
                with suppress(OSError):
                    os.setpriority(os.PRIO_PROCESS, process.pid, _LOW_PRIORITY)
            printed, complaint = await process.communicate()
        finally:
            self._processes.discard(process)
            with suppress(ProcessLookupError):
                process.kill()
        try:
            report: dict[str, Any] = json.loads(printed)
        except ValueError:
            last = complaint.decode(errors="replace").strip().rpartition("\n")[2]
            raise CheckFailed(f"The check stopped with code {process.returncode}. {last}".strip()) from None
        return report

    def stop_all(self) -> None:
        for process in self._processes:
            with suppress(ProcessLookupError):
                process.kill()
