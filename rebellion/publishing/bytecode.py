"""Has Pyodide compile the page's Python ahead of time, under Node, since compiling is most of a start in a browser."""

import io
import json
import re
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from rebellion.publishing.bundles import bundle, unbundle
from rebellion.publishing.cache import cached
from rebellion.publishing.runtime import LOCK_FILE, SHA256, Runtime

_SCRIPTS = Path(__file__).with_name("in_node")
_STDLIB = "python_stdlib.zip"
_SECONDS = 300
_LEFT_OUT = re.compile(
    r"(_pyrepl|_pyio|_pydatetime|argparse|bdb|dbm|doctest|ftplib|http|imaplib|mailbox|multiprocessing|optparse|pdb"
    r"|pickletools|plistlib|poplib|pydoc|smtplib|sqlite3|tarfile|unittest|wsgiref|xmlrpc)[./]"
    r"|(cProfile|compileall|concurrent/interpreters|configparser|ctypes/macholib|email/mime|fileinput|gettext|html"
    r"|logging/(config|handlers)|mimetypes|modulefinder|profile|pstats|socketserver|tabnanny|timeit|tomllib|trace"
    r"|urllib/(request|robotparser)|wave|xml/(dom|sax)|zipapp|zoneinfo)[./]"
    r"|encodings/(cp(?!437)|iso|mac_|euc|shift|koi|gb|big5)"
)
"""Large parts of the standard library that nothing on the page imports."""


class Program(NamedTuple):
    """Two bundles."""

    stdlib: bytes
    own: bytes


class _NotCompiled(Exception):
    pass


def program(runtime: Runtime, sources: Mapping[str, bytes], tell: Callable[[str], None]) -> Program:
    """Where Node cannot do it, the browser compiles the sources at each start."""
    scripts = [file.read_bytes() for file in (Path(__file__), *sorted(_SCRIPTS.glob("compile.*")))]

    def compile_all() -> bytes:
        made = _compiled(runtime, sources, tell)
        stdlib = {name.removeprefix("stdlib/"): data for name, data in made.items() if name.startswith("stdlib/")}
        own = {name.removeprefix("own/"): data for name, data in made.items() if name.startswith("own/")}
        return bundle(_program(runtime, stdlib, _in_place_of(sources, own))._asdict())

    try:
        inputs = [json.dumps([SHA256, list(sources)]).encode(), *scripts, *sources.values()]
        return Program(**unbundle(cached(inputs, compile_all)))
    except _NotCompiled as error:
        tell(f"{error}, so the page compiles its Python itself, and takes some seconds longer to start.")
        return _program(runtime, {}, sources)


def _in_place_of(sources: Mapping[str, bytes], compiled: Mapping[str, bytes]) -> dict[str, bytes]:
    return {name: data for name, data in sources.items() if f"{name}c" not in compiled} | dict(compiled)


def _program(runtime: Runtime, compiled_stdlib: Mapping[str, bytes], own: Mapping[str, bytes]) -> Program:
    """The library's zip is only stored, so that the browser unpacks it and Python does not have to."""
    with zipfile.ZipFile(io.BytesIO(runtime[_STDLIB])) as original:
        wanted = {name: original.read(name) for name in original.namelist() if not _LEFT_OUT.match(name)}
    files = _in_place_of(wanted, compiled_stdlib)
    stored = io.BytesIO()
    with zipfile.ZipFile(stored, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return Program(bundle({_STDLIB: stored.getvalue()}), bundle(own))


def _compiled(runtime: Runtime, sources: Mapping[str, bytes], tell: Callable[[str], None]) -> dict[str, bytes]:
    if not (node := shutil.which("node")):
        raise _NotCompiled("Node.js is not installed")
    tell("Compiling the game for the browser (once).")
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
            scratch = Path(name)
            for file, data in runtime.items():
                (scratch / file).write_bytes(data)
            with zipfile.ZipFile(scratch / "sources.zip", "w") as archive:
                for file, data in sources.items():
                    archive.writestr(file, data)
            command = [node, str(_SCRIPTS / "compile.mjs"), name, json.dumps(LOCK_FILE)]
            subprocess.run(command, input=b"", capture_output=True, check=True, timeout=_SECONDS)
            with zipfile.ZipFile(scratch / "compiled.zip") as archive:
                return {file: archive.read(file) for file in archive.namelist()}
    except (OSError, subprocess.SubprocessError, zipfile.BadZipFile):
        raise _NotCompiled("This Node.js could not run Pyodide") from None
