"""Renames what a walkthrough spells from an id without naming it, and makes sure that it still replays."""

from collections.abc import Iterator

from rebellion.editing.index.ids import SCENES, Id
from rebellion.editing.index.mentions import KEPT
from rebellion.editing.index.scalar_places import span_of
from rebellion.editing.index.spots import Spot, value_at
from rebellion.editing.index.story_index import index_of
from rebellion.editing.renaming.refusal import Refused
from rebellion.editing.typed_text import Edit, TypedText
from rebellion.story.scenes import Fight, Match
from rebellion.story.story import Story
from rebellion.walkthrough import WalkthroughError, replay
from rebellion.walkthrough.document import from_text


def belongs_to(story: Story, text: TypedText) -> bool:
    """Beside a story of one file may lie the walkthroughs of other stories."""
    if story.path == story.folder or not text.path.is_relative_to(story.folder):
        return True
    head = next(iter(index_of(text).roots), None)
    hero = value_at(head, "hero")
    titled = value_at(head, "story") in ("", story.about.title)
    return titled and story.renamed.heroes.get(hero, hero) in story.heroes


def check_readable(text: TypedText, id_: Id) -> None:
    """The id could be on a line that was passed over. Raises Refused."""
    if not index_of(text).is_whole and id_[-1].casefold() in text.source.text.casefold():
        try:
            from_text(text.source.text, text.name)
        except WalkthroughError as error:
            raise Refused(f"Mend this walkthrough first, since a name could be missed in it.\n{error}") from None


def names_scene_in_place(spot: Spot) -> bool:
    return spot.scope == SCENES and "." in spot.words


def derived_edits(text: TypedText, before: Story, after: Story, id_: Id, new: str) -> Iterator[Edit]:
    """Raises Refused."""
    scenes = dict(zip(before.scenes, after.scenes, strict=True))
    journeys = {f"travel_to_{id_[-1]}": f"travel_to_{new}"} if id_[:-1] == ("places",) else {}
    for spot in index_of(text).spots:
        words = renamed = spot.words
        if names_scene_in_place(spot):
            renamed = scenes.get(words, words)
        elif spot.role == "text":
            renamed = journeys.get(words, words)
        elif spot.role == "outcome":
            prefix = {"outcomes": "", "towns": KEPT}.get(id_[-2])
            if prefix is not None and words == prefix + id_[-1] and _game_of(spot, before) == id_[:2]:
                renamed = prefix + new
        if renamed != words:
            yield Edit(span_of(spot.node, 0, len(words)), renamed)


def _game_of(outcome: Spot, story: Story) -> Id | None:
    games: dict[str, Id] = {}
    for name, scene in story.scenes.items():
        if isinstance(way := scene.exit, Fight) and outcome.words in story.encounters[way.encounter].outcomes:
            games[name] = ("encounters", way.encounter)
        elif isinstance(way, Match) and outcome.words in story.terms_of(way).bounds.outcomes:
            games[name] = (way.SECTION, way.subject)
    if named := value_at(outcome.about, "in"):
        return games.get(story.renamed.scenes.get(named, named))
    if len(set(games.values())) > 1:
        raise Refused(f"Several games have the outcome `{outcome.words}`. Give the step at {outcome.node.at} an `in`.")
    return next(iter(games.values()), None)


def check_replays(old_text: TypedText, before: Story, new_text: TypedText, after: Story) -> None:
    """One that was broken already is no reason to refuse. Raises Refused."""
    if (failure := _failure(new_text, after)) and not _failure(old_text, before):
        raise Refused(
            f"A walkthrough would no longer hold. If it expects an id to be shown, give that a `name`.\n{failure}"
        )


def _failure(text: TypedText, story: Story) -> str:
    try:
        replay(story, from_text(text.source.text, text.name))
    except WalkthroughError as error:
        return str(error)
    return ""
