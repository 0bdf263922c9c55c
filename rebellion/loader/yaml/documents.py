"""Reads a story's files and merges them, section by section."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from rebellion.loader import limits
from rebellion.loader.diagnostics import Code, Errors
from rebellion.loader.files import find_files, read_text, shown_name, story_folder
from rebellion.loader.quoting import shorten
from rebellion.loader.yaml.nodes import List, Map, Node, Scalar, Source, is_blank
from rebellion.loader.yaml.parsing import Parsed, Unparsable, parse
from rebellion.rules.yaml_keys import Position

ParsedFiles = dict[str, tuple[str, Parsed]]
"""By name: a file's text, and what it was parsed into."""
Repair = Callable[[Source, Parsed | Unparsable], Parsed | None]
"""Reports a file's slips and gives the file as it was meant, or None if that is in doubt."""


@dataclass
class Documents:
    errors: Errors
    sources: Mapping[str, Source]
    sections: dict[str, Map] = field(default_factory=dict)
    headings: list[Scalar] = field(default_factory=list)
    """Every section's key, in every file."""
    extensions: list[tuple[Scalar, Node]] = field(default_factory=list)
    misshapen: list[tuple[Scalar, Node]] = field(default_factory=list)
    """Sections that hold something other than a mapping."""
    values: int = 0
    given_up: set[Source] = field(default_factory=set)
    unread_keys: set[str] = field(default_factory=set)
    """What the unread part may have defined."""

    @property
    def whole(self) -> bool:
        """False if part of the story could not be read, so that a name which seems to be missing may not be."""
        return not self.given_up

    def report(self, code: Code, message: str, node: Node, fix: str = "") -> None:
        self.errors.add(code, message, node.at, node.line, fix)

    def report_at(self, code: Code, message: str, at: Position) -> None:
        source = self.sources.get(at.file)
        self.errors.add(code, message, at, source.line(at.line - 1) if source else "")

    def give_up_on(self, source: Source) -> None:
        if source not in self.given_up:
            self.given_up.add(source)
            self.unread_keys.update(re.findall(r"(?m)\b\w++(?= *(?:[:=]|$))", source.text[:1_000_000]))

    def add(self, parsed: Parsed) -> None:
        self.values += parsed.count
        for again, first in parsed.repeats:
            self._repeated(again, first)
        for document in parsed.documents:
            if isinstance(document, Map) and document.values.keys() >= {"walkthrough", "steps"}:
                message = "This is a walkthrough. End its name in `.walk.yaml`, and it will not be read as story."
                self.report("file", message, document.keys["walkthrough"])
            elif isinstance(document, Map):
                for name, body in document.values.items():
                    self._add_section(document.keys[name], body)
            elif not is_blank(document):
                self.report("bad-value", "A story file is made of sections, such as `heroes:` and `scenes:`.", document)
                self.give_up_on(document.source)

    def _add_section(self, heading: Scalar, body: Node) -> None:
        self.headings.append(heading)
        if is_blank(body) or (isinstance(body, List) and not body.items):
            return
        if not isinstance(body, Map):
            self.misshapen.append((heading, body))
        elif heading.value == "extend":
            self.extensions += [(body.keys[hub], choices) for hub, choices in body.values.items()]
        elif heading.value in self.sections:
            self._merge(self.sections[heading.value], body, deeper=heading.value == "renamed")
        else:
            # A copy, since merging adds to it and the parsed file may be used again.
            self.sections[heading.value] = body.without()

    def _merge(self, section: Map, more: Map, deeper: bool) -> None:
        for name, value in more.values.items():
            old = section.values.get(name)
            if old is None:
                section.put(more.keys[name], value)
            elif deeper and isinstance(old, Map) and isinstance(value, Map):
                merged = section.values[name] = old.without()
                self._merge(merged, value, deeper=False)
            else:
                self._repeated(more.keys[name], section.keys[name])

    def _repeated(self, again: Scalar, first: Scalar) -> None:
        self.report("duplicate-key", given_twice(again, first), again)
        if again.start.column == 0:
            self.give_up_on(again.source)


def given_twice(again: Scalar, first: Scalar) -> str:
    return f"`{shorten(again.value)}` is given twice: at {first.at} and at {again.at}."


def read_sources(path: Path) -> dict[str, Source]:
    """By name. Raises StoryError."""
    errors, folder = Errors(), story_folder(path)
    files = find_files(path, errors)
    if not files and not errors.found:
        errors.add("file", "There is no story here: no file's name ends in .yaml or .yml.", Position(str(path)))
    sources, size = {}, 0
    for file in files:
        name = shown_name(file, folder)
        if (text := read_text(file, name, errors)) is not None:
            sources[name] = Source(name, text)
            size += len(text)
        check_size(size, name, errors)
    errors.stop_if_any()
    return sources


def check_size(size_so_far: int, name: str, errors: Errors) -> None:
    if size_so_far > limits.STORY_BYTES:
        errors.add("limit", f"A story may be at most {limits.STORY_BYTES // 10**6} MB in all.", Position(name))


def merge_sources(
    sources: Mapping[str, Source], errors: Errors, repair: Repair, parsed: ParsedFiles | None = None
) -> Documents:
    documents = Documents(errors, sources)
    for source in sources.values():
        outcome: Parsed | Unparsable
        try:
            outcome = _parse_once(source, limits.VALUES - documents.values, parsed)
        except Unparsable as stuck:
            # Its traceback would tie all that was parsed into a cycle, which is slow to collect.
            outcome = stuck.with_traceback(None)
        if meant := repair(source, outcome):
            documents.add(meant)
        else:
            documents.give_up_on(source)
    return documents


def _parse_once(source: Source, most_values: int, known: ParsedFiles | None) -> Parsed:
    text, parsed = (known or {}).get(source.name, ("", None))
    if parsed is None or text != source.text or parsed.count >= most_values:
        parsed = parse(source, most_values)
    if known is not None:
        known[source.name] = (source.text, parsed)
    return parsed
