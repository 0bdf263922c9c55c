"""Finds a story's files and reads them as text."""

import json
import os
import re
import unicodedata
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from rebellion.loader import limits
from rebellion.loader.diagnostics import Errors
from rebellion.paths import stays_inside
from rebellion.rules.yaml_keys import Position
from rebellion.safe_text import without_controls

MAIN_FILE = "story.yaml"
_OTHER_FOLDERS = ("sprites", "music", "saves")
"""Those who read these deal with a link that leads outside, which need not stop the story from loading."""
_BACKUP = re.compile(r"^[.#~]|\.(bak|backup|orig)\.ya?ml$|conflicted copy")
_COPY = re.compile(r"( -)? copy( \d+| \(\d+\))?(?=\.ya?ml$)")
_MARGIN_WITH_HARD_SPACES = re.compile(r"^[ \xa0]*(?:-[ \xa0]+)*(?:\w+:\xa0)?", re.MULTILINE)


def story_folder(path: Path) -> Path:
    return path if os.path.isdir(path) else path.parent


def shown_name(file: Path, folder: Path) -> str:
    """What could not be shown is spelt out, as `\\x1b`, so that different files keep different names."""
    name = file.relative_to(folder).as_posix()
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in name)


def story_files(path: Path | str) -> list[Path]:
    """The files that make up a story, in the order in which they are read. Raises StoryError."""
    errors = Errors()
    files = find_files(Path(path), errors)
    errors.stop_if_any()
    return files


def find_files(path: Path, errors: Errors) -> list[Path]:
    if not os.path.isdir(path):
        return [path]
    root, folders, count = path.resolve(), [path], 0
    # By where they really are, so that what a link leads to is read once.
    found = {root: path}
    files: list[Path] = []
    while folders:
        folder = folders.pop()
        entries = _entries(folder, errors)
        names = {entry.name.lower() for entry in entries}
        for entry in entries:
            count += 1
            if count > limits.FOLDER_ENTRIES or len(files) >= limits.FILES:
                most = f"{limits.FILES:,} story files among {limits.FOLDER_ENTRIES:,} files of any kind"
                errors.add("limit", f"This folder is too large for a story: the most is {most}.", Position(str(path)))
            name, is_folder = entry.name.lower(), os.path.isdir(entry)
            set_apart = folder == path and name in _OTHER_FOLDERS and not stays_inside(entry, root)
            wanted = not set_apart if is_folder else _is_story_file(name.removesuffix(".txt"))
            if not wanted or _is_backup(name, names):
                continue
            at = Position(shown_name(entry, path))
            real = Path(os.path.realpath(entry))
            if not real.is_relative_to(root):
                errors.add("file", "This is a link to something outside the story's folder.", at)
            elif name.endswith(".txt") and not is_folder:
                errors.add("file", f"An editor has added `.txt` to this file's name. Rename it `{entry.stem}`.", at)
            elif found.setdefault(real, entry) is entry:
                (folders if is_folder else files).append(entry)
    return in_reading_order(files, path)


def in_reading_order(files: Iterable[Path], folder: Path) -> list[Path]:
    main = folder / MAIN_FILE
    return sorted(files, key=lambda file: (file != main, file.parts))


def would_be_read(file: Path, folder: Path) -> bool:
    """For a file in the folder that has not been saved yet."""
    names = [part.lower() for part in file.relative_to(folder).parts]
    return _is_story_file(names[-1]) and not any(map(_BACKUP.search, names))


def _entries(folder: Path, errors: Errors) -> list[Path]:
    try:
        with os.scandir(folder) as entries:
            return sorted(Path(entry) for entry in islice(entries, limits.FOLDER_ENTRIES + 1))
    except OSError as error:
        errors.add("file", f"This folder cannot be read: {error.strerror}.", Position(str(folder)))
        return []


def _is_story_file(name: str) -> bool:
    return name.endswith((".yaml", ".yml")) and not name.endswith((".walk.yaml", ".walk.yml"))


def _is_backup(name: str, names_beside: set[str]) -> bool:
    """`fair copy.yaml` is part of the story unless there is a `fair.yaml` for it to be a copy of."""
    original, is_copy = _COPY.subn("", name)
    return bool(_BACKUP.search(name) or (is_copy and original in names_beside))


def read_text(file: Path, name: str, errors: Errors) -> str | None:
    """With `\\n` for every line end, and no control characters."""
    data = read_bytes(file, name, errors)
    return None if data is None else text_of(data, name, errors)


def read_bytes(file: Path, name: str, errors: Errors) -> bytes | None:
    try:
        if file.exists() and not file.is_file():
            errors.add("file", "This is not an ordinary file.", Position(name))
            return None
        with file.open("rb") as stream:
            data = stream.read(min(os.fstat(stream.fileno()).st_size, limits.FILE_BYTES) + 1)
    except OSError as error:
        errors.add("file", f"This file cannot be read: {error.strerror}.", Position(name))
        return None
    if len(data) > limits.FILE_BYTES:
        errors.add("limit", f"A story file may be at most {limits.FILE_BYTES // 10**6} MB.", Position(name))
    return data


def text_of(data: bytes, name: str, errors: Errors) -> str | None:
    text = decode(data, name, errors)
    return None if text is None else tidied(text, name, errors)


def tidied(text: str, name: str, errors: Errors) -> str:
    for line_end in ("\r\n", "\r", "\x85", "\u2028", "\u2029"):
        text = text.replace(line_end, "\n")
    if text.count("\n") > limits.FILE_LINES:
        errors.add("limit", f"A story file may have at most {limits.FILE_LINES:,} lines.", Position(name))
    if "\xa0" in text:
        # Pasting from a web page turns indentation into no-break spaces, which YAML takes for letters.
        text = _MARGIN_WITH_HARD_SPACES.sub(lambda margin: margin[0].replace("\xa0", " "), text)
    return _composed(without_controls(text), name, errors)


def _composed(text: str, name: str, errors: Errors) -> str:
    """Some editors and systems store an accent apart from its letter."""
    if unicodedata.is_normalized("NFC", text):
        return text
    # The time that it takes to put a pile of accents in order grows with the square of its height.
    accents = "".join(letter for letter in set(text) if unicodedata.combining(unicodedata.normalize("NFD", letter)[0]))
    if accents and re.search(f"(?<![{accents}])[{accents}]{{{limits.ACCENTS + 1}}}", text):
        errors.add("limit", f"A letter may carry at most {limits.ACCENTS} accents.", Position(name))
    return unicodedata.normalize("NFC", text)


def decode(data: bytes, name: str, errors: Errors) -> str | None:
    if data.startswith((b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        errors.add("encoding", "This is a word processor's file. Save it as plain text, in UTF-8.", Position(name))
        return None
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(encoding, "replace")
        at = Position(name, before.count("\n") + 1, len(before) - before.rfind("\n"))
        if encoding.startswith("utf-8"):
            # Guessing would garble a file in any other old encoding without a word.
            cause = "This file is not UTF-8: it may have been saved as Windows-1252 (ANSI). Save it as UTF-8."
        else:
            cause = f"This file starts as {encoding.upper()} but is damaged here. Save it as UTF-8."
        errors.add("encoding", cause, at)
        return None
