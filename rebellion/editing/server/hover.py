"""What is shown for the word under the pointer. It is plain text, so a story's words are never read as markup."""

from collections.abc import Iterator

from rebellion.editing.index.ids import FILE_SCOPES, SCENES, VARS, Id, built_in, in_words
from rebellion.editing.index.mentions import Mention
from rebellion.editing.index.spots import Spot, value_at
from rebellion.editing.index.story_index import StoryIndex, index_of
from rebellion.editing.typed_text import Span, TypedText
from rebellion.graphics.sprite_library import SpriteLibrary
from rebellion.loader.model.known_keys import keys_of
from rebellion.loader.quoting import shorten
from rebellion.loader.yaml.nodes import Map
from rebellion.story.logic import STATS
from rebellion.writer.schema import help_for

_OPENING_LETTERS = 300
_MOST_LISTED = 10


def hover(index: StoryIndex, text: TypedText, line: int, column: int) -> tuple[str, Span] | None:
    if (mention := index.mention_at(text, line, column)) and (paragraphs := list(_about(index, mention.id))):
        return "\n\n".join(filter(None, paragraphs)), mention.span
    for spot in index_of(text).spots_on(line):
        start, end = spot.node.start.column, spot.node.end.column
        if spot.role == "key" and start <= column <= end and spot.words in keys_of(spot.about[0]):
            return help_for(spot.about[0], spot.words), Span(line, start, end)
    return None


def _about(index: StoryIndex, id_: Id) -> Iterator[str]:
    scope, name, declaration = id_[:-1], id_[-1], index.declaration(id_)
    if declaration:
        yield f"T{in_words(id_)[1:]}, at {declaration.node.at}"
        if scope == SCENES:
            yield _opening(index, declaration)
        elif scope == VARS:
            yield _holding(index, name)
        yield from (value_at(declaration.about, key) for key in ("name", "label", "description", "note", "help"))
    elif name in built_in(scope) or (scope == VARS and name in STATS):
        yield f"`{name}` is built in."
    elif scope == ("sprites",) and (file := SpriteLibrary(index.draft.folder).file(name)):
        yield f"The {FILE_SCOPES[scope]} in sprites/{file.as_posix()}"
    if scope[0] == "vars" and (declaration or name in STATS):
        found = list(index.mentions_of(id_, in_walkthroughs=False))
        yield _listed("Set", [each for each in found if each.use == "sets"])
        yield _listed("Read", [each for each in found if each.use == "reads" and each.spot.entry])


def _opening(index: StoryIndex, scene: Spot) -> str:
    body = scene.about
    words = body.values.get("text") if isinstance(body, Map) else None
    if words is None:
        return shorten(body.typed or body.line.strip(), _OPENING_LETTERS)
    first, last = ((mark.line, mark.column) for mark in (words.start, words.end))
    spots = (spot for spot in index_of(index.text_of(scene)).spots if spot.role == "text")
    inside = (spot.words for spot in spots if first <= (spot.node.start.line, spot.node.start.column) < last)
    return shorten(" ".join(inside), _OPENING_LETTERS)


def _holding(index: StoryIndex, name: str) -> str:
    if not (variable := index.names.variables.get(name)):
        return ""
    if variable.kind == "word":
        return (
            f"One of {shorten(', '.join(variable.words), _OPENING_LETTERS)}; at first {variable.words[variable.start]}."
        )
    return {
        "flag": f"A flag, at first {'true' if variable.start else 'false'}.",
        "number": f"A number from {variable.low} to {variable.high}, at first {variable.start}.",
        "text": f"Text, at first “{variable.text}”.",
    }[variable.kind]


def _listed(verb: str, found: list[Mention]) -> str:
    places = {f"{each.spot.node.source.name}:{each.span.line + 1}": each.spot.entry[1:] for each in found}
    if not places:
        return f"Never {verb.lower()}."
    lines = [f"  {' '.join((*entry, f'({place})'))}" for place, entry in places.items()]
    more = [f"  and {len(lines) - _MOST_LISTED} more"] * (len(lines) > _MOST_LISTED)
    return "\n".join([f"{verb} in:", *lines[:_MOST_LISTED], *more])
