"""Spells today's choices with the ids that `renamed` says they once had, so that a save from then knows them."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property, partial
from itertools import islice, product

from rebellion.session.progress.choice_fingerprints import ChoiceMark, MenuMarks, marks_of, row_mark
from rebellion.story.scenes import BranchRow, ChanceRow, Choice, rows_of
from rebellion.story.story import Story

_MOST_SPELLINGS = 64
_WORD = re.compile(r"\w+")


class FormerIds:
    def __init__(self, story: Story) -> None:
        self._story = story

    def marks_like(self, scene: str, saved: MenuMarks) -> MenuMarks:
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
        for table in (*self._story.renamed.tables.values(), *self._story.renamed.words.values()):
            for old, new in table.items():
                for form in (str, str.upper, lambda name: name[:1].upper() + name[1:]):
                    found.setdefault(form(new), {})[form(old)] = None
        return {new: list(olds) for new, olds in found.items()}


def _respelt(olds: Mapping[str, str], code: str) -> str:
    return _WORD.sub(lambda word: olds.get(word[0], word[0]), code)
