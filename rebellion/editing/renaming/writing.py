"""Writes a renaming to disk: every file or none."""

import os
import shutil
import signal
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from rebellion.editing.renaming.planning import Renaming
from rebellion.editing.renaming.refusal import Refused
from rebellion.editing.typed_text import TypedText


class _Swap(NamedTuple):
    name: str
    file: Path
    new: Path
    old: Path
    """A copy that is made beforehand, so that putting it back needs no room on the disk."""


def write(renaming: Renaming) -> None:
    """Raises Refused."""
    spare: list[Path] = []
    with _uninterrupted():
        try:
            swaps = [_prepared(text, text.edited(edits), spare) for text, edits in renaming.edits.items()]
            _swap_all(swaps, spare)
        finally:
            for file in spare:
                with suppress(OSError):
                    file.unlink()


def require_writable(text: TypedText) -> None:
    """Raises Refused. A file that has yet to be saved passes."""
    with suppress(OSError):
        if not text.path.stat().st_mode & stat.S_IWUSR or not os.access(text.path, os.W_OK):
            raise Refused(f"{text.name} is read-only.")


def _prepared(text: TypedText, edited: TypedText, spare: list[Path]) -> _Swap:
    file = Path(os.path.realpath(text.path))
    try:
        require_writable(text)
        if file.read_bytes() != text.stored:
            raise Refused(f"{text.name} has just been changed by something else. Try again.")
        new, old = (
            _beside(file, each.stored or b"", suffix, spare) for each, suffix in ((edited, ".new"), (text, ".old"))
        )
        shutil.copystat(file, old)
    except OSError as error:
        raise Refused(f"{text.name} cannot be written: {error.strerror}.") from None
    return _Swap(text.name, file, new, old)


def _beside(file: Path, data: bytes, suffix: str, spare: list[Path]) -> Path:
    """The dot keeps it out of the story."""
    handle, name = tempfile.mkstemp(suffix, f".{file.name[:40]}.", file.parent)
    spare.append(Path(name))
    with open(handle, "wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(handle)
    shutil.copymode(file, name)
    return Path(name)


def _swap_all(swaps: list[_Swap], spare: list[Path]) -> None:
    for count, swap in enumerate(swaps):
        try:
            os.replace(swap.new, swap.file)
        except OSError as error:
            cause = f"{swap.name} cannot be written: {error.strerror}."
            if stuck := [each for each in swaps[:count] if not _put_back(each)]:
                spare[:] = [file for file in spare if all(file != each.old for each in stuck)]
                copies = "".join(f"\n  {each.old} to {each.file}" for each in stuck)
                raise OSError(f"{cause} Some files could not be put back either. Copy:{copies}") from None
            raise Refused(cause) from None


def _put_back(swap: _Swap) -> bool:
    try:
        os.replace(swap.old, swap.file)
    except OSError:
        return False
    return True


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """It takes a moment, and stopping halfway would leave a story that does not load."""
    stops = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
    usual = {stop: signal.signal(stop, signal.SIG_IGN) for stop in stops}
    try:
        yield
    finally:
        for stop, handler in usual.items():
            signal.signal(stop, handler)
