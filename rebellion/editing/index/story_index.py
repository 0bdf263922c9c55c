"""All the ids of a draft, kept file by file so that an edit costs only its own file."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from weakref import WeakKeyDictionary

from rebellion.editing.drafts import Draft
from rebellion.editing.index.ids import VARS, Id, Scope
from rebellion.editing.index.mentions import Mention, mentions
from rebellion.editing.index.salvage import salvaged
from rebellion.editing.index.spots import Spot, story_spots
from rebellion.editing.index.walkthrough_spots import walkthrough_spots
from rebellion.editing.typed_text import TypedText
from rebellion.loader import declared_variable
from rebellion.loader.model.assembly import ID_SECTIONS
from rebellion.loader.values.names import Names
from rebellion.loader.yaml.nodes import Node, Scalar, Source
from rebellion.story.world import Variable


class FileIndex:
    def __init__(self, source: Source, is_walkthrough: bool) -> None:
        self.roots: list[Node] = salvaged(source)
        self.is_whole = bool(self.roots) and self.roots[0].source is source
        find = walkthrough_spots if is_walkthrough else story_spots
        self.spots = [spot for root in self.roots for spot in find(root)]
        self.declarations = [spot for spot in self.spots if spot.role == "declares"]

    @cached_property
    def variables(self) -> dict[str, Variable]:
        own = ((spot.node, spot.about) for spot in self.declarations if spot.scope == VARS)
        read = (declared_variable(name, body) for name, body in own if isinstance(name, Scalar))
        return {variable.id: variable for variable in read if variable}

    @cached_property
    def naming(self) -> list[tuple[str, Spot]]:
        """The spots that could name an id, each with its words in lower case."""
        spots = (spot for spot in self.spots if spot.role != "key" and (spot.role != "text" or "{" in spot.words))
        return [(spot.words.casefold(), spot) for spot in spots]

    def spots_on(self, line: int) -> list[Spot]:
        return [spot for spot in self.spots if spot.node.start.line <= line <= spot.node.end.line]


_FILES: WeakKeyDictionary[TypedText, FileIndex] = WeakKeyDictionary()


def index_of(text: TypedText) -> FileIndex:
    if text not in _FILES:
        _FILES[text] = FileIndex(text.source, text.is_walkthrough)
    return _FILES[text]


class StoryIndex:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.declared: dict[Scope, dict[str, Spot]] = {}
        variables: dict[str, Variable] = {}
        for text in draft.files.values():
            file = index_of(text)
            variables |= file.variables
            for spot in file.declarations:
                self.declared.setdefault(spot.scope, {}).setdefault(spot.words, spot)
        self.names = Names({section: self.within((section,)) for section in ID_SECTIONS}, variables)

    def within(self, scope: Scope) -> Mapping[str, Spot]:
        return self.declared.get(scope, {})

    def declaration(self, id_: Id) -> Spot | None:
        return self.within(id_[:-1]).get(id_[-1])

    def text_of(self, spot: Spot) -> TypedText:
        name = spot.node.source.name
        return self.draft.files.get(name) or self.draft.walkthroughs[name]

    def mentions_in(self, spot: Spot) -> Iterator[Mention]:
        return mentions(spot, self.names)

    def mention_at(self, text: TypedText, line: int, column: int) -> Mention | None:
        found = ((each, each.span) for spot in index_of(text).spots_on(line) for each in self.mentions_in(spot))
        return next((each for each, span in found if span.line == line and span.start <= column <= span.end), None)

    def mentions_of(self, id_: Id, in_walkthroughs: bool = True) -> Iterator[Mention]:
        wanted = id_[-1].casefold()
        for text in (self.draft.texts if in_walkthroughs else self.draft.files).values():
            for words, spot in index_of(text).naming:
                if wanted in words:
                    yield from (mention for mention in self.mentions_in(spot) if mention.id == id_)
