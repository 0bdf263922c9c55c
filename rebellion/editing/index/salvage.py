"""Reads what it can of a file that YAML refuses, by leaving out the lines at fault. The rest keep their places."""

from rebellion.loader.repair.indentation_fixes import is_content
from rebellion.loader.yaml.nodes import Node, Source, indent_of
from rebellion.loader.yaml.parsing import PastLimit, Unparsable, parse

_EFFORT = 1_000_000
"""Characters that may be parsed again."""
_MOST_TRIES = 60


def salvaged(source: Source) -> list[Node]:
    lines, tried = list(source.lines), set[int]()
    for _ in range(min(_MOST_TRIES, 3 + _EFFORT // (len(source.text) + 1))):
        try:
            return parse(source).documents
        except PastLimit:
            return []
        except Unparsable as stuck:
            inside = "block mapping" in stuck.problem or "block collection" in stuck.problem
            at = min((stuck.mark if inside else stuck.opened).line, len(lines) - 1)
        entry = entry_lines(lines, at)[1:]
        if not entry or (entry[0] not in tried and at != entry[0] and lines[at]):
            lines[at] = ""
        else:
            # One line was not enough, so only the entry's id is kept.
            name, colon, _ = lines[entry[0]].partition(":")
            keep = name + colon if name.strip().isidentifier() and lines[entry[0]] != name + colon + " " else ""
            lines[entry[0] : entry[-1] + 1] = [keep and f"{name}: ", *[""] * (len(entry) - 1)]
        tried.update(entry[:1])
        source = Source(source.name, "\n".join(lines))
    return []


def entry_lines(lines: list[str], at: int) -> list[int]:
    """The line of the section's heading, and then those of the entry that this line is in."""
    above = (index for index in range(at, -1, -1) if is_content(lines[index]) and not indent_of(lines[index]))
    heading = next(above, 0)
    starts, margin = list[int](), 0
    for index in range(heading + 1, len(lines)):
        if is_content(lines[index]) and indent_of(lines[index]) <= (margin := margin or indent_of(lines[index])):
            if index > at:
                return [heading, *range(starts[-1] if starts else index, index)]
            starts.append(index)
    return [heading, *range(starts[-1] if starts else len(lines), len(lines))]
