"""Storage in a folder on disk, where a crash at any moment leaves the old file or the new one."""

import contextlib
import os
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from rebellion import paths
from rebellion.stored_json import StorageError

LARGEST_FILE = 64 * 2**20
WRITE_DELAY_SECONDS = 0.1
"""Lets the screen be painted first."""
_LOCK = ".lock"
_LOCK_WAIT_SECONDS = 3
_SCRAP_SUFFIX = ".writing"
_SCRAP_LIFE_SECONDS = 3600
_REPLACE_TRIES = 10


def home() -> Path:
    """Where settings, crash logs and each story's folder of saves are."""
    if named := paths.named_home():
        return named
    if paths.IN_CHECKOUT:
        return paths.ROOT / "saves"
    from platformdirs import user_data_path

    return user_data_path("rebellion", appauthor=False)


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


@contextlib.contextmanager
def _failing_as(message: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"{message}: {reason(error)}.") from None


class DiskStorage:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._swept = False

    def names(self) -> list[str]:
        written = {}
        absent = contextlib.suppress(FileNotFoundError, NotADirectoryError)
        with _failing_as(f"The folder {self.folder} cannot be read"), absent:
            for path in self.folder.iterdir():
                # Another game may be replacing it.
                with contextlib.suppress(FileNotFoundError):
                    written[path.name] = path.lstat().st_mtime_ns
        return sorted(written, key=written.__getitem__, reverse=True)

    def read(self, name: str) -> bytes | None:
        path = self.folder / name
        if not os.path.lexists(path):
            return None
        with _failing_as(f"{name} cannot be read"):
            if path.is_symlink() or not path.is_file() or path.stat().st_size > LARGEST_FILE:
                raise StorageError(f"{name} is not a file that the game wrote.")
            return path.read_bytes()

    def write(self, name: str, data: bytes) -> None:
        scrap = self.folder / f".{os.urandom(6).hex()}{_SCRAP_SUFFIX}"
        try:
            with self._writing():
                with scrap.open("xb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                _replace(scrap, self.folder / name)
        finally:
            with contextlib.suppress(OSError):
                scrap.unlink()
        self._sweep()

    def rename(self, name: str, new_name: str) -> None:
        with _failing_as(f"{name} cannot be moved aside"):
            (self.folder / name).rename(self.folder / new_name)

    def delete(self, name: str) -> None:
        with _failing_as(f"{name} cannot be deleted"):
            (self.folder / name).unlink(missing_ok=True)

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        from filelock import FileLock, Timeout

        path = self.folder / _LOCK
        with self._writing():
            # A stranger's story may bring its own `saves` folder, with a link or a pipe in the place of the lock.
            if os.path.lexists(path) and (path.is_symlink() or not path.is_file()):
                path.unlink(missing_ok=True)
            try:
                held = FileLock(path).acquire(_LOCK_WAIT_SECONDS, poll_interval=0.005)
            except Timeout:
                raise StorageError(f"Another game has stopped while writing in {self.folder}.") from None
        with held:
            yield

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        with _failing_as(f"Nothing could be written in {self.folder}"):
            self.folder.mkdir(parents=True, exist_ok=True)
            yield

    def _sweep(self) -> None:
        """Remove what killed games left half written."""
        with contextlib.suppress(OSError):
            for scrap in () if self._swept else self.folder.glob(f".*{_SCRAP_SUFFIX}"):
                if time.time() - scrap.lstat().st_mtime > _SCRAP_LIFE_SECONDS:
                    scrap.unlink()
        self._swept = True


def write_atomically(path: Path, data: bytes) -> None:
    DiskStorage(path.parent).write(path.name, data)


class BackgroundWrites:
    """Writes on a thread, so that no screen waits for the disk."""

    def __init__(self) -> None:
        self._waiting: Callable[[], None] | None = None
        self._handing_over = threading.Lock()
        self._writing = threading.RLock()

    def put(self, write: Callable[[], None]) -> None:
        with self._handing_over:
            timer_set, self._waiting = self._waiting is not None, write
        if not timer_set:
            timer = threading.Timer(WRITE_DELAY_SECONDS, self.flush)
            timer.daemon = True
            timer.start()

    def flush(self) -> None:
        with self._writing:
            with self._handing_over:
                write, self._waiting = self._waiting, None
            if write:
                write()


def _replace(source: Path, target: Path) -> None:
    # Windows refuses while a virus scanner or a second game has the target open.
    for _ in range(_REPLACE_TRIES if os.name == "nt" else 0):
        with contextlib.suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(0.05)
    source.replace(target)
