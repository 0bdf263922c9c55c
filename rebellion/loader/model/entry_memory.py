"""Keeps what each entry was read into, so that a reload reads only those that an edit could have changed.

An entry is used again if it is the same node, and all that it asked about other ids would get the same answers.
"""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, fields
from itertools import islice
from operator import attrgetter
from typing import Any, NamedTuple

from rebellion.loader.model.node_reader import NodeReader
from rebellion.loader.model.record_reader import Read
from rebellion.loader.yaml.nodes import Map, Node, Scalar, Source
from rebellion.story.scenes import Scene
from rebellion.story.text import Text
from rebellion.story.world import Variable

Question = tuple[str, str]
"""A section and an id."""
_DECLARATIONS = "declarations"
"""Stands for a section in questions about what a variable holds."""
_MEANING = attrgetter(*(each.name for each in fields(Variable) if each.name not in ("at", "show_if", "help")))


@dataclass
class _Questions:
    asked: set[Question] = field(default_factory=set)
    listed: bool = False
    """Whether a whole section was looked through, as it is for a guess at a misspelling."""


class _Watched(Mapping[str, Any]):
    def __init__(self, section: str, entries: Any, questions: _Questions) -> None:
        self._section, self._questions = section, questions
        self._entries: Mapping[str, Any] = entries

    def __getitem__(self, name: str) -> Any:
        self._questions.asked.add((self._section, name))
        return self._entries[name]

    def __contains__(self, name: object) -> bool:
        self._questions.asked.add((self._section, str(name)))
        return name in self._entries

    def __iter__(self) -> Iterator[str]:
        self._questions.listed = True
        return iter(self._entries)

    def __len__(self) -> int:
        self._questions.listed = True
        return len(self._entries)


class _Entry(NamedTuple):
    value: Any
    answers: Mapping[Question, object]
    absent: frozenset[Question]
    earlier_alternatives: int
    """Its own are numbered on from those of the scene that it extends."""
    alternatives: list[str]
    counted: Mapping[str, int]
    in_place: Mapping[str, tuple[Scene, Map]]
    labels: Mapping[int, Text]


class EntryMemory:
    def __init__(self) -> None:
        self._entries: dict[Source, dict[Node, _Entry]] = {}
        self._answers: dict[Question, object] = {}
        self._questions = _Questions()

    def keep_only(self, sources: Collection[Source]) -> None:
        self._entries = {source: entries for source, entries in self._entries.items() if source in sources}

    def watch(self, reader: NodeReader) -> None:
        """Once its variables have been read, which ask about no other id."""
        names = reader.names
        self._answers = {(section, name): True for section, ids in names.ids.items() for name in ids}
        for name, variable in names.variables.items():
            self._answers[_DECLARATIONS, name] = _MEANING(variable)
        names.ids = {section: _Watched(section, ids, self._questions) for section, ids in names.ids.items()}
        names.variables = _Watched(_DECLARATIONS, names.variables, self._questions)

    def read(self, reader: NodeReader, read: Read, node: Node, name: Scalar | None) -> Any:
        names, entry = reader.names, self._entries.get(node.source, {}).get(node)
        earlier = len(names.alternatives.get(names.owner, ()))
        if not entry or entry.earlier_alternatives != earlier or not self._holds(entry):
            return self._read_afresh(reader, read, node, name, earlier)
        if entry.alternatives:
            names.alternatives.setdefault(names.owner, []).extend(entry.alternatives)
        if entry.labels:
            reader.labels.texts.update(entry.labels)
            reader.labels.owners.add(names.owner)
        if entry.in_place:
            reader.in_place.update(entry.in_place)
            reader.holding_scenes.add(names.owner)
        _count(names.counted, entry.counted)
        return entry.value

    def _holds(self, entry: _Entry) -> bool:
        return entry.answers.items() <= self._answers.items() and self._answers.keys().isdisjoint(entry.absent)

    def _read_afresh(self, reader: NodeReader, read: Read, node: Node, name: Scalar | None, earlier: int) -> Any:
        names, questions, errors = reader.names, self._questions, reader.documents.errors.found
        questions.asked, questions.listed = set(), False
        faults, scenes, labels = len(errors), len(reader.in_place), len(reader.labels.texts)
        all_counted, counted = names.counted, dict[str, int]()
        names.counted = counted
        try:
            value = read(node, name)
        finally:
            names.counted = all_counted
            _count(all_counted, counted)
        if len(errors) == faults and not questions.listed:
            answers = {each: self._answers[each] for each in questions.asked if each in self._answers}
            self._entries.setdefault(node.source, {})[node] = _Entry(
                value,
                answers,
                frozenset(questions.asked - answers.keys()),
                earlier,
                names.alternatives.get(names.owner, [])[earlier:],
                counted,
                _added(reader.in_place, scenes),
                _added(reader.labels.texts, labels),
            )
        return value


def _count(counted: dict[str, int], more: Mapping[str, int]) -> None:
    for scene, cycle in more.items():
        counted[scene] = math.lcm(counted.get(scene, 1), cycle)


def _added(table: dict[Any, Any], size_before: int) -> dict[Any, Any]:
    return dict(reversed(list(islice(reversed(table.items()), len(table) - size_before))))
