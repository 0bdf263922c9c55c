"""Writes the page of notices that the site's third-party parts require."""

from html import escape
from pathlib import Path

from rebellion.publishing import program, runtime

_TEXTS = Path(__file__).with_name("licences")
_INTRODUCTION = (
    "This story is played with Rebellion, which runs on the software below. Pyodide's files are those of its release "
    f"{runtime.VERSION}, repacked, with parts of Python's library compiled or left out. Pyodide's source is at "
    f"https://github.com/pyodide/pyodide/tree/{runtime.VERSION}, under the Mozilla Public License 2.0."
)


def notices_page() -> str:
    """Each file in `licences` starts with a line that names what it covers."""
    kept = (file.read_text("utf-8").partition("\n")[::2] for file in sorted(_TEXTS.glob("*.txt")))
    sections = (
        f"<h2>{escape(name)}</h2>\n<pre>{escape(text.strip())}</pre>" for name, text in (*kept, *program.licences())
    )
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
