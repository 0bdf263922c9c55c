"""Builds nodes from the events of PyYAML's parser, which guesses no types and follows no aliases."""

import re
from typing import Any

import yaml

from rebellion.loader import limits
from rebellion.loader.yaml.nodes import List, Map, Mark, Node, Scalar, Source, is_blank
from rebellion.loader.yaml.pure_parser import PureParser
from rebellion.safe_text import without_controls

PARSER: Any = getattr(yaml, "CBaseLoader", PureParser)
_TWO_NUMBERS = re.compile(r"\b(?:random|min|max) ?\(")
_TOO_DEEP = f"Lists and mappings may be nested at most {limits.NESTING} deep."


class Unparsable(Exception):
    def __init__(self, problem: str, mark: Mark, opened: Mark | None = None) -> None:
        self.problem = problem
        self.mark = mark
        self.opened = opened or mark
        """Where the thing that could not be finished began."""
        self.last = mark
        """Where the last thing that could be read began."""
        self.count = 0


class PastLimit(Unparsable):
    pass


class Parsed:
    def __init__(self) -> None:
        self.documents: list[Node] = []
        self.repeats: list[tuple[Scalar, Scalar]] = []
        """Each key that a mapping already had, with its first use."""
        self.count = 0
        self.last: Node | None = None


def parse(source: Source, most_values: int = limits.VALUES) -> Parsed:
    """Raises Unparsable."""
    parser, parsed = PARSER(source.text), Parsed()
    try:
        _build(parser.get_event, source, parsed, most_values)
        return parsed
    except yaml.MarkedYAMLError as error:
        mark: Any = error.problem_mark or error.context_mark
        stuck = Unparsable(f"{error.problem} {error.context or ''}".strip(), mark, error.context_mark)
        if "nesting" in stuck.problem:
            stuck = PastLimit(_TOO_DEEP, mark)
    except Unparsable as error:
        stuck = error
    finally:
        parser.dispose()
    stuck.last, stuck.count = parsed.last.start if parsed.last else stuck.mark, parsed.count
    raise stuck


def _build(next_event: Any, source: Source, parsed: Parsed, most_values: int) -> None:
    # One flat loop, because this runs for every key and value of the story.
    top = List(source, next_event().start_mark, False)
    parsed.documents = top.items
    holder: Any = top
    outer: list[Any] = []
    key: Scalar | None = None
    unclosed: Scalar | None = None
    node: Node
    scalar, map_start, list_start = yaml.ScalarEvent, yaml.MappingStartEvent, yaml.SequenceStartEvent
    map_end, list_end = yaml.MappingEndEvent, yaml.SequenceEndEvent
    while True:
        event = next_event()
        kind = type(event)
        if unclosed is not None:
            if kind is scalar and _carries_on(unclosed, event):
                if type(holder) is Map:
                    next_event()  # The piece was taken for a key, and this is its missing value.
                unclosed = unclosed if _is_unclosed(unclosed.value) else None
                continue
            unclosed = None
        if kind is scalar:
            style = event.style
            value = without_controls(event.value) if style == '"' else event.value
            node = Scalar(source, event.start_mark, event.end_mark, value, not style)
            if "(" in value and not style and holder.flow and (key or type(holder) is List) and _is_unclosed(value):
                unclosed = node
        elif kind is map_start:
            node = Map(source, event.start_mark, event.flow_style)
        elif kind is map_end or kind is list_end:
            holder.end = event.end_mark
            holder = outer.pop()
            continue
        elif kind is list_start:
            node = List(source, event.start_mark, event.flow_style)
        elif kind is yaml.StreamEndEvent:
            return
        elif kind is yaml.AliasEvent:
            raise Unparsable("alias", event.start_mark)
        else:
            continue
        if event.anchor or event.tag:
            raise Unparsable("anchor" if event.anchor else "tag", event.start_mark)
        parsed.last = node
        parsed.count += 1
        if parsed.count > most_values:
            raise PastLimit(f"A story may have at most {limits.VALUES:,} keys and values.", event.start_mark)
        if key is not None:
            name = key.value
            if name in holder.keys:
                # `{text: No, no, no}` is reported for its commas instead.
                if not (holder.flow and is_blank(node) and is_blank(holder.values[name])):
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
                raise PastLimit(_TOO_DEEP, event.start_mark)


def _is_unclosed(value: str) -> bool:
    return (
        value.count("(") > value.count(")")
        and len(value) <= limits.EXPRESSION_LENGTH
        and bool(_TWO_NUMBERS.search(value))
    )


def _carries_on(first: Scalar, event: Any) -> bool:
    """Between brackets YAML splits `random(1, 6)` at its comma. This puts the next piece back, if it is one."""
    end = event.end_mark
    if event.style or not event.value or re.match(" *:", first.source.line(end.line)[end.column : end.column + 20]):
        return False
    first.value, first.end = f"{first.value}, {event.value}", end
    return True
