"""Writes a site as a folder or a zip, under the rule for output files."""

import hashlib
import io
import os
import zipfile
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from rebellion.cli.output_files.checksums import is_own_text, sealed_text
from rebellion.cli.output_files.writing import LARGEST_OUTPUT, Output, OutputError
from rebellion.publishing.site import FOLDER, INDEX, NOTICES, Site, is_own_file

_ZIP_SEAL = b"Written by `rebellion publish`, which may replace it until it is edited. Seal 1 "
_DIGEST_LETTERS = 16


@dataclass(frozen=True)
class SiteOutput:
    """Call `check` before the work, and `write` after it. Both raise OutputError."""

    path: Path
    force: bool
    story: Path | None

    @property
    def is_zip(self) -> bool:
        return self.path.suffix.lower() == ".zip"

    def check(self) -> None:
        if self.is_zip:
            self._zip.check()
        elif not self._in_the_way():
            for name in (INDEX, NOTICES):
                self._output(name).check()

    def write(self, site: Site) -> None:
        # The front page comes last, so that it never names a file that is not there.
        files = {**site.files, **{name: sealed_text("publish", site.pages[name], "html") for name in (NOTICES, INDEX)}}
        if self.is_zip:
            self._zip.write(_zipped(files))
            return
        for obstacle in self._in_the_way():
            try:
                obstacle.unlink()
            except OSError as error:
                raise OutputError(f"Cannot replace {obstacle}: {error.strerror}.", 1) from None
        outputs = {self._output(name): data for name, data in files.items()}
        for output in outputs:
            output.check()
        for output, data in outputs.items():
            output.write(data)
        for file in (self.path / FOLDER).iterdir():
            with suppress(OSError):
                if f"{FOLDER}/{file.name}" not in files and _is_from_an_earlier_edition(file):
                    file.unlink()

    @property
    def _zip(self) -> Output:
        return Output(self.path, _is_own_zip, self.force, self.story, makes_folders=True)

    def _output(self, name: str) -> Output:
        path = self.path / name
        is_own = partial(is_own_file, path.name) if name.startswith(FOLDER) else partial(is_own_text, "publish")
        return Output(path, is_own, self.force, self.story, named_by_user=False, makes_folders=True)

    def _in_the_way(self) -> list[Path]:
        """What stands where a folder must go. A link under a name that the command picks is never followed."""
        inner = self.path / FOLDER
        found = [each for each in (self.path, inner) if os.path.lexists(each) and not os.path.isdir(each)]
        found = found or [inner] * os.path.islink(inner)
        if found and not self.force:
            raise OutputError(f"{found[0]} is not an ordinary folder. Name another, or replace it with --force.")
        return found


def _is_from_an_earlier_edition(file: Path) -> bool:
    plain = file.is_file() and not file.is_symlink() and file.stat().st_size <= LARGEST_OUTPUT
    return plain and is_own_file(file.name, file.read_bytes())


def _zipped(files: dict[str, bytes]) -> bytes:
    """Its comment ends with a checksum of all that comes before."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.comment = _ZIP_SEAL + bytes(_DIGEST_LETTERS)
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED if name.endswith(".html") else zipfile.ZIP_STORED)
    return _sealed(file.getvalue())


def _sealed(data: bytes) -> bytes:
    body = data[:-_DIGEST_LETTERS]
    return body + hashlib.sha256(body).hexdigest()[:_DIGEST_LETTERS].encode()


def _is_own_zip(data: bytes) -> bool:
    return data[:-_DIGEST_LETTERS].endswith(_ZIP_SEAL) and _sealed(data) == data
