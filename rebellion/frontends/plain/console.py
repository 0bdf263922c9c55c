"""Prints lines and reads the player's replies."""

import io
import shutil
import sys
from collections.abc import Sequence
from typing import assert_never

from rich.cells import cell_len

from rebellion.emphasis import starred
from rebellion.safe_text import without_controls
from rebellion.session.narration import Entry
from rebellion.wrapping import wrap

WIDEST = 100
WAYS_BACK = ("back", "leave", "cancel")


class Quit(BaseException):
    """The player has finished, or the input has."""


def tolerate_any_text() -> None:
    """A letter that the terminal's encoding lacks, or a byte that is no letter, must not stop the game."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if sys.platform == "win32" else None, errors="replace")


def say(text: str = "") -> None:
    text = without_controls(starred(text))
    if sys.stdout.isatty():
        width = max(20, min(WIDEST, shutil.get_terminal_size().columns - 1))
        text = "\n".join(wrap(text.expandtabs(), width, cell_len))
    print(text)


def tell(entry: Entry) -> None:
    match entry.kind:
        case "story":
            say(f"\n{entry.text}")
        case "speech":
            say(f"\n{entry.speaker}: {entry.text}")
        case "heading" | "chapter":
            say(f"\n{entry.text}{'' if entry.text.endswith(('.', '!', '?')) else '.'}")
        case "gain" | "loss" | "note" | "reading":
            say(entry.text)
        case "choice" | "picture" | "page" | "skipped":
            pass
        case _:
            assert_never(entry.kind)


def ask(prompt: str = "> ") -> str:
    try:
        if sys.stdin is None:
            raise EOFError
        line = input(prompt)
    except EOFError:
        print()
        raise Quit from None
    if not sys.stdin.isatty():
        print()
    return without_controls(line).strip()


def number_in(typed: str, count: int) -> int | None:
    """The index that a number from 1 to `count` stands for."""
    digits = typed.removesuffix(".")
    return int(digits) - 1 if digits.isdecimal() and len(digits) < 6 and 1 <= int(digits) <= count else None


def pick(options: Sequence[str]) -> int:
    """The last option is the one that changes nothing."""
    for number, option in enumerate(options, 1):
        say(f"{number}. {option}")
    while (index := number_in(typed := ask().lower(), len(options))) is None:
        if typed in ("quit", "exit"):
            raise Quit
        if typed in WAYS_BACK:
            return len(options) - 1
        say(f"Type a number from 1 to {len(options)}, or back.")
    return index
