"""What brings the window's first frame up sooner. Most of the wait for it is importing."""

import marshal
import os
import sys
from contextlib import suppress
from importlib.util import cache_from_source
from types import CodeType, ModuleType, SimpleNamespace

from rebellion import dataclass_code

UNUSED_PARTS = ("mixer", "mixer_music", "font", "_debug", "system", "typing", "imageext", "scrap", "mask")
UNUSED = ("numpy", "importlib.resources", *(f"pygame.{part}" for part in UNUSED_PARTS))


def import_pygame_leanly() -> None:
    """pygame carries on without any optional part that fails to import, which a None in `sys.modules` makes it do."""
    sys.modules.update(dict.fromkeys(UNUSED))  # type: ignore[arg-type]
    # It would complain of this one, so an empty one stands in.
    sys.modules["pygame.sprite"] = ModuleType("pygame.sprite")
    import pygame

    for name in (*UNUSED, "pygame.sprite"):
        del sys.modules[name]
    # A window reads pygame's icon through this module, which would bring in importlib.resources for one `open`.
    own_files = SimpleNamespace(getResource=lambda name: open(os.path.join(pygame.__path__[0], name), "rb"))  # noqa: SIM115
    sys.modules["pygame.pkgdata"] = own_files  # type: ignore[assignment]


class KeptCode:
    """Keeps what `dataclasses` generates among this package's own bytecode, where it is trusted just as far.

    Proving a file in the user's cache, as the game does, would take much of the time that this saves.
    """

    def __init__(self) -> None:
        self._path = cache_from_source(os.path.join(os.path.dirname(__file__), "generated.py"))
        self._compiled: dict[str, CodeType] = {}
        with suppress(OSError, EOFError, ValueError, TypeError), open(self._path, "rb") as file:
            self._compiled = dict(marshal.loads(file.read()))
        self._kept = len(self._compiled)
        dataclass_code.reuse(self._compiled)

    def finish(self) -> None:
        if dataclass_code.stop() and len(self._compiled) > self._kept and not sys.dont_write_bytecode:
            unfinished = f"{self._path}.{os.getpid()}"
            with suppress(OSError):
                with open(unfinished, "wb") as file:
                    marshal.dump(self._compiled, file)
                os.replace(unfinished, self._path)
            with suppress(OSError):
                os.remove(unfinished)
