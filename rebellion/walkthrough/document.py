"""Reads a walkthrough file, knowing nothing of any story."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from rebellion.loader.diagnostics import Errors, StoryError
from rebellion.loader.files import read_text
from rebellion.loader.quoting import shorten
from rebellion.loader.spelling import listed, nearest
from rebellion.loader.values.scalars import FLAGS
from rebellion.loader.yaml.nodes import List, Map, Node, Scalar, Source, is_blank
from rebellion.loader.yaml.parsing import Unparsable, parse
from rebellion.safe_text import without_controls
from rebellion.walkthrough.typography import plain, with_plain_spaces

VERSION = 1
SUFFIX = ".walk.yaml"


class WalkthroughError(Exception):
    """The message names the file, the line and the cause."""

    def __init__(self, message: str) -> None:
        super().__init__(without_controls(message))


def fault(node: Node, cause: str) -> WalkthroughError:
    return WalkthroughError(f"{node.at}: {cause}\n  {shorten(node.line, 200)}".rstrip())


class Fields:
    """A mapping in the file, read by what each key means."""

    def __init__(self, node: Node, example: str) -> None:
        if not isinstance(node, Map):
            raise fault(node, f"Expected keys and values here, such as `{example}`.")
        self.node = node
        self.values = node.values

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def allow(self, keys: Collection[str]) -> None:
        for key, node in self.node.keys.items():
            if key not in keys:
                close = nearest(key, [other for other in keys if other not in self])
                hint = f"Did you mean `{close}`?" if close else f"The keys are {listed(keys, 'and')}."
                if is_blank(self.values[key]) and self.node.flow:
                    hint = "Text with a comma in it needs quotes."
                raise fault(node, f"`{shorten(key)}` means nothing here. {hint}")

    def text(self, key: str) -> str:
        node = self.values.get(key)
        if node is None:
            raise fault(self.node, f"`{key}` is missing.")
        if not isinstance(node, Scalar):
            raise fault(node, f"`{key}` takes one value. Put it in quotes if it starts with a bracket.")
        return node.value

    def texts(self, key: str) -> list[str]:
        """One value or a list of them."""
        node = self.values.get(key)
        if not isinstance(node, List):
            return [self.text(key)] if node else []
        if not all(isinstance(item, Scalar) for item in node.items):
            raise fault(node, f"`{key}` takes a list of plain values. Put each in quotes.")
        return [item.value for item in node.items if isinstance(item, Scalar)]

    def number(self, key: str, default: int = 0) -> int:
        if key not in self:
            return default
        if not (whole := re.fullmatch(r"([+-]?[0-9]{1,100})(?:\.0+)?", plain(self.text(key)))):
            raise fault(self.values[key], f"`{key}` takes a whole number.")
        return int(whole[1])

    def numbers(self, key: str) -> tuple[int, ...]:
        typed = [plain(text) for text in self.texts(key)]
        if not all(re.fullmatch(r"[+-]?[0-9]{1,20}", text) for text in typed):
            raise fault(self.values[key], f"`{key}` takes whole numbers, as in `{key}: [3, 6]`.")
        return tuple(map(int, typed))

    def word(self, key: str, *words: str) -> str:
        """In any capitals. `yes` and `on` are `true`, as in a story."""
        word = plain(self.text(key)).lower()
        word = str(FLAGS.get(word, word)).lower()
        if word not in words:
            raise fault(self.values[key], f"`{key}` takes {listed(words)}.")
        return word

    def flag(self, key: str) -> bool:
        return key in self and self.word(key, "true", "false") == "true"

    def counts(self, key: str) -> Mapping[str, int]:
        if key not in self:
            return {}
        inner = Fields(self.values[key], f"{key}: {{name: 1}}")
        return {name: inner.number(name) for name in inner.values}


@dataclass(frozen=True)
class Walkthrough:
    head: Fields
    hero: str
    seed: int
    steps: list[Fields]


def read(path: Path) -> Walkthrough:
    errors = Errors()
    try:
        text = read_text(path, str(path), errors)
        errors.stop_if_any()
    except StoryError as error:
        raise WalkthroughError(f"{path}: {error.diagnostics[0].message}") from None
    return from_text(text or "", str(path))


def from_text(text: str, name: str) -> Walkthrough:
    source = Source(name, with_plain_spaces(text))
    try:
        parsed = parse(source)
    except Unparsable as stuck:
        cause = f"This is not readable as YAML ({stuck.problem}). Text with punctuation in it may need quotes."
        line = stuck.opened.line
        if "\t" in source.line(stuck.mark.line):
            line, cause = stuck.mark.line, "YAML does not allow a tab here. Indent with spaces."
        raise WalkthroughError(f"{name}:{line + 1}: {cause}") from None
    top = parsed.documents[0] if parsed.documents else None
    if not isinstance(top, Map) or "walkthrough" not in top.values:
        raise WalkthroughError(f"{name}: This is not a walkthrough: one starts with `walkthrough: {VERSION}`.")
    head = Fields(top, "")
    if (version := head.number("walkthrough")) != VERSION:
        remedy = " Update Rebellion to read it." if version > VERSION else ""
        raise fault(top, f"This walkthrough has format {version}, and this version reads format {VERSION}.{remedy}")
    for again, first in parsed.repeats:
        raise fault(again, f"`{shorten(again.value)}` is given twice: here and on line {first.at.line}.")
    for extra in parsed.documents[1:]:
        raise fault(extra, "A file holds one walkthrough. Remove the `---` above this line.")
    head.allow(("walkthrough", "story", "hero", "seed", "dice", "save", "steps"))
    steps = head.values.get("steps")
    if steps is not None and not isinstance(steps, List) and not is_blank(steps):
        raise fault(steps, "`steps` is a list: start each step with a dash.")
    items = steps.items if isinstance(steps, List) else []
    return Walkthrough(head, head.text("hero"), head.number("seed"), [Fields(s, "choose: Go in") for s in items])
