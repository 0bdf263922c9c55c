"""Writes a command's output file, without replacing anything that the command did not write itself."""

import errno
import os
import stat
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import click

from rebellion.cli.output_files.story_overlap import read_as
from rebellion.desktop.disk_storage import home, write_atomically
from rebellion.safe_text import one_line
from rebellion.stored_json import StorageError

LARGEST_OUTPUT = 256 * 2**20
_DESCRIPTORS = ("/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/self/fd/")

force_option = click.option("--force", is_flag=True, help="Replace a file that this command did not write.")


class OutputError(click.ClickException):
    def __init__(self, message: str, exit_code: int = 2) -> None:
        super().__init__(one_line(message, "?"))
        self.exit_code = exit_code  # type: ignore[misc]


@dataclass(frozen=True)
class Output:
    """Call `check` before the work, and `write` after it. Both raise OutputError."""

    path: Path
    is_own: Callable[[bytes], bool]
    """Whether a file's contents are this command's, unedited."""
    force: bool
    story: Path | None = None
    inputs: Sequence[Path] = ()
    named_by_user: bool = True
    """A stranger's folder may hold a link under a name that the command picks, and that is never followed."""
    makes_folders: bool = False
    is_source: bool = False
    """Whether it is meant to be read as part of a story."""
    failure_code: int = 1
    """The exit code when the system will not let the file be written."""

    def check(self) -> None:
        try:
            if not self.is_stream():
                self._require_consent()
                self._require_writable()
        except OSError as error:
            raise self._failure(error) from None

    def write(self, data: bytes) -> None:
        self.check()
        try:
            if self.is_stream():
                self._send(data)
            else:
                self._replace(data)
        except OSError as error:
            raise self._failure(error) from None
        except StorageError as error:
            raise OutputError(f"Cannot write {self.path}. {error}", self.failure_code) from None

    def write_or_rescue(self, data: bytes, suffix: str) -> None:
        """For what cannot be made again. The error says where it is instead."""
        try:
            self.write(data)
        except OutputError as error:
            raise OutputError(f"{error.message} {_rescue(data, suffix)}", error.exit_code) from None

    def announce(self, message: str) -> None:
        """Keeps out of the output itself, where that is /dev/stdout."""
        click.echo(one_line(message, "?"), err=self._descriptor() == 1)

    @property
    def _is_planted_link(self) -> bool:
        return not self.named_by_user and self.path.is_symlink()

    @property
    def _target(self) -> Path:
        return self.path.absolute() if self._is_planted_link else Path(os.path.realpath(self.path))

    def is_stream(self) -> bool:
        if not self.named_by_user:
            return False
        return os.path.abspath(self.path).startswith(_DESCRIPTORS) or self.path.is_fifo() or self.path.is_char_device()

    def _descriptor(self) -> int | None:
        for descriptor in (1, 2):
            with suppress(OSError):
                if os.path.samestat(os.fstat(descriptor), self.path.stat()):
                    return descriptor
        return None

    def _require_consent(self) -> None:
        if os.path.lexists(self._target):
            if self.force:
                return
            if objection := self._objection():
                raise OutputError(f"{self.path} {objection}. Name another file, or replace it with --force.")
        if not self.is_source and (mistake := read_as(self.path, self.story) or read_as(self._target, self.story)):
            raise OutputError(f"{self.path} would be read as {mistake}.")

    def _objection(self) -> str | None:
        if self._is_planted_link:
            return "is a link"
        found = self.path.stat()
        if not stat.S_ISREG(found.st_mode):
            return "is not an ordinary file"
        if any(each.exists() and each.samefile(self.path) for each in self.inputs):
            return "is what this command reads"
        # An empty file, as `mktemp` makes, holds nothing to lose.
        if found.st_size and (found.st_size > LARGEST_OUTPUT or not self.is_own(self.path.read_bytes())):
            return "was not written by this command, or has been edited since"
        return None

    def _require_writable(self) -> None:
        target = self._target
        folder = next(each for each in target.parents if not self.makes_folders or os.path.lexists(each))
        if not stat.S_ISDIR(folder.stat().st_mode):
            raise _os_error(errno.ENOTDIR)
        replaces = not self._is_planted_link and target.exists()
        if replaces and target.is_dir():
            raise _os_error(errno.EISDIR)
        if not os.access(folder, os.W_OK) or (replaces and not os.access(target, os.W_OK)):
            raise _os_error(errno.EACCES)

    def _send(self, data: bytes) -> None:
        # Opened afresh, a redirected /dev/stdout would have a position of its own, and be overwritten.
        descriptor = self._descriptor()
        if descriptor == 1:
            sys.stdout.flush()
        with os.fdopen(os.dup(descriptor), "wb") if descriptor else self.path.open("ab") as stream:
            stream.write(data)

    def _replace(self, data: bytes) -> None:
        """A new file takes the name, so a hard link to the old one keeps what it had."""
        target = self._target
        mode = target.stat().st_mode if target.is_file() and not target.is_symlink() else None
        write_atomically(target, data)
        if mode is not None:
            with suppress(OSError):
                target.chmod(stat.S_IMODE(mode))

    def _failure(self, error: OSError) -> OutputError:
        return OutputError(f"Cannot write {self.path}: {error.strerror}.", self.failure_code)


def _os_error(number: int) -> OSError:
    return OSError(number, os.strerror(number))


def _rescue(data: bytes, suffix: str) -> str:
    from tempfile import gettempdir

    for folder in (home, gettempdir):
        with suppress(StorageError, OSError):
            path = Path(folder()) / f"recording-{os.urandom(4).hex()}{suffix}"
            write_atomically(path, data)
            return f"The recording is kept in {path} instead."
    with suppress(OSError):
        click.echo(data, err=True)
    return "No other folder would take the recording, so it is printed above."
