"""Matches the saved counts of each `{A|B}` to today's, through moves and rewordings."""

from collections.abc import Mapping

from rebellion.session.progress.former_ids import FormerIds
from rebellion.story.story import Story


def matched_showings(story: Story, saved: Mapping[str, int], ids: FormerIds) -> dict[str, int]:
    """One that is unchanged keeps its count; then one in the same place of the same entry. The rest start again."""
    found: dict[str, int] = {}
    sections = story.renamed.tables
    left: list[tuple[str, str, str, int]] = []
    for key, count in saved.items():
        if key.count(":") == 2:
            owner, place, mark = key.split(":")
            section, _, name = owner.partition(".")
            name = ids.today(section, name) if section in sections else name
            left.append((f"{section}.{name}", place, mark, count))
        elif trigger := ids.find("triggers", key):
            found[trigger] = max(0, count)
    for ending in ("{place}:{mark}", "{mark}", ""):
        waiting, left = left, []
        for owner, place, mark, count in waiting:
            start, end = (owner, ":" + ending.format(place=place, mark=mark)) if ending else (f"{owner}:{place}:", "")
            fitting = (key for key in story.alternatives.get(owner, ()) if key.startswith(start) and key.endswith(end))
            if new := next((key for key in fitting if key not in found), None):
                found[new] = count
            else:
                left.append((owner, place, mark, count))
    return found
