"""Keeps each open story loaded and checked, in the background, and tells the editor what is wrong with it."""

import asyncio
import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib.metadata import version
from itertools import count
from pathlib import Path
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from rebellion import gc_pause
from rebellion.check import DEFAULT_SECONDS
from rebellion.editing.server.checking import Checker, CheckFailed
from rebellion.editing.server.findings import findings_of
from rebellion.editing.server.open_story import OpenStory
from rebellion.editing.server.positions import Editor
from rebellion.editing.server.story_lookup import story_of
from rebellion.editing.typed_text import TypedText, is_walkthrough

_PAUSE = 0.015
"""Seconds before a load, in which a request that comes with the keystroke is answered."""


class StoryServer(LanguageServer):
    def __init__(self, story: Path | None = None, check_on_save: bool = True, budget: float = DEFAULT_SECONDS) -> None:
        # Whole texts are sent, since pygls would count lines differently from the editor in applying a change.
        super().__init__("rebellion", version("rebellion-rpg"), text_document_sync_kind=types.TextDocumentSyncKind.Full)
        self.editor = Editor()
        self.stories: dict[Path, OpenStory] = {}
        self.check_on_save = check_on_save
        self.worker = ThreadPoolExecutor(1)
        """Every load is made on it, since a story's reloader is for one at a time."""
        self._given, self._budget = story, budget
        self._homes: dict[str, tuple[OpenStory, Path]] = {}
        self._checker, self._tokens = Checker(), count()
        self._scratch = tempfile.TemporaryDirectory(prefix="rebellion-", ignore_cleanup_errors=True)

    def text_at(self, uri: str) -> tuple[OpenStory, TypedText] | None:
        """None for a file that is no part of a story."""
        file = path_of(uri)
        for story in [self._homes[uri][0]] if uri in self._homes else self.stories.values():
            if story.is_due_a_scan:
                self.look_at_disk(story)
            if text := next((each for each in story.drafts.draft().texts.values() if each.path == file), None):
                return story, text
        return None

    def typed(self, uri: str, text: str) -> None:
        """A file has been opened or edited."""
        if uri not in self._homes and (file := path_of(uri)) and (story := self._story_for(file, text)):
            self._homes[uri], self.editor.uris[file] = (story, file), uri
        if uri in self._homes:
            story, file = self._homes[uri]
            story.drafts.overlay(file, text)
            story.owed.add(uri)
            self.reload(story)

    def closed(self, uri: str) -> None:
        if uri in self._homes:
            story, file = self._homes.pop(uri)
            story.drafts.overlay(file, None)
            story.rescan()
            self.reload(story)
            self._forget_the_gone()

    def saved(self, uri: str) -> None:
        self.regroup()
        if uri in self._homes:
            story, file = self._homes[uri]
            story.rescan()
            self.reload(story)
            if self.check_on_save and not is_walkthrough(file):
                self.check(story)

    def look_at_disk(self, story: OpenStory) -> None:
        """Takes in what other programs have changed. Findings of the story as it was are proved afresh."""
        before = story.drafts.stored_lines()
        if story.rescan():
            self.reload(story)
            is_checked = story.findings or (story.checking and not story.checking.done())
            if is_checked and self.check_on_save and story.drafts.stored_lines() != before:
                self.check(story)

    def regroup(self) -> None:
        """A file that came or went may have made several into one story, or a story's part of a stray file."""
        documents = list(self.workspace.text_documents.values())
        for document in () if self._given else documents:
            home = self._homes.get(document.uri)
            if home and self._path_for(home[1], document.source) not in (home[0].drafts.path, None):
                self._forget(home[0])
        for document in documents:
            if document.uri not in self._homes:
                self.typed(document.uri, document.source)
        self._forget_the_gone()

    def _forget_the_gone(self) -> None:
        in_use = [story for story, _ in self._homes.values()]
        for path, story in list(self.stories.items()):
            is_part = any(other.drafts.holds(path) for other in in_use)
            if story not in in_use and (is_part or not os.path.lexists(path)):
                self._forget(story)

    def _forget(self, story: OpenStory) -> None:
        del self.stories[story.drafts.path]
        self._homes = {uri: home for uri, home in self._homes.items() if home[0] is not story}
        for task in filter(None, (story.loading, story.checking)):
            task.cancel()
        story.errors, story.findings = (), []
        self._publish(story)

    def _path_for(self, file: Path, text: str) -> Path | None:
        folders = [folder.uri for folder in self.workspace.folders.values()] or [self.workspace.root_uri or ""]
        return self._given or story_of(file, text, filter(None, map(path_of, folders)))

    def _story_for(self, file: Path, text: str) -> OpenStory | None:
        if file.suffix.lower() not in (".yaml", ".yml") and file != self._given:
            return None
        path = self._path_for(file, text)
        if self._given and not file.is_relative_to(self._given):
            path = self._given.resolve()  # Some editors follow links before they name a file.
        if path and path not in self.stories:
            if not (story := OpenStory(path)).drafts.holds(file):
                return None
            self.stories[path] = story
            return story
        for story in [self.stories[path]] if path else self.stories.values():
            if story.drafts.holds(file) or (path and story.rescan() and story.drafts.holds(file)):
                return story
        return None

    def reload(self, story: OpenStory) -> None:
        story.is_stale = True
        if story.loading is None or story.loading.done():
            story.loading = asyncio.create_task(self._load(story, is_first=story.loading is None))
            story.loading.add_done_callback(self._report_fault)

    async def _load(self, story: OpenStory, is_first: bool) -> None:
        while story.is_stale:
            await asyncio.sleep(_PAUSE)
            if story.is_due_a_scan:
                story.rescan()
            story.is_stale = False
            loop = asyncio.get_running_loop()
            errors = await loop.run_in_executor(self.worker, story.errors_in, story.drafts.draft())
            if not story.is_stale:
                story.errors = errors
                self._publish(story)
        if is_first:
            # So that the first completion is as quick as the rest, and no collection walks the whole story.
            with gc_pause.paused():
                _ = story.index
            gc_pause.resume()

    def _publish(self, story: OpenStory) -> None:
        for uri, diagnostics in story.news(self.editor).items():
            params = types.PublishDiagnosticsParams(uri, diagnostics, self.version_of(uri))
            self.text_document_publish_diagnostics(params)

    def version_of(self, uri: str) -> int | None:
        return self.workspace.get_text_document(uri).version if uri in self._homes else None

    def check(self, story: OpenStory, asked: bool = False) -> None:
        """In place of any check of it that is running."""
        self.cancel_check(story)
        story.checking = asyncio.create_task(self._check(story, asked))
        story.checking.add_done_callback(self._report_fault)

    def cancel_check(self, story: OpenStory) -> None:
        if story.checking:
            story.checking.cancel()

    async def _check(self, story: OpenStory, asked: bool) -> None:
        if story.loading:
            await asyncio.wait([story.loading])
        if story.errors:
            if asked:
                self.tell("The story cannot be checked until it loads. Mend its errors first.")
            return
        checked, token, ending = story.drafts.stored_lines(), await self._begin_progress(story), "Cancelled"
        try:
            report = await self._checker.report(story.drafts.path, self._budget)
            folder = Path(tempfile.mkdtemp(dir=self._scratch.name))
            story.findings, ending = list(findings_of(report, checked, folder)), _summary(report)
            if not story.loading or story.loading.done():
                self._publish(story)
            if report["open"]:
                self.tell(
                    f"The check left open {report['open'][0]}. To give it longer, run `rebellion check --budget`."
                )
        except (CheckFailed, OSError) as failure:
            self.tell(ending := str(failure))
        finally:
            if token:
                self.work_done_progress.end(token, types.WorkDoneProgressEnd(message=ending))

    async def _begin_progress(self, story: OpenStory) -> str | None:
        window, task = self.client_capabilities.window, story.checking
        if not (window and window.work_done_progress and task):
            return None
        token, progress = f"check-{next(self._tokens)}", self.work_done_progress
        # An editor that refuses, or is slow to answer, gets its check without a progress bar.
        with suppress(JsonRpcException, TimeoutError):
            await asyncio.wait_for(asyncio.shield(progress.create_async(token)), 2)
            progress.begin(token, types.WorkDoneProgressBegin("Checking the story", cancellable=True))
            progress.tokens[token].add_done_callback(lambda _: task.cancel())
            return token
        return None

    def tell(self, message: str, kind: types.MessageType = types.MessageType.Warning) -> None:
        self.window_show_message(types.ShowMessageParams(kind, message))

    def _report_fault(self, task: "asyncio.Task[None]") -> None:
        if not task.cancelled() and (fault := task.exception()):
            self.tell(f"Rebellion's language server has a fault: {fault!r}", types.MessageType.Error)

    def clear_up(self) -> None:
        self._checker.stop_all()
        self._scratch.cleanup()


def path_of(uri: str) -> Path | None:
    return Path(path) if (path := to_fs_path(uri)) and "\0" not in path else None


def _summary(report: dict[str, Any]) -> str:
    found = len(report["findings"])
    verdict = {"ok": "Nobody can get stuck", "faults": "The story has faults"}.get(report["verdict"], "Undecided")
    return verdict + f": {found} finding{'s' * (found != 1)}" * bool(found)
