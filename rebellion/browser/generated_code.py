"""The bytecode that `dataclasses` generates on the way to the title. It is published where Node could compile it."""

import marshal
from pathlib import Path

from rebellion import dataclass_code

FILE = "generated_code.bin"


def install(folder: str) -> None:
    """To be called before anything else is imported."""
    if (file := Path(folder, FILE)).exists():
        dataclass_code.reuse(marshal.loads(file.read_bytes()))
