"""Matches the choices of a saved menu to today's, so that a spent `once` choice stays spent through an edit."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple
from weakref import WeakKeyDictionary

from rebellion.stored_json import digest
from rebellion.story.scenes import BranchRow, ChanceRow, Choice, Ending, Scene, links, rows_of
from rebellion.story.story import Story

_LETTERS_KEPT = 80
_MENDED = 0.8
"""How alike two wordings are when one is the other with a slip mended."""
_MOST_COMPARED = 10_000
_GAP = re.compile(r"\{[^{}|?]*[?}]")
Spelling = Callable[[str], str]
"""Rewrites the ids in a condition, effect or gap."""


class ChoiceMark(NamedTuple):
    """Digests of a choice's parts, each empty if it has none."""

    id: str
    text: str
    results: str
    """Its effects, reply and destination together."""
    condition: str
    effects: str | None = None
    """Its effects and destination. This and the rest are unknown in a save of version 1."""
    reply: str | None = None
    wording: str = ""
    """The start of its text as written, and of its reply on a second line."""


MenuMarks = tuple[ChoiceMark, ...]
_MARKS: WeakKeyDictionary[Story, dict[str, tuple[str, MenuMarks]]] = WeakKeyDictionary()


def menu_key(marks: MenuMarks) -> str:
    return digest(repr([tuple(mark) for mark in marks]).encode(errors="replace"), 5)


def marks_of(story: Story, scene: str) -> tuple[str, MenuMarks]:
    """Of its choices or rows, with the key that a save lists them under."""
    known = _MARKS.setdefault(story, {})
    if scene not in known:
        marks = tuple(row_mark(story, row) for row in rows_of(story.scenes[scene].exit))
        known[scene] = menu_key(marks), marks
    return known[scene]


def row_mark(story: Story, row: Choice | BranchRow | ChanceRow, spelt: Spelling = str) -> ChoiceMark:
    return _mark(story, row, spelt) if isinstance(row, Choice) else _row_mark(story, row, spelt)


def _text(source: str, spelt: Spelling) -> str:
    return _GAP.sub(lambda gap: spelt(gap[0]), source) if "{" in source else source


def scene_mark(scene: Scene, spelt: Spelling = str) -> str:
    """A digest of what it says and does, whatever its id."""
    words = [_text(text.source, spelt) for line in scene.text for text in line.variants]
    named = links(scene) if not words and not any("." in link for link in links(scene)) else ()
    words += [_text(scene.heading, spelt), *map(spelt, named)]
    words += [_text(row.text.source, spelt) for row in rows_of(scene.exit) if isinstance(row, Choice)]
    way = _text(scene.exit.title, spelt) if isinstance(scene.exit, Ending) else type(scene.exit).__name__
    return digest("\n".join([*words, *(spelt(effect.source) for effect in scene.do), way]).encode(), 4)


def _target(story: Story, scene: str | None, spelt: Spelling) -> str:
    """The id of a scene written in place follows its choice's words, so its contents stand for it."""
    return scene_mark(story.scenes[scene], spelt) if scene and story.scenes[scene].origin else spelt(scene or "")


def _row_mark(story: Story, row: BranchRow | ChanceRow, spelt: Spelling) -> ChoiceMark:
    own = [effect.source for effect in row.do] if isinstance(row, ChanceRow) else [row.when.source if row.when else ""]
    text, results = _digest("\n".join(["row", *map(spelt, own)])), _digest(_target(story, row.goto, spelt))
    return ChoiceMark("", text, results, "", results, "")


