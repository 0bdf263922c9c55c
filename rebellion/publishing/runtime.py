"""Gets the pinned Pyodide, checked by hash: from a named folder, the user's cache, npm or Pyodide's CDN."""

import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from rebellion.desktop.caches.folder import cache_home
from rebellion.desktop.disk_storage import write_atomically
from rebellion.publishing.errors import PublishError
from rebellion.stored_json import StorageError

VERSION = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
LOCK_FILE = {"info": {"abi_version": "2026_0", "arch": "wasm32", "python": "3.14.2"}, "packages": {}}
"""What Pyodide is told of further packages, so that it never looks for any."""
_LARGEST = 20 * 2**20
_NPM_SECONDS = 180
_SILENT_SECONDS = 30

Runtime = Mapping[str, bytes]


def runtime(folder: Path | None, tell: Callable[[str], None]) -> Runtime:
    """Raises PublishError."""
    if folder:
        inside = next((each for each in (folder, folder / "package") if (each / "pyodide.mjs").exists()), folder)
        try:
            return _from_folder(inside)
        except PublishError as error:
            raise PublishError(f"{folder} is not a copy of Pyodide {VERSION}: {error}.") from None
    kept = cache_home() / f"pyodide-{VERSION}"
    with suppress(PublishError):
        return _from_folder(kept)
    tell(f"Fetching Pyodide {VERSION}, which runs Python in a browser (6 MB, once).")
    files = _fetched()
    with suppress(StorageError):
        for name, data in files.items():
            write_atomically(kept / name, data)
    return files


def _fetched() -> Runtime:
    failures = []
    for route, fetch in (("npm", _from_npm), ("Pyodide's CDN", _from_cdn)):
        try:
            return fetch()
        except PublishError as error:
            failures.append(f"From {route}: {error}.")
    remedy = f"Try again when you are online, or unpack the npm package pyodide@{VERSION} and name it with --runtime."
    raise PublishError(f"Pyodide {VERSION} could not be fetched. {' '.join(failures)} {remedy}")


def _checked(read: Callable[[str], bytes]) -> Runtime:
    files = {}
    for name, wanted in SHA256.items():
        try:
            files[name] = read(name)
        except (OSError, HTTPException, KeyError, EOFError) as error:
            cause = getattr(error, "strerror", None) or getattr(error, "reason", error)
            raise PublishError(f"{name} cannot be read ({cause})") from None
        if hashlib.sha256(files[name]).hexdigest() != wanted:
            raise PublishError(f"{name} does not have the expected checksum")
    return files


def _from_folder(folder: Path) -> Runtime:
    def read(name: str) -> bytes:
        with (folder / name).open("rb") as file:
            return file.read(_LARGEST)

    return _checked(read)


def _from_npm() -> Runtime:
    if not (npm := shutil.which("npm")):
        raise PublishError("it is not installed")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--loglevel=error", "--fetch-retries=0"]
        try:
            run = subprocess.run(command, cwd=scratch, input=b"", capture_output=True, timeout=_NPM_SECONDS)
            if run.returncode:
                said = run.stderr.decode(errors="replace").strip().partition("\n")[0]
                raise PublishError(said or f"it ended with code {run.returncode}")
            with tarfile.open(Path(scratch, f"pyodide-{VERSION}.tgz")) as archive:
                return _checked(lambda name: _member(archive, f"package/{name}"))
        except subprocess.TimeoutExpired:
            raise PublishError("it did not answer") from None
        except (OSError, tarfile.TarError) as error:
            raise PublishError(str(error)) from None


def _member(archive: tarfile.TarFile, name: str) -> bytes:
    file = archive.extractfile(name)
    return file.read(_LARGEST) if file else b""


def _from_cdn() -> Runtime:
    def read(name: str) -> bytes:
        with urlopen(CDN + name, timeout=_SILENT_SECONDS) as response:
            return bytes(response.read(_LARGEST))

    return _checked(read)
