"""One story that the editor has open, and what is known to be wrong with it."""

import asyncio
import time
from collections import defaultdict
from pathlib import Path

from lsprotocol import types

from rebellion.editing.drafts import Draft, Drafts
from rebellion.editing.index.story_index import StoryIndex
from rebellion.editing.server import findings, load_errors
from rebellion.editing.server.positions import Editor
from rebellion.loader import Diagnostic, Reloader, StoryError

_SCAN_LASTS = 2.0
"""Seconds for which the disk is taken to be unchanged, where the editor does not watch it."""


class OpenStory:
    def __init__(self, path: Path) -> None:
        self.drafts, self.reloader = Drafts(path), Reloader(path)
        self._scanned = time.monotonic()
        self.is_watched = False
        """Whether the editor has shown that it reports changes to this folder."""
        self.errors: tuple[Diagnostic, ...] = ()
        self.findings: list[findings.Finding] = []
        self.is_stale = False
        """Whether it has changed since its load began."""
        self.loading: asyncio.Task[None] | None = None
        self.checking: asyncio.Task[None] | None = None
        self.owed: set[str] = set()
        """The files whose diagnostics are to be sent even if they are the same as before."""
        self._sent: dict[str, list[types.Diagnostic]] = {}
        self._index: StoryIndex | None = None

    @property
    def index(self) -> StoryIndex:
        draft = self.drafts.draft()
        if self._index is None or self._index.draft is not draft:
            self._index = StoryIndex(draft)
        return self._index

    @property
    def is_due_a_scan(self) -> bool:
        return not self.is_watched and time.monotonic() - self._scanned > _SCAN_LASTS

    def rescan(self) -> bool:
        self._scanned = time.monotonic()
        return self.drafts.rescan()

    def errors_in(self, draft: Draft) -> tuple[Diagnostic, ...]:
        try:
            draft.load(self.reloader)
        except StoryError as error:
            return error.diagnostics
        return ()

    def news(self, editor: Editor) -> dict[str, list[types.Diagnostic]]:
        """By file, the diagnostics that the editor has yet to be sent."""
        draft, now = self.drafts.draft(), defaultdict[str, list[types.Diagnostic]](list)
        for error in self.errors:
            text = draft.files.get(error.at.file)
            uri = editor.uri(text) if text else editor.uri_of(draft.file_for(error.at.file))
            now[uri].append(load_errors.diagnostic(editor, text, error))
        for uri, diagnostic in filter(None, (findings.placed(editor, draft, each) for each in self.findings)):
            now[uri].append(diagnostic)
        due = [uri for uri in (*now, *self._sent) if now.get(uri) != self._sent.get(uri)]
        news = {uri: now.get(uri, []) for uri in (*due, *self.owed)}
        self._sent, self.owed = dict(now), set()
        return news