def _mark(story: Story, choice: Choice, spelt: Spelling) -> ChoiceMark:
    effects = [spelt(effect.source) for effect in choice.do]
    way = [_target(story, choice.call, spelt), _target(story, choice.goto, spelt)]
    if choice.test:
        way += [spelt(choice.test.source), _target(story, choice.passed, spelt), _target(story, choice.failed, spelt)]
        effects += [spelt(effect.source) for outcome in choice.outcomes.values() for effect in outcome.do]
    holds_scene = any(story.scenes[scene].origin for scene in (choice.call, *choice.destinations) if scene)
    reply = [_text(text.source, spelt) for line in choice.every_reply for text in line.variants]
    wording = f"{choice.text.source[:_LETTERS_KEPT]}\n{' '.join(reply)[: _LETTERS_KEPT // 2]}"
    return ChoiceMark(
        id=(choice.id or "").replace(":", ""),
        text=_digest(_text(choice.text.source, spelt)),
        results=_digest("\n".join([*effects, *reply, *way]).strip()),
        condition=_digest(spelt(choice.when.source) if choice.when else ""),
        effects=_digest("\n".join([*effects, *way]).strip()),
        reply=_digest("\n".join(reply)),
        wording=wording if choice.once or holds_scene else "",
    )


def _digest(part: str) -> str:
    return part and digest(part.encode(), 3)


def match_menus(old: MenuMarks, new: MenuMarks) -> dict[int, int]:
    """Old index to new index. Unchanged choices pair off first, so that none is mistaken for a deleted twin."""
    pairs: dict[int, int] = {}
    unchanged: dict[tuple[str, ...], list[int]] = {}
    for index, mark in reversed(list(enumerate(new))):
        unchanged.setdefault(mark[:4], []).append(index)
    for index, mark in enumerate(old):
        if twins := unchanged.get(mark[:4]):
            pairs[index] = twins.pop()
    left_old = [index for index in range(len(old)) if index not in pairs]
    left_new = [index for twins in unchanged.values() for index in twins]
    if len(left_old) * len(left_new) > _MOST_COMPARED:
        return pairs | _by_name_or_text(old, new, left_old, left_new)
    sides = [_shared([marks[index] for index in left]) for marks, left in ((old, left_old), (new, left_new))]
    shared = sides[0] | sides[1]
    scored = [
        (likeness, -abs(was - now), -was, -now)
        for was in left_old
        for now in left_new
        if (likeness := _likeness(old[was], new[now], shared))
    ]
    placed = set(pairs.values())
    for *_, was, now in sorted(scored, reverse=True):
        if -was not in pairs and -now not in placed:
            pairs[-was] = -now
            placed.add(-now)
    return pairs


def _by_name_or_text(old: MenuMarks, new: MenuMarks, left_old: list[int], left_new: list[int]) -> dict[int, int]:
    free = {new[index].id or new[index].text: index for index in left_new}
    return {index: free.pop(name) for index in left_old if (name := old[index].id or old[index].text) in free}


def _shared(marks: Sequence[ChoiceMark]) -> set[str | None]:
    """Digests that several choices have, and that so identify none."""
    counts = Counter(part for mark in marks for part in {mark.text, mark.results, mark.effects})
    return {part for part, count in counts.items() if count > 1}


def _likeness(old: ChoiceMark, new: ChoiceMark, shared: set[str | None]) -> float:
    """0 if they are different choices."""
    if old.id and new.id:
        return 100.0 * (old.id == new.id)
    text, results, condition, effects, reply = (was == now for was, now in zip(old[1:6], new[1:6], strict=True))
    texts, replies = zip(*(mark.wording.partition("\n")[::2] for mark in (old, new)), strict=True)
    near_text, near_reply = (SequenceMatcher(None, *pair).ratio() * all(pair) for pair in (texts, replies))
    same = (
        (text and (old.text not in shared or results or effects or (condition and bool(old.condition))))
        or (text and near_reply >= _MENDED)
        or (results and bool(old.results) and old.results not in shared)
        or (effects and bool(old.effects) and old.effects not in shared)
        or (near_text >= _MENDED and effects and (bool(old.effects) or reply or near_reply >= _MENDED))
        or (near_text >= _MENDED and near_reply >= _MENDED and (condition or effects))
    )
    return same * (1 + 2 * max(text, near_text) + results + effects + max(reply, near_reply) + condition)
