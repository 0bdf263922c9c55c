"""Knows a choice again after its menu has been edited, so that a spent `once` choice stays spent."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from rebellion.play.saving.storage import digest
from rebellion.story.scenes import Choice

_PARTS = 5


@lru_cache(maxsize=4096)
def marks_of(choices: tuple[Choice, ...]) -> tuple[str, ...]:
    """For each choice: its id, digests of its text, its results and its condition, and a number among its twins."""
    marks: list[str] = []
    twins: dict[str, int] = {}
    for choice in choices:
        reply = [text.source for line in choice.reply for text in line.variants]
        results = [*(effect.source for effect in choice.do), *reply, choice.call or "", choice.goto or ""]
        parts = (choice.text.source, "\n".join(results).strip(), choice.when.source if choice.when else "")
        mark = ":".join([(choice.id or "").replace(":", ""), *(part and digest(part.encode(), 3) for part in parts)])
        twins[mark] = twins.get(mark, 0) + 1
        marks.append(f"{mark}:{twins[mark]}")
    return tuple(marks)


def find_again(saved: Mapping[str, int], choices: tuple[Choice, ...]) -> dict[int, int]:
    """Counts by saved mark become counts by index in today's menu. The best likenesses are paired first."""
    present = [mark.split(":") for mark in marks_of(choices)]
    pairs = [
        (likeness, -index, mark)
        for mark in saved
        for index, parts in enumerate(present)
        if (likeness := _likeness(mark.split(":"), parts, present))
    ]
    found: dict[int, int] = {}
    placed = set()
    for _, index, mark in sorted(pairs, reverse=True):
        if -index not in found and mark not in placed:
            found[-index] = saved[mark]
            placed.add(mark)
    return found


def _likeness(old: Sequence[str], new: Sequence[str], menu: Sequence[Sequence[str]]) -> tuple[bool, ...]:
    if len(old) != _PARTS or (old[0] and new[0] and old[0] != new[0]):
        return ()
    same_id, same_text, same_results, same_condition, same_twin = (a == b for a, b in zip(old, new, strict=True))
    named = same_id and bool(old[0])
    reworded = same_results and bool(old[2]) and sum(other[2] == old[2] for other in menu) == 1
    return (named, same_text, same_results, same_condition, same_twin) if named or same_text or reworded else ()
