"""Fills the gaps in names, titles and the other labels that the model keeps as plain strings."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar, cast

from rebellion.engine.expressions.evaluation import Evaluator, TextFacts
from rebellion.engine.fighters.fighter_setup import fresh_state
from rebellion.story.about import About
from rebellion.story.scenes import Scene
from rebellion.story.story import Story
from rebellion.story.text import Labels, Text

T = TypeVar("T")


def fill_labels(reader: Evaluator, state: TextFacts) -> Story:
    """The story as it is shown in this state: the same object if no label has a gap, or else a copy with none left."""
    story = reader.story
    if not story.labels:
        return story
    shown = replace(_filled(story, story.labels, reader, state), labels={})
    if story.labels.keys().isdisjoint(("cards", "houses")):
        return shown
    # Each card player deals from a pack of their own, which must be worded alike.
    players = {
        name: replace(player, pack=replace(player.pack, cards=shown.cards, houses=shown.houses))
        for name, player in shown.card_players.items()
    }
    return replace(shown, card_players=players)


def fill_labels_before_play(reader: Evaluator) -> Story:
    """For the title and the choice of hero. Each hero is shown as they start, and the rest as the first starts."""
    story = reader.story
    if not story.labels:
        return story
    heroes = {
        name: _filled(hero, story.labels_at("heroes", name), reader, fresh_state(story, name))
        for name, hero in story.heroes.items()
    }
    return replace(fill_labels(reader, fresh_state(story, next(iter(heroes)))), heroes=heroes)


def filled_scene(reader: Evaluator, scene: Scene, state: TextFacts) -> Scene:
    """With its secret, its ending's title and its riddle's answers and options filled."""
    return _filled(scene, reader.story.labels_at("scenes", scene.id), reader, state)


def filled_about(reader: Evaluator, state: TextFacts) -> About:
    return _filled(reader.story.about, reader.story.labels_at("about"), reader, state)


def _filled(value: T, labels: Labels | Text | None, reader: Evaluator, state: TextFacts) -> T:
    """Only what leads to a label is copied."""
    if not labels:
        return value
    new: Any
    if isinstance(labels, Text):
        new = reader.fill(labels, state)
    elif isinstance(value, tuple):
        new = tuple(_filled(member, labels.get(index), reader, state) for index, member in enumerate(value))
    elif isinstance(value, Mapping):
        new = {**value, **{key: _filled(value[key], inner, reader, state) for key, inner in labels.items()}}
    else:
        fields = {str(name): _filled(getattr(value, str(name)), inner, reader, state) for name, inner in labels.items()}
        new = replace(cast(Any, value), **fields)
    return cast(T, new)
