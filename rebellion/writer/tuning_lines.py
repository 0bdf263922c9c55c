"""Sets `tuning` in the bytes of a writer's file, and leaves every other byte as it was."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import yaml

from rebellion.rules.enemies.encounter import Tuning

Values = Mapping[str, Any]
"""Keys, each with the text of a number or with more keys."""


class CannotEdit(Exception):
    """The message says why."""


class _Edit(NamedTuple):
    start: int
    end: int
    text: str


def as_typed(tuning: Tuning) -> str:
    return _flow(_values(tuning))


def with_tunings(data: bytes, tunings: Mapping[str, Tuning]) -> bytes:
    """`tunings` is by encounter. Raises CannotEdit."""
    encoding = json.detect_encoding(data).removesuffix("-sig")
    if encoding in ("utf-16", "utf-32"):
        # Named outright, the byte order and its mark come back as they were.
        encoding += "-le" if data[0] == 0xFF else "-be"
    wanted = {"encounters": {name: {"tuning": _values(tuning)} for name, tuning in tunings.items()}}
    try:
        before = after = data.decode(encoding)
        root = yaml.compose(_plain(before), yaml.BaseLoader)
        if root is None:
            raise CannotEdit("it is empty")
        for start, end, text in sorted(_edits(before, root, wanted), key=lambda edit: edit.start)[::-1]:
            after = after[:start] + text + after[end:]
        if _read(after) == _merged(_read(before), wanted):
            return after.encode(encoding)
    except (yaml.YAMLError, UnicodeError):
        pass
    raise CannotEdit("its layout would not allow the change. Write each encounter's keys out, with no anchors")


def _plain(text: str) -> str:
    return text.replace("\xa0", " ")


def _read(text: str) -> Any:
    return yaml.load(_plain(text), yaml.BaseLoader)


def _values(tuning: Tuning) -> Values:
    against = {hero: f"{scale:g}" for hero, scale in tuning.against.items()}
    return {
        "toughness": f"{tuning.toughness:g}",
        "force": f"{tuning.force:g}",
        **({"against": against} if against else {}),
    }


def _merged(old: Any, new: str | Values) -> Any:
    if isinstance(new, str) or not isinstance(old, dict):
        return new
    return old | {key: _merged(old.get(key), value) for key, value in new.items()}


def _flow(value: str | Values) -> str:
    return value if isinstance(value, str) else "{" + ", ".join(_pairs(value)) + "}"


def _pairs(values: Values) -> list[str]:
    return [f"{key}: {_flow(value)}" for key, value in values.items()]


def _edits(text: str, node: yaml.Node, wanted: str | Values) -> Iterator[_Edit]:
    if isinstance(wanted, str) or not isinstance(node, yaml.MappingNode) or not node.value:
        start, end = node.start_mark.index, node.end_mark.index
        yield _Edit(start, end, (" " if start == end else "") + _flow(wanted))
        return
    present = {key.value: value for key, value in node.value}
    for key in (key for key in wanted if key in present):
        yield from _edits(text, present[key], wanted[key])
    if missing := _pairs({key: value for key, value in wanted.items() if key not in present}):
        end = _end_of(text, node.value[-1][1])
        if node.flow_style:
            yield _Edit(end, end, "".join(f", {pair}" for pair in missing))
        else:
            line_end = "\r\n" if "\r\n" in text else "\r" if "\r" in text else "\n"
            end = found if (found := text.find(line_end[0], end)) >= 0 else len(text)
            margin = line_end + " " * node.value[0][0].start_mark.column
            yield _Edit(end, end, "".join(margin + pair for pair in missing))


def _end_of(text: str, node: yaml.Node) -> int:
    """A block's own end lies past the blank lines and comments that follow it."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return len(text[: node.end_mark.index].rstrip())
