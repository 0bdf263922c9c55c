"""A story with every kind of id, in which each place that names one is marked: `«vars.debt»`.

So what a renaming should give is known without the renamer. `^` after an id gives it a capital, and `^^` all capitals.
"""

import re
from pathlib import Path

_TEMPLATE = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8")
_MARK = re.compile(r"«([\w.]+)(\^*)»")
IDS = sorted({mark[1] for mark in _MARK.finditer(_TEMPLATE) if ".choices." not in mark[1]})


def texts(old: str = "", new: str = "") -> dict[str, str]:
    """By file, with the id at the path `old` called `new`."""

    def spelt(mark: re.Match[str]) -> str:
        name = new if mark[1] == old else mark[1].rpartition(".")[2]
        return (name, name[0].upper() + name[1:], name.upper())[len(mark[2])]

    _, *parts = re.split(r"(?m)^=== (.*)\n", _MARK.sub(spelt, _TEMPLATE))
    return dict(zip(parts[::2], parts[1::2], strict=True))


def written(folder: Path, files: dict[str, str] | None = None) -> Path:
    for name, text in (files or texts()).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return folder
