"""Builds nodes from the events of PyYAML's parser, which guesses no types and follows no aliases."""

from typing import Any

import yaml

from rebellion.loader import limits
from rebellion.loader.clean import without_controls
from rebellion.loader.nodes import List, Map, Mark, Node, Scalar, Source

PARSER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Unparsable(Exception):
    def __init__(self, problem: str, mark: Mark, opened: Mark | None = None) -> None:
        self.problem = problem
        self.mark = mark
        self.opened = opened or mark
        """Where the thing that could not be finished began."""


class PastLimit(Unparsable):
    pass


class Parsed:
    def __init__(self) -> None:
        self.documents: list[Node] = []
        self.repeats: list[tuple[Scalar, Scalar]] = []
        """Each key that a mapping already had, with its first use."""
        self.count = 0


def parse(source: Source, most_values: int = limits.VALUES) -> Parsed:
    """Raises Unparsable."""
    parser = PARSER(source.text)
    try:
        return _build(parser.get_event, source, most_values)
    except yaml.MarkedYAMLError as error:
        mark: Any = error.problem_mark or error.context_mark
        raise Unparsable(f"{error.problem} {error.context or ''}".strip(), mark, error.context_mark) from None
    finally:
        parser.dispose()


def _build(next_event: Any, source: Source, most_values: int) -> Parsed:
    # One flat loop, because this runs for every key and value of the story.
    parsed = Parsed()
    top = List(source, next_event().start_mark, False)
    parsed.documents = top.items
    holder: Any = top
    outer: list[Any] = []
    key: Scalar | None = None
    node: Node
    count = 0
    scalar, map_start, list_start = yaml.ScalarEvent, yaml.MappingStartEvent, yaml.SequenceStartEvent
    map_end, list_end = yaml.MappingEndEvent, yaml.SequenceEndEvent
    while True:
        event = next_event()
        kind = type(event)
        if kind is scalar:
            style = event.style
            value = without_controls(event.value) if style == '"' else event.value
            node = Scalar(source, event.start_mark, event.end_mark, value, not style)
        elif kind is map_start:
            node = Map(source, event.start_mark, event.flow_style)
        elif kind is map_end or kind is list_end:
            holder.end = event.end_mark
            holder = outer.pop()
            continue
        elif kind is list_start:
            node = List(source, event.start_mark, event.flow_style)
        elif kind is yaml.StreamEndEvent:
            parsed.count = count
            return parsed
        elif kind is yaml.AliasEvent:
            raise Unparsable("alias", event.start_mark)
        else:
            continue
        if event.anchor or event.tag:
            raise Unparsable("anchor" if event.anchor else "tag", event.start_mark)
        count += 1
        if count > most_values:
            raise PastLimit(f"A story may have at most {limits.VALUES:,} keys and values.", event.start_mark)
        if key is not None:
            name = key.value
            if name in holder.keys:
                parsed.repeats.append((key, holder.keys[name]))
            else:
                holder.keys[name] = key
                holder.values[name] = node
            key = None
        elif type(holder) is List:
            holder.items.append(node)
        elif type(node) is Scalar:
            key = node
        else:
            raise Unparsable("found a list or mapping where a key belongs", event.start_mark)
        if kind is not scalar:
            outer.append(holder)
            holder = node
            if len(outer) > limits.NESTING:
                raise PastLimit(f"Lists and mappings may be nested at most {limits.NESTING} deep.", event.start_mark)
