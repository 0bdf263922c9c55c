"""The loader's errors as an editor's diagnostics, and the quick fixes that go with them."""

import re
from collections.abc import Iterator

from lsprotocol import types

from rebellion.editing.index.ids import SCENES
from rebellion.editing.index.mentions import Mention
from rebellion.editing.index.scalar_places import span_of
from rebellion.editing.index.story_index import StoryIndex, index_of
from rebellion.editing.renaming.insertion import added, added_after
from rebellion.editing.server.positions import Editor
from rebellion.editing.typed_text import Edit, Span, TypedText
from rebellion.loader import Diagnostic
from rebellion.loader.quoting import shorten
from rebellion.loader.yaml.nodes import Map, Scalar

SOURCE = "rebellion"
_UNWRITTEN = "To be written"
_GAP = re.compile(r"In `(\{[^`]*?)(?:\.\.\.|…)?`")
_UNKNOWN = re.compile(r"called `(\w+)`|`(\w+)` is not one of")
_GUESS = re.compile(r"Did you mean `(\w+)`\?")


def diagnostic(editor: Editor, text: TypedText | None, error: Diagnostic) -> types.Diagnostic:
    """Without a text, it stands at the top of its file."""
    where = editor.range(text, span_of_error(text, error)) if text else top()
    message = error.message + f"\nWrite: {error.fix.strip()}" * bool(error.fix)
    return types.Diagnostic(where, message, types.DiagnosticSeverity.Error, error.code, source=SOURCE)


def top() -> types.Range:
    return types.Range(types.Position(0, 0), types.Position(0, 0))


def span_of_error(text: TypedText, error: Diagnostic) -> Span:
    """The loader gives only where the faulty value starts. Its message quotes the gap or the name at fault."""
    if within := _within_value(text, error):
        return within
    index = min(max(0, error.at.line - 1), len(text.source.lines) - 1)
    line = text.source.line(index).rstrip()
    column = min(max(0, error.at.column - 1), len(line))
    for name in re.findall(r"`(\w+)`", _GUESS.sub("", error.message)) if error.code.startswith("unknown-") else ():
        if found := re.compile(rf"\b{name}\b").search(line, column):
            return Span(index, *found.span())
    return rest_of_line(text, index, column)


def _within_value(text: TypedText, error: Diagnostic) -> Span | None:
    """The value may run over several lines, and its prose may hold the same word."""
    gap, unknown = _GAP.match(error.message), _UNKNOWN.search(error.message)
    nodes = (spot.node for spot in index_of(text).spots_on(error.at.line - 1)) if gap or unknown else ()
    node = next((each for each in nodes if each.at == error.at), None)
    if not isinstance(node, Scalar):
        return None
    found = re.search(r"\s+".join(map(re.escape, gap[1].split())), node.value) if gap else None
    if unknown and (found or not gap):
        name = re.compile(rf"\b{unknown[1] or unknown[2]}\b")
        found = name.search(node.value, found.start() if found else 0) or found
    return span_of(node, *found.span()) if found else None


def rest_of_line(text: TypedText, index: int, column: int) -> Span:
    """All of it, if nothing is left to underline."""
    line = text.source.line(index).rstrip()
    return Span(index, column if column < len(line) else len(line) - len(line.lstrip()), len(line))


def corrections(text: TypedText, error: Diagnostic) -> list[Edit]:
    """Empty if it has no fix, or its line has been edited since."""
    lines, first = text.source.lines, error.at.line - 1
    if not error.fix or text.source.line(first) != error.source_line:
        return []
    mended = dict(error.mended_lines)
    if not mended:
        mended[first], *others = error.fix.split("\n")
        for other in others:
            # These are only moved sideways, and need not follow straight on.
            alike = (index for index in range(max(mended) + 1, len(lines)) if lines[index].strip() == other.strip())
            mended[next(alike, max(mended) + 1)] = other
    return [_least_edit(index, lines[index], new) for index, new in mended.items() if index < len(lines)]


def _least_edit(index: int, old: str, new: str) -> Edit:
    """What is not mended stays as it was typed."""
    start = _shared_length(old, new)
    kept = _shared_length(old[start:][::-1], new[start:][::-1])
    return Edit(Span(index, start, len(old) - kept), new[start : len(new) - kept])


def _shared_length(one: str, other: str) -> int:
    differing = (index for index, (mine, theirs) in enumerate(zip(one, other, strict=False)) if mine != theirs)
    return next(differing, min(len(one), len(other)))


def fixes(index: StoryIndex, text: TypedText, error: Diagnostic) -> Iterator[tuple[str, list[Edit]]]:
    """Each with its title, the loader's own first."""
    if edits := corrections(text, error):
        yield f"Write: {shorten(error.fix.strip(), 80)}", edits
    elif (guess := _GUESS.search(error.message)) and (unknown := _UNKNOWN.search(error.message)):
        # The loader corrects only a value's first line, and only where that mends all of it.
        span, name = span_of_error(text, error), unknown[1] or unknown[2]
        if text.source.line(span.line)[span.start : span.end] == name:
            yield f"Change `{name}` to `{guess[1]}`", [Edit(span, guess[1])]
    if error.code == "unknown-scene":
        named = (each for spot in index_of(text).spots_on(error.at.line - 1) for each in index.mentions_in(spot))
        missing = {each.id[-1]: each for each in named if each.id[:-1] == SCENES and not index.declaration(each.id)}
        for name, mention in missing.items():
            if re.fullmatch(r"\w+", name) and f"`{shorten(name)}`" in error.message:
                yield f"Create the scene `{name}`", [_new_scene(text, mention)]


def _new_scene(text: TypedText, mention: Mention) -> Edit:
    """After the scene that names it, if a scene does. An ending lets the story load and play meanwhile."""
    roots = [root for root in index_of(text).roots if isinstance(root, Map)]
    root = next(root for root in reversed(roots) if root.start.line <= mention.spot.node.start.line)
    name, scenes = mention.id[-1], root.values.get("scenes")
    if not isinstance(scenes, Map) or scenes.flow:
        return added(root, ["scenes", name], f"{{text: {_UNWRITTEN}., ending: {_UNWRITTEN}}}")
    entry = mention.spot.entry
    after = entry[1] if entry[:1] == SCENES and entry[1] in scenes.keys else list(scenes.keys)[-1]
    return added_after(scenes, after, [f"{name}:", f"  text: {_UNWRITTEN}.", f"  ending: {_UNWRITTEN}"])
