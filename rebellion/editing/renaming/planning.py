"""Works out every edit of a renaming, and tries them all before any is made."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import get_args

from rebellion.editing.index.ids import Id, in_words
from rebellion.editing.index.scalar_places import span_of
from rebellion.editing.index.spots import Spot, value_at
from rebellion.editing.index.story_index import StoryIndex, index_of
from rebellion.editing.renaming import walkthrough_edits
from rebellion.editing.renaming.insertion import added
from rebellion.editing.renaming.naming import former_row, free_name, renameable
from rebellion.editing.renaming.refusal import Refused
from rebellion.editing.renaming.sameness import first_difference
from rebellion.editing.typed_text import Edit, TypedText
from rebellion.graphics.sprite_library import SpriteLibrary
from rebellion.loader import Reloader, StoryError
from rebellion.loader.model.dataclass_shapes import shape_of
from rebellion.loader.model.known_keys import keys_of
from rebellion.loader.yaml.nodes import Map, Node
from rebellion.story.story import Renamed, Story


@dataclass(frozen=True)
class Renaming:
    id: Id
    new: str
    edits: Mapping[TypedText, list[Edit]]
    notes: tuple[str, ...]
    """What the writer should know of it."""


def plan(index: StoryIndex, reloader: Reloader, id_: Id, typed: str) -> Renaming:
    """Raises Refused."""
    draft, new = index.draft, free_name(index, id_, typed)
    try:
        before = draft.load(reloader)
    except StoryError as error:
        raise Refused(f"Mend the story first, since a name could be missed in it.\n{error.diagnostics[0]}") from None
    if draft.walkthrough_faults:
        raise Refused(f"A walkthrough cannot be read.\n{draft.walkthrough_faults[0]}")
    walkthroughs = [text for text in draft.walkthroughs.values() if walkthrough_edits.belongs_to(before, text)]
    edits: dict[TypedText, list[Edit]] = defaultdict(list)
    for mention in index.mentions_of(id_):
        text = index.text_of(mention.spot)
        if not text.is_walkthrough or (
            text in walkthroughs and not walkthrough_edits.names_scene_in_place(mention.spot)
        ):
            edits[text].append(Edit(mention.span, mention.spelling(new)))
    notes = _add_row(index, id_, new, edits)
    picture = _keep_picture(index, id_, edits)
    after = _tried(index, reloader, edits, new)
    if at := first_difference(before, after, id_[-1], new, picture):
        raise Refused(f"With the name `{new}`, the story would mean something else{f' at {at}' * bool(at.line)}.")
    shown = _is_shown(before, after, id_, new)
    for text in walkthroughs:
        walkthrough_edits.check_readable(text, id_)
        edits[text] += walkthrough_edits.derived_edits(text, before, after, id_, new)
        if edits[text] or shown:
            walkthrough_edits.check_replays(text, before, text.edited(edits[text]), after)
    if picture:
        notes.append(f"It took its picture from its id, so that is now spelt out as `{picture}`.")
    if shown:
        notes.append(f"Wherever {in_words(id_)} was shown to players by its id, they now see the new one.")
    return Renaming(id_, new, {text: each for text, each in edits.items() if each}, tuple(notes))


def _tried(index: StoryIndex, reloader: Reloader, edits: Mapping[TypedText, list[Edit]], new: str) -> Story:
    try:
        files = {name: text.edited(edits[text]) if text in edits else text for name, text in index.draft.files.items()}
        return replace(index.draft, files=files).load(reloader)
    except StoryError as error:
        raise Refused(f"With the name `{new}`, the story would not load.\n{error.diagnostics[0]}") from None


def _add_row(index: StoryIndex, id_: Id, new: str, edits: dict[TypedText, list[Edit]]) -> list[str]:
    """Players store no ids but those that `renamed` has a table for. Gives notes."""
    path = ["renamed", *(id_[:1] if len(id_) == 2 else (id_[2], id_[1]))]
    if path[1] not in keys_of(Renamed):
        return []
    if row := former_row(index, (*id_[:-1], new)):
        # The old name is back, so its row now runs the other way.
        text = index.text_of(row)
        edits[text].append(Edit(span_of(row.node, 0, len(new)), id_[-1]))
    else:
        home = index.text_of(renameable(index, id_))
        roots = [(each, root) for each in index.draft.files.values() for root in index_of(each).roots]
        text, root = max(
            ((each, root) for each, root in roots if isinstance(root, Map)),
            key=lambda found: _fitness(found[0], found[1], path, home),
        )
        edits[text].append(added(root, [*path, id_[-1]], new))
    return [f"What players have saved and won will follow it, by the row under `renamed` in {text.name}."]


def _fitness(text: TypedText, root: Map, path: list[str], home: TypedText) -> tuple[bool, bool, int, int, bool]:
    """The row joins the `renamed` that is nearest to the declaration, or starts one beside it."""
    node: Node = root
    depth = 0
    while depth < len(path) and isinstance(node, Map) and path[depth] in node.values:
        node, depth = node.values[path[depth]], depth + 1
    shared = len(set(text.path.parents) & set(home.path.parents))
    # One variable's words can stand in only one file.
    return depth > 2, depth > 0, shared, depth, text is home


def _keep_picture(index: StoryIndex, id_: Id, edits: dict[TypedText, list[Edit]]) -> str:
    """An enemy with no `sprite` has the picture that is named like it, and would lose that."""
    declaration = renameable(index, id_)
    kind = get_args(keys_of(Story)[id_[0]])[1]
    for key, field in shape_of(kind).fields.items() if len(id_) == 2 else ():
        picture = (field.key.from_id or "").format(id_[-1])
        if picture and not value_at(declaration.about, key) and SpriteLibrary(index.draft.folder).file(picture):
            text = index.text_of(declaration)
            edits[text].append(added(_section_of(text, declaration), [id_[-1], key], picture))
            return picture
    return ""


def _section_of(text: TypedText, declaration: Spot) -> Map:
    sections = (root.values.get(declaration.scope[0]) for root in index_of(text).roots if isinstance(root, Map))
    return next(each for each in sections if isinstance(each, Map) and declaration.words in each.keys)


def _is_shown(before: Story, after: Story, id_: Id, new: str) -> bool:
    """Whether the id stands in for a name, a label or a word's shown form."""
    if id_[2:3] == ("words",):
        return not after.vars[id_[1]].shown
    if len(id_) > 2:
        return False
    entries = getattr(before, id_[0])[id_[1]], getattr(after, id_[0])[new]
    labels = ([getattr(entry, key, "") for entry in entries] for key in ("name", "show"))
    return any(was != now and "{" not in now for was, now in labels)
