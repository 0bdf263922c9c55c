"""Small parts of a file to try fixes on, since parsing all of a long one for each would be slow."""

from collections.abc import Mapping, Sequence

from rebellion.loader.model.known_keys import keys_of
from rebellion.loader.repair.indentation_fixes import content_lines, has_tab_in_margin
from rebellion.loader.yaml.nodes import Source, indent_of
from rebellion.story.story import Story

_CONTEXT = 12


def excerpt(source: Source, here: int) -> list[int]:
    """The lines of the entries around a line, after their section's heading."""
    lines, here = source.lines, min(here, len(source.lines) - 1)
    if has_tab_in_margin(lines[here]):
        return list(range(len(lines)))
    sections = tuple(f"{name}:" for name in keys_of(Story))
    heading = next((i for i in range(here - _CONTEXT, -1, -1) if lines[i].startswith(sections)), 0)
    above, below = list(content_lines(source, here - _CONTEXT, -1)), list(content_lines(source, here + _CONTEXT, 1))
    margin = min(filter(None, (indent_of(lines[i]) for i in (*above, *below))), default=0)
    # The second edge above, in case the first is the very line that is out of place.
    starts = [i for i in above if indent_of(lines[i]) <= margin][1:2]
    end = next((i for i in below if indent_of(lines[i]) <= margin), len(lines))
    return [heading, *range(max([heading + 1, *starts]), end)]


def changed(source: Source, changes: Mapping[int, str], kept: Sequence[int] = ()) -> Source:
    """Lines that are not kept are left empty, so that the others keep their numbers."""
    kept = kept or range(len(source.lines))
    lines = [changes.get(index, source.lines[index]) for index in kept]
    gap = kept[1] - kept[0] if len(kept) > 1 else 0
    return Source(source.name, "\n" * kept[0] + lines[0] + "\n" * gap + "\n".join(lines[1:]))
