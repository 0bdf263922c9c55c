"""Binds each request and notification of the Language Server Protocol to its answer."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from rebellion.editing.index.mentions import Mention
from rebellion.editing.index.scalar_places import span_of
from rebellion.editing.index.story_index import StoryIndex
from rebellion.editing.renaming.naming import renameable
from rebellion.editing.renaming.planning import plan
from rebellion.editing.renaming.refusal import Refused
from rebellion.editing.renaming.writing import require_writable
from rebellion.editing.server import load_errors, outline
from rebellion.editing.server.completion import completions
from rebellion.editing.server.hover import hover
from rebellion.editing.server.open_story import OpenStory
from rebellion.editing.server.story_server import StoryServer, path_of
from rebellion.editing.typed_text import Edit, TypedText

CHECK, CANCEL_CHECK, OPEN_WALKTHROUGH = "rebellion.check", "rebellion.cancelCheck", "rebellion.openWalkthrough"
Handler = TypeVar("Handler", bound=Callable[..., Any])
_FEATURES: list[tuple[str, Any, Callable[..., Any]]] = []


def bind(server: StoryServer) -> StoryServer:
    logging.getLogger("pygls.protocol.json_rpc").addFilter(_is_fault)
    for method, options, handler in _FEATURES:
        (server.command(method) if method.startswith("rebellion.") else server.feature(method, options))(handler)
    return server


def _is_fault(record: logging.LogRecord) -> bool:
    """pygls would log a traceback for each refusal."""
    return getattr(record.exc_info and record.exc_info[1], "code", None) != types.LSPErrorCodes.RequestFailed


def _on(method: str, options: Any = None) -> Callable[[Handler], Handler]:
    def noting(handler: Handler) -> Handler:
        _FEATURES.append((method, options, handler))
        return handler

    return noting


class _Cursor(NamedTuple):
    story: OpenStory
    ids: StoryIndex
    text: TypedText
    line: int
    column: int

    @property
    def mention(self) -> Mention | None:
        return self.ids.mention_at(self.text, self.line, self.column)


def _cursor(ls: StoryServer, params: Any) -> _Cursor | None:
    if not (found := ls.text_at(params.text_document.uri)):
        return None
    story, text = found
    return _Cursor(story, story.index, text, *ls.editor.place(text, params.position))


@_on(types.INITIALIZE)
def _initialize(ls: StoryServer, params: types.InitializeParams) -> None:
    ls.editor.codec = ls.workspace.position_codec


@_on(types.INITIALIZED)
def _initialized(ls: StoryServer, params: types.InitializedParams) -> None:
    workspace = ls.client_capabilities.workspace
    if workspace and workspace.did_change_watched_files and workspace.did_change_watched_files.dynamic_registration:
        # Everything, since a folder that is moved or deleted is reported without its files.
        options = types.DidChangeWatchedFilesRegistrationOptions([types.FileSystemWatcher("**/*")])
        watching = types.Registration("files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        ls.client_register_capability(types.RegistrationParams([watching]))


@_on(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def _files_changed(ls: StoryServer, params: types.DidChangeWatchedFilesParams) -> None:
    files = list(filter(None, (path_of(change.uri) for change in params.changes)))
    for story in ls.stories.values():
        folder = story.drafts.folder
        if any(file.is_relative_to(folder) or folder.is_relative_to(file) for file in files):
            story.is_watched = True
            ls.look_at_disk(story)
    if any(change.type != types.FileChangeType.Changed and _may_be_story(change.uri) for change in params.changes):
        ls.regroup()


def _may_be_story(uri: str) -> bool:
    return Path(uri).suffix.lower() in ("", ".yaml", ".yml") and "/." not in uri


@_on(types.TEXT_DOCUMENT_DID_OPEN)
def _opened(ls: StoryServer, params: types.DidOpenTextDocumentParams) -> None:
    known = len(ls.stories)
    ls.typed(params.text_document.uri, params.text_document.text)
    if len(ls.stories) > known:
        ls.regroup()


@_on(types.TEXT_DOCUMENT_DID_CHANGE)
def _edited(ls: StoryServer, params: types.DidChangeTextDocumentParams) -> None:
    uri = params.text_document.uri
    ls.typed(uri, ls.workspace.get_text_document(uri).source)


@_on(types.TEXT_DOCUMENT_DID_CLOSE)
def _closed(ls: StoryServer, params: types.DidCloseTextDocumentParams) -> None:
    ls.closed(params.text_document.uri)


@_on(types.TEXT_DOCUMENT_DID_SAVE)
def _saved(ls: StoryServer, params: types.DidSaveTextDocumentParams) -> None:
    ls.saved(params.text_document.uri)


@_on(types.SHUTDOWN)
def _shutdown(ls: StoryServer, params: None) -> None:
    _cancel_checks(ls)


@_on(CHECK)
def _check_all(ls: StoryServer, *_: Any) -> None:
    for story in ls.stories.values():
        story.rescan()
        ls.reload(story)
        ls.check(story, asked=True)


@_on(CANCEL_CHECK)
def _cancel_checks(ls: StoryServer, *_: Any) -> None:
    for story in ls.stories.values():
        ls.cancel_check(story)


@_on(OPEN_WALKTHROUGH)
def _open_walkthrough(ls: StoryServer, file: str) -> None:
    if all(finding.walkthrough != Path(file) for story in ls.stories.values() for finding in story.findings):
        ls.tell("The story has been checked again since. Ask for the walkthrough afresh.")
    elif (window := ls.client_capabilities.window) and window.show_document and window.show_document.support:
        ls.window_show_document(types.ShowDocumentParams(ls.editor.uri_of(Path(file)), take_focus=True))
    else:
        ls.tell(f"The walkthrough is in {file}", types.MessageType.Info)


@_on(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=["(", "{"]))
def _completion(ls: StoryServer, params: types.CompletionParams) -> types.CompletionList:
    at = _cursor(ls, params)
    return types.CompletionList(False, completions(at.ids, at.text, at.line, at.column) if at else [])


@_on(types.TEXT_DOCUMENT_HOVER)
def _hover(ls: StoryServer, params: types.HoverParams) -> types.Hover | None:
    if not ((at := _cursor(ls, params)) and (found := hover(at.ids, at.text, at.line, at.column))):
        return None
    return types.Hover(types.MarkupContent(types.MarkupKind.PlainText, found[0]), ls.editor.range(at.text, found[1]))


@_on(types.TEXT_DOCUMENT_DEFINITION)
def _definition(ls: StoryServer, params: types.DefinitionParams) -> types.Location | None:
    if not ((at := _cursor(ls, params)) and (mention := at.mention) and (spot := at.ids.declaration(mention.id))):
        return None
    return ls.editor.location(at.ids.text_of(spot), span_of(spot.node, 0, len(spot.words)))


@_on(types.TEXT_DOCUMENT_REFERENCES)
def _references(ls: StoryServer, params: types.ReferenceParams) -> list[types.Location] | None:
    if not ((at := _cursor(ls, params)) and (mention := at.mention)):
        return None
    found = at.ids.mentions_of(mention.id)
    wanted = (each for each in found if params.context.include_declaration or each.use != "declares")
    return [ls.editor.location(at.ids.text_of(each.spot), each.span) for each in wanted]


@_on(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
def _outline(ls: StoryServer, params: types.DocumentSymbolParams) -> list[types.DocumentSymbol] | None:
    found = ls.text_at(params.text_document.uri)
    return outline.outline(ls.editor, found[1]) if found else None


@_on(types.WORKSPACE_SYMBOL)
def _search(ls: StoryServer, params: types.WorkspaceSymbolParams) -> list[types.SymbolInformation]:
    return [each for story in ls.stories.values() for each in outline.search(ls.editor, story.index, params.query)]


@_on(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions(code_action_kinds=[types.CodeActionKind.QuickFix]))
async def _code_actions(ls: StoryServer, params: types.CodeActionParams) -> list[types.CodeAction | types.Command]:
    if (found := ls.text_at(params.text_document.uri)) and found[0].loading:
        await asyncio.wait([found[0].loading])
    if not (found := ls.text_at(params.text_document.uri)):
        return []
    story, text = found
    first, last = (ls.editor.place(text, end)[0] for end in (params.range.start, params.range.end))
    fixes = _fixes(ls, story, text, lines := range(first, last + 1))
    # Several errors on one line share the one line that mends them all.
    return [*{(fix.title, str(fix.edit)): fix for fix in fixes}.values(), *_walkthroughs(story, text, lines)]


def _fixes(ls: StoryServer, story: OpenStory, text: TypedText, lines: range) -> Iterator[types.CodeAction]:
    for error in story.errors:
        if error.at.file == text.name and load_errors.span_of_error(text, error).line in lines:
            for title, edits in load_errors.fixes(story.index, text, error):
                yield types.CodeAction(
                    title,
                    types.CodeActionKind.QuickFix,
                    [load_errors.diagnostic(ls.editor, text, error)],
                    edit=_workspace_edit(ls, {text: edits}),
                )


def _walkthroughs(story: OpenStory, text: TypedText, lines: range) -> Iterator[types.Command]:
    for finding in story.findings:
        if finding.walkthrough and finding.told["file"] == text.name and finding.line_in(text) in lines:
            title = f"Open the walkthrough into this {finding.told['code']}, as {finding.told['hero']}"
            yield types.Command(title=title, command=OPEN_WALKTHROUGH, arguments=[str(finding.walkthrough)])


def _workspace_edit(ls: StoryServer, edits: Mapping[TypedText, list[Edit]]) -> types.WorkspaceEdit:
    return types.WorkspaceEdit({ls.editor.uri(text): ls.editor.edits(text, each) for text, each in edits.items()})


def _refusal(message: object) -> JsonRpcException:
    return JsonRpcException(str(message), types.LSPErrorCodes.RequestFailed)


@_on(types.TEXT_DOCUMENT_PREPARE_RENAME)
def _prepare_rename(ls: StoryServer, params: types.PrepareRenameParams) -> types.PrepareRenamePlaceholder | None:
    if not ((at := _cursor(ls, params)) and (mention := at.mention)):
        return None
    try:
        renameable(at.ids, mention.id)
    except Refused as refusal:
        raise _refusal(refusal) from None
    return types.PrepareRenamePlaceholder(ls.editor.range(at.text, mention.span), mention.id[-1])


@_on(types.TEXT_DOCUMENT_RENAME)
async def _rename(ls: StoryServer, params: types.RenameParams) -> types.WorkspaceEdit:
    if found := ls.text_at(params.text_document.uri):
        ls.look_at_disk(found[0])
    if not ((at := _cursor(ls, params)) and (mention := at.mention)):
        raise _refusal("There is no id here to rename.")
    try:
        renaming = await asyncio.get_running_loop().run_in_executor(
            ls.worker, plan, at.ids, at.story.reloader, mention.id, params.new_name
        )
        for text in renaming.edits:
            require_writable(text)
    except Refused as refusal:
        raise _refusal(refusal) from None
    if at.story.drafts.draft() is not at.ids.draft:
        raise _refusal("The story was edited meanwhile. Rename it again.")
    if renaming.notes:
        ls.tell(" ".join(renaming.notes), types.MessageType.Info)
    return _workspace_edit(ls, renaming.edits)
