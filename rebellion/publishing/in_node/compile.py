"""Run inside Pyodide: compiles the page's sources, and the parts of the standard library that they import."""

import importlib
import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path
from types import CodeType

FOLDER = "/game"
STDLIB = next(entry for entry in sys.path if entry.endswith(".zip"))


def compiled(source: bytes, name: str) -> bytes:
    """Docstrings and assertions are left out, except in our own code and in Pyodide's, which reads its docstrings."""
    level = 0 if name.startswith(("rebellion/", "pyodide/", "_pyodide/")) else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=level)
    unchecked = (1).to_bytes(4, "little") + bytes(8)
    return importlib.util.MAGIC_NUMBER + unchecked + marshal.dumps(code)


with zipfile.ZipFile("/compiled.zip", "w") as made:
    with zipfile.ZipFile("/sources.zip") as sources:
        sources.extractall(FOLDER)
        for name in sources.namelist():
            if name.endswith(".py"):
                made.writestr(f"own/{name}c", code := compiled(sources.read(name), name))
                Path(FOLDER, name).unlink()
                Path(FOLDER, f"{name}c").write_bytes(code)

    sys.path.insert(0, FOLDER)
    from rebellion import dataclass_code
    from rebellion.browser import generated_code

    generated: dict[str, CodeType] = {}
    dataclass_code.reuse(generated)
    # The story's pickle brings in the games' rules, which the second of these imports.
    for module in ("frontends.web.start", "story.type_hints"):
        importlib.import_module(f"rebellion.{module}")
    made.writestr(f"own/{generated_code.FILE}", marshal.dumps(generated))

    for module in ("frontends.web.lobby", "frontends.web.games.shown_game", "check.plain_search", "story.answers"):
        importlib.import_module(f"rebellion.{module}")
    lobbies = [offer.module for offer in importlib.import_module("rebellion.lobby.offers").OFFERS.values()]
    games = importlib.import_module("rebellion.games.registry").GAMES.values()
    for module in (*lobbies, *games, "cattrs", "unicode_rbnf", "_strptime", "encodings.ascii"):
        importlib.import_module(module)

    files = {str(getattr(module, "__file__", "")) for module in list(sys.modules.values())}
    with zipfile.ZipFile(STDLIB) as stdlib:
        for name in stdlib.namelist():
            if f"{STDLIB}/{name}" in files and name.endswith(".py"):
                made.writestr(f"stdlib/{name}c", compiled(stdlib.read(name), name))
