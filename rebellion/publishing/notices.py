"""Writes the page of notices that the site's third-party parts require."""

import sysconfig
from html import escape
from itertools import islice
from pathlib import Path

from rebellion.publishing import program, runtime

_TEXTS = Path(__file__).with_name("licences")
_INTRODUCTION = (
    "This story is played with Rebellion, which runs on the software below. Pyodide's files are those of its release "
    f"{runtime.VERSION}, repacked, with parts of Python's library compiled or left out. Pyodide's source is at "
    f"https://github.com/pyodide/pyodide/tree/{runtime.VERSION}, and that of its part hiwire at "
    "https://github.com/hoodmane/hiwire. Both are under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/."
)
_PYTHON = "Copyright (c) 2001 Python Software Foundation; All Rights Reserved. https://docs.python.org/3/license.html"


def _python_licence() -> str:
    """That of the Python which is running. Windows keeps it above the library."""
    library = Path(sysconfig.get_path("stdlib"))
    found = (file for folder in (library, library.parent) if (file := folder / "LICENSE.txt").is_file())
    return "\n\n".join([_PYTHON, *(file.read_text("utf-8", "replace") for file in islice(found, 1))])


def notices_page() -> str:
    """`licences` has what is compiled into Pyodide, which brings no notices. A file's first line is its title."""
    kept = (file.read_text("utf-8").partition("\n")[::2] for file in sorted(_TEXTS.glob("*.txt")))
    parts = (("Python", _python_licence()), *kept, *program.licences())
    sections = (f"<h2>{escape(name)}</h2>\n<pre>{escape(text.strip())}</pre>" for name, text in parts)
    return "\n".join(
        [
            '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<title>Notices</title>',
            '<meta name="viewport" content="width=device-width, initial-scale=1">\n<link rel="icon" href="data:,">',
            "<style>main { max-width: 46rem; margin: auto; font-family: sans-serif; overflow-wrap: anywhere }",
            "pre { white-space: pre-wrap }</style>",
            f"<main>\n<h1>Notices</h1>\n<p>{escape(_INTRODUCTION)}</p>",
            *sections,
            "</main>\n</html>",
        ]
    )
