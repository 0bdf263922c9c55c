"""How a save names a scene written in place, so that it is found again after edits.

An address is the id of a named scene, hero, place or trigger, and then a step for each scene on the way in:
`hall/MENU,ROW,KEY,MARK`. MENU is a key of `Glossary.menus`, and MARK a digest of the scene's contents.
"""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cached_property, partial
from itertools import islice, product

from rebellion.engine.state import RESUME
from rebellion.session.progress.choice_fingerprints import (
    ChoiceMark,
    MenuMarks,
    marks_of,
    match_menus,
    row_mark,
    scene_mark,
)
from rebellion.session.progress.former_ids import FormerIds
from rebellion.story.scenes import BranchRow, ChanceRow, Choice, Origin, rows_of
from rebellion.story.story import Story

_MOST_SPELLINGS = 64
_WORD = re.compile(r"\w+")


def address_of(story: Story, scene: str) -> str:
    """Also of an entry of the stack."""
    if scene.startswith(RESUME):
        return RESUME + address_of(story, scene.removeprefix(RESUME))
    if scene not in story.scenes or not (origin := story.scenes[scene].origin):
        return scene
    row = "," if origin.row is None else f"{marks_of(story, origin.owner)[0]},{origin.row}"
    return f"{address_of(story, origin.owner)}/{row},{origin.key},{scene_mark(story.scenes[scene])}"


def menus_in(address: str) -> Iterator[str]:
    return filter(None, (step.partition(",")[0] for step in address.split("/")[1:]))


def in_words(address: str) -> str:
    root, inner, _ = address.removeprefix(RESUME).partition("/")
    return f"{root}, written in place" if inner else root


class SceneFinder:
    def __init__(self, story: Story, menus: Mapping[str, MenuMarks], ids: FormerIds) -> None:
        self._story, self._menus, self._ids = story, menus, ids
        self._matches: dict[tuple[str, str], Mapping[int, int]] = {}

    def find(self, address: str) -> str | None:
        root, *steps = address.split("/")
        section, _, name = root.rpartition(":")
        found = self._ids.find(section or "scenes", name) if section in ("", "heroes", "places", "triggers") else None
        if section:
            found = f"{section}:{found}" if found and steps else None
        for step in steps:
            menu, row, key, mark, *_ = f"{step},,,".split(",")
            found = self._inside(found, menu, row, key) if found else None
            if not found and len(alike := self._by_mark.get(mark, [])) == 1:
                found = alike[0]  # It has been moved, or given an id.
        return found

    def row(self, scene: str, menu: str, index: int) -> int | None:
        """Where a choice or row of a saved menu stands today."""
        if (scene, menu) not in self._matches:
            saved = self._menus.get(menu, ())
            self._matches[scene, menu] = match_menus(saved, self._marks_like(scene, saved))
        return self._matches[scene, menu].get(index)

    def _marks_like(self, scene: str, saved: MenuMarks) -> MenuMarks:
        """The scene's marks, but with the saved one for each choice in which only ids have changed."""
        marks = marks_of(self._story, scene)[1]
        unmatched = {mark[:4] for mark in saved} - {mark[:4] for mark in marks}
        if not unmatched or not self._former:
            return marks
        rows = rows_of(self._story.scenes[scene].exit)
        return tuple(
            next((earlier for earlier in self._earlier_marks(row) if earlier[:4] in unmatched), mark)
            for row, mark in zip(rows, marks, strict=True)
        )

    def _earlier_marks(self, row: Choice | BranchRow | ChanceRow) -> Iterator[ChoiceMark]:
        renamed: dict[str, list[str]] = {}

        def noting(code: str) -> str:
            renamed.update((word, [*self._former[word], word]) for word in _WORD.findall(code) if word in self._former)
            return code

        row_mark(self._story, row, noting)
        for olds in islice(product(*renamed.values()), _MOST_SPELLINGS if renamed else 0):
            yield row_mark(self._story, row, partial(_respelt, dict(zip(renamed, olds, strict=True))))

    @cached_property
    def _former(self) -> dict[str, list[str]]:
        """By today's id, and by its forms with capitals, as in `{Name}`."""
        found: dict[str, dict[str, None]] = {}
        for old, new in self._ids.changes:
            for form in (str, str.upper, lambda name: name[:1].upper() + name[1:]):
                found.setdefault(form(new), {})[form(old)] = None
        return {new: list(olds) for new, olds in found.items()}

    def _inside(self, owner: str, menu: str, row: str, key: str) -> str | None:
        if not menu:
            return self._by_origin.get(Origin(owner, None, key))
        if owner not in self._story.scenes or not row.isdecimal() or int(row) >= len(self._menus.get(menu, ())):
            return None
        index = self.row(owner, menu, int(row))
        if index is None:
            index = self._rewritten(owner, menu, int(row), key)
        return None if index is None else self._by_origin.get(Origin(owner, index, key))

    def _rewritten(self, owner: str, menu: str, row: int, key: str) -> int | None:
        """Where both a choice and its scene have changed: by its wording, or else by its turn among those that have."""
        old, new, pairs = self._menus[menu], marks_of(self._story, owner)[1], self._matches[owner, menu]
        gone = [index for index in range(len(old)) if index not in pairs]
        fresh = sorted(set(range(len(new))) - set(pairs.values()))
        wordings = {
            new[at].wording: at for at in fresh if new[at].wording and Origin(owner, at, key) in self._by_origin
        }
        if close := get_close_matches(old[row].wording, wordings, 1):
            return wordings[close[0]]
        if len(gone) != len(fresh):
            # Only a choice that is `once` or holds a scene has a wording, so plain ones may have come or gone.
            gone, fresh = [at for at in gone if old[at].wording], [at for at in fresh if new[at].wording]
        return fresh[gone.index(row)] if row in gone and len(gone) == len(fresh) else None

    @cached_property
    def _by_origin(self) -> dict[Origin, str]:
        return {scene.origin: scene.id for scene in self._story.scenes.values() if scene.origin}

    @cached_property
    def _by_mark(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for scene in self._story.scenes.values():
            found.setdefault(scene_mark(scene), []).append(scene.id)
        return found


def _respelt(olds: Mapping[str, str], code: str) -> str:
    return _WORD.sub(lambda word: olds.get(word[0], word[0]), code)
