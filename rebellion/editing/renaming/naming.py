"""Which id a writer means, and whether it can take the new name."""

import unicodedata

from rebellion.editing.index.ids import FILE_SCOPES, VARS, Id, built_in, in_words, kind_of
from rebellion.editing.index.spots import Spot
from rebellion.editing.index.story_index import StoryIndex, index_of
from rebellion.editing.renaming.refusal import Refused
from rebellion.loader.model.known_keys import keys_of
from rebellion.loader.quoting import shorten
from rebellion.loader.spelling import listed, nearest
from rebellion.loader.values.expressions import RESERVED
from rebellion.loader.values.names import BadValue
from rebellion.loader.values.scalars import new_id
from rebellion.loader.yaml.nodes import Scalar
from rebellion.story.text import Line


def id_meant(index: StoryIndex, typed: str) -> Id:
    """From its name, or its whole path with dots. Raises Refused."""
    *path, name = unicodedata.normalize("NFC", typed).split(".")
    found = [(*scope, name) for scope, ids in index.declared.items() if name in ids and path in ([], list(scope))]
    found = [id_ for id_ in found if id_[-2] != "choices"] or found
    if len(found) > 1:
        meanings = "".join(f"\n  {'.'.join(id_)} for {in_words(id_)}" for id_ in found)
        raise Refused(f"More than one thing is called `{name}`. Say which:{meanings}")
    if found:
        return found[0]
    if name in RESERVED or any(name in built_in((section,)) for section in index.names.ids):
        raise Refused(f"`{name}` is built in, so it cannot be renamed.")
    known = (".".join((*scope, each)) if path else each for scope, ids in index.declared.items() for each in ids)
    guess = nearest(typed, known)
    raise Refused(f"Nothing in this story has the id `{shorten(typed)}`." + f" Did you mean `{guess}`?" * bool(guess))


def renameable(index: StoryIndex, id_: Id) -> Spot:
    """Its declaration. Raises Refused."""
    if id_[:-1] in FILE_SCOPES:
        raise Refused(f"A {kind_of(id_[:-1])} is known by the name of its file, which is not renamed from here.")
    if id_[-2] == "choices":
        raise Refused("A choice's `id` is what saves know it by, so it is not renamed. Its text is free to change.")
    if id_[-1] in built_in(id_[:-1]) and id_[0] in ("cards", "houses"):
        raise Refused(f"Every story has {in_words(id_)}, and one of yours can only take its place under that id.")
    if not (declaration := index.declaration(id_)):
        raise Refused(f"This story does not declare {in_words(id_)}, so it cannot be renamed.")
    return declaration


def free_name(index: StoryIndex, id_: Id, typed: str) -> str:
    """The new name as the loader will read it. Raises Refused."""
    scope, node, name = id_[:-1], renameable(index, id_).node, unicodedata.normalize("NFC", typed)
    try:
        new_id(Scalar(node.source, node.start, node.end, name, False))
    except BadValue as mistake:
        raise Refused(mistake.message + f" Try `{mistake.right}`." * bool(mistake.right)) from None
    if name == id_[-1]:
        raise Refused(f"It is called `{name}` already.")
    if taken := index.declaration((*scope, name)):
        raise Refused(f"The name is taken: {in_words((*scope, name))} is at {taken.node.at}.")
    if name in built_in(scope) or (scope == VARS and (name in RESERVED or name.isdecimal())):
        raise Refused(f"`{name}` already has a meaning, so no {kind_of(scope)} can be called that.")
    if scope == ("speakers",) and name in keys_of(Line):
        raise Refused(f"No speaker can be called {listed(keys_of(Line))}, which are the keys of a paragraph.")
    row = former_row(index, (*scope, name))
    if row and row.about.value != id_[-1]:
        raise Refused(
            f"The name is taken: older saves know `{row.about.value}` as `{name}`, by the row at {row.node.at}."
            " If no such save matters any more, remove that row first."
        )
    return name


def former_row(index: StoryIndex, id_: Id) -> Spot | None:
    """The row of `renamed` that has this as its old id."""
    rows = (spot for text in index.draft.files.values() for spot in index_of(text).spots if spot.role == "was")
    return next((row for row in rows if (*row.scope, row.words) == id_), None)
