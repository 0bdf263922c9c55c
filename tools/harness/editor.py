"""Drives `rebellion lsp` as an editor does, through pytest-lsp's client."""

import asyncio
import re
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path

from lsprotocol import types
from pytest_lsp import LanguageClient, client_capabilities, make_test_lsp_client

PATIENCE = 120


class Editor:
    def __init__(self, client: LanguageClient) -> None:
        self.client = client
        self.texts: dict[Path, str] = {}
        self._versions = count(1)

    async def type(self, file: Path, text: str | None = None) -> list[types.Diagnostic]:
        """Opens the file if need be, gives it this unsaved text, and waits for its diagnostics."""
        self.send(file, text)
        await self.until(lambda: file.as_uri() in self.client.diagnostics)
        # Other files' diagnostics are sent in the same breath, and have arrived once any request is answered.
        await self.hover(file.with_name("no such file"), types.Position(0, 0))
        return self.diagnostics(file)

    def send(self, file: Path, text: str | None = None) -> None:
        uri, version = file.as_uri(), next(self._versions)
        text = file.read_bytes().decode() if text is None else text
        self.client.diagnostics.pop(uri, None)
        if file in self.texts:
            document = types.VersionedTextDocumentIdentifier(version=version, uri=uri)
            change = types.TextDocumentContentChangeWholeDocument(text)
            self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
        else:
            item = types.TextDocumentItem(uri, "yaml", version, text)
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        self.texts[file] = text

    def save(self, file: Path) -> None:
        file.write_bytes(self.texts[file].encode())
        self.client.text_document_did_save(types.DidSaveTextDocumentParams(named(file)))

    def close(self, file: Path) -> None:
        del self.texts[file]
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(named(file)))

    def tell_of(self, file: Path, change: str) -> None:
        """That another program has `Created`, `Changed` or `Deleted` it."""
        event = types.FileEvent(file.as_uri(), types.FileChangeType[change])
        self.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([event]))

    def diagnostics(self, file: Path) -> list[types.Diagnostic]:
        return list(self.client.diagnostics.get(file.as_uri(), ()))

    async def until(self, holds) -> None:
        async with asyncio.timeout(PATIENCE):
            while not holds():
                await asyncio.sleep(0.002)

    async def completions(self, file: Path, at: types.Position) -> list[str]:
        found = await self.client.text_document_completion_async(types.CompletionParams(named(file), at))
        return [item.label for item in found.items]

    async def hover(self, file: Path, at: types.Position) -> types.Hover | None:
        return await self.client.text_document_hover_async(types.HoverParams(named(file), at))

    async def definition(self, file: Path, at: types.Position) -> types.Location | None:
        return await self.client.text_document_definition_async(types.DefinitionParams(named(file), at))

    async def references(self, file: Path, at: types.Position) -> list[types.Location]:
        params = types.ReferenceParams(types.ReferenceContext(True), named(file), at)
        return list(await self.client.text_document_references_async(params) or ())

    async def outline(self, file: Path) -> list[types.DocumentSymbol]:
        params = types.DocumentSymbolParams(named(file))
        return list(await self.client.text_document_document_symbol_async(params) or ())

    async def actions(self, file: Path, where: types.Range) -> list[types.CodeAction]:
        params = types.CodeActionParams(named(file), where, types.CodeActionContext([]))
        return list(await self.client.text_document_code_action_async(params))

    async def rename(self, file: Path, at: types.Position, name: str) -> types.WorkspaceEdit:
        return await self.client.text_document_rename_async(types.RenameParams(named(file), at, name))


def named(file: Path) -> types.TextDocumentIdentifier:
    return types.TextDocumentIdentifier(file.as_uri())


@asynccontextmanager
async def editor(*options: str, like: str = "visual-studio-code", root: Path | None = None) -> AsyncIterator[Editor]:
    client = make_test_lsp_client()
    client.feature(types.CLIENT_REGISTER_CAPABILITY)(lambda params: None)
    await client.start_io(sys.executable, "-P", "-m", "rebellion", "lsp", *options)
    try:
        await client.initialize_session(
            types.InitializeParams(client_capabilities(like), root_uri=root and root.as_uri())
        )
        yield Editor(client)
    finally:
        await asyncio.wait_for(client.shutdown_session(), PATIENCE)
        await client.stop()


def position(text: str, offset: int) -> types.Position:
    """In UTF-16, worked out apart from the server."""
    lines = re.split(r"\r\n|\r|\n", text[:offset])
    return types.Position(len(lines) - 1, len(lines[-1].encode("utf-16-le", "surrogatepass")) // 2)


def offset_of(text: str, at: types.Position) -> int:
    """Raises AssertionError if the position is not in the text."""
    starts = [0, *(end.end() for end in re.finditer(r"\r\n|\r|\n", text))]
    line = re.match(r"[^\r\n]*", text[starts[at.line] :])[0].encode("utf-16-le", "surrogatepass")
    assert 2 * at.character <= len(line), (at, line)
    return starts[at.line] + len(line[: 2 * at.character].decode("utf-16-le", "surrogatepass"))


def covered(text: str, where: types.Range) -> str:
    assert where.start <= where.end
    return text[offset_of(text, where.start) : offset_of(text, where.end)]


def edited(text: str, edits: list[types.TextEdit]) -> str:
    for edit in sorted(edits, key=lambda edit: edit.range.start)[::-1]:
        text = text[: offset_of(text, edit.range.start)] + edit.new_text + text[offset_of(text, edit.range.end) :]
    return text
