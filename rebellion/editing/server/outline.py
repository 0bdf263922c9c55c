"""A file's sections, entries and choices as a tree, and a search of all the story's ids."""

from collections.abc import Iterator

from lsprotocol import types
from lsprotocol.types import SymbolKind

from rebellion.editing.index.scalar_places import span_of
from rebellion.editing.index.spots import members, pairs, value_at
from rebellion.editing.index.story_index import StoryIndex, index_of
from rebellion.editing.server.positions import Editor
from rebellion.editing.typed_text import Span, TypedText
from rebellion.loader.quoting import shorten
from rebellion.loader.yaml.nodes import Map, Node
from rebellion.story.scenes import EXITS

_KINDS = {"scenes": SymbolKind.Function, "extend": SymbolKind.Function, "vars": SymbolKind.Variable}


def outline(editor: Editor, text: TypedText) -> list[types.DocumentSymbol]:
    def symbol(
        name: str, kind: SymbolKind, head: Node, body: Node, children: list[types.DocumentSymbol], detail: str = ""
    ) -> types.DocumentSymbol:
        start = Span(head.start.line, head.start.column, head.start.column + len(head.typed))
        whole = editor.range(text, start, max(start, Span(body.end.line, body.end.column, body.end.column)))
        named = editor.range(text, start)
        whole.end = max(whole.end, named.end)
        # An editor refuses the whole outline if a name is blank.
        return types.DocumentSymbol(shorten(name) or "?", kind, whole, named, detail or None, children=children)

    def entries(section: str, body: Node) -> Iterator[types.DocumentSymbol]:
        for key, entry in pairs(body):
            values = entry.values if isinstance(entry, Map) and section == "scenes" else {}
            menu = entry if section == "extend" else values.get("choices")
            choices = [
                symbol(value_at(choice, "text"), SymbolKind.EnumMember, choice.keys["text"], choice, [])
                for choice in (members(menu) if menu else ())
                if isinstance(choice, Map) and "text" in choice.keys
            ]
            detail = next((way for way in values if way in EXITS), value_at(entry, "name"))
            yield symbol(key.value, _KINDS.get(section, SymbolKind.Object), key, entry, choices, detail)

    sections = (pair for root in index_of(text).roots for pair in pairs(root))
    return [
        symbol(key.value, SymbolKind.Namespace, key, body, list(entries(key.value, body))) for key, body in sections
    ]


def search(editor: Editor, index: StoryIndex, query: str) -> Iterator[types.SymbolInformation]:
    for section, ids in index.names.ids.items():
        for name in ids:
            if name.strip() and query.casefold() in name.casefold() and (spot := index.declaration((section, name))):
                where = editor.location(index.text_of(spot), span_of(spot.node, 0, len(name)))
                kind = _KINDS.get(section, SymbolKind.Object)
                yield types.SymbolInformation(location=where, name=name, kind=kind, container_name=section)
