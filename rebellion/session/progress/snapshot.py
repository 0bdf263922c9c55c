"""A state in ids and words, never positions, so that it outlives edits to the story."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Literal, NamedTuple

from rebellion.engine import State
from rebellion.engine.state import Hireling
from rebellion.session.progress.choice_fingerprints import MenuMarks, marks_of
from rebellion.story.logic import STATS
from rebellion.story.scenes import Choice, Menu
from rebellion.story.story import Story

Value = int | bool | str


class Taken(NamedTuple):
    scene: str
    menu: str
    """A key of `Glossary.menus`."""
    choice: int
    times: int


class Displaced(NamedTuple):
    table: Literal["vars", "items", "visits"]
    id: str
    value: Value
    stand_in: Value | None
    """What the game holds in its place. Once play changes that, the old value is out of date."""


@dataclass(frozen=True, slots=True)
class Leftovers:
    """What an edit to the story left no place for. It goes on in the saves, and comes back if the edit is undone."""

    values: tuple[Displaced, ...] = ()
    taken: tuple[Taken, ...] = ()
    places_seen: tuple[str, ...] = ()
    met: tuple[str, ...] = ()
    hired: tuple[Hireling, ...] = ()


@dataclass(frozen=True, slots=True)
class Stats:
    gold: int
    health: int
    max_health: int
    strength: int
    speed: int
    accuracy: int
    defence: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Snapshot:
    hero: str
    scene: str
    stats: Stats
    vars: dict[str, Value]
    items: dict[str, int]
    visits: dict[str, int]
    taken: tuple[Taken, ...]
    stack: tuple[str, ...]
    seed: int
    draws: int
    place: str | None
    music: str | None
    places_seen: tuple[str, ...]
    met: tuple[str, ...]
    worn: dict[str, str]
    cards: tuple[str, ...]
    hired: tuple[Hireling, ...]
    leftovers: Leftovers = Leftovers()


@dataclass(frozen=True, slots=True)
class Glossary:
    """What a save's snapshots meant by their ids and choices, in the editions that they were taken in."""

    menus: dict[str, MenuMarks] = field(default_factory=dict)
    renamed: dict[str, dict[str, str]] = field(default_factory=dict)


def snapshot(story: Story, state: State, leftovers: Leftovers) -> Snapshot:
    return Snapshot(
        hero=state.hero,
        scene=state.scene,
        stats=Stats(**{name: state.numbers[name] for name in STATS}),
        vars={name: value_of(story, name, state.numbers[name]) for name in story.vars},
        items=dict(state.items),
        visits=dict(state.visits),
        taken=tuple(
            Taken(scene, marks_of(choices_in(story, scene))[0], index, times)
            for (scene, index), times in state.taken.items()
        ),
        stack=state.stack,
        seed=state.seed,
        draws=state.draws,
        place=state.place,
        music=state.music,
        places_seen=state.places_seen,
        met=state.met,
        worn=dict(state.worn),
        cards=state.cards,
        hired=(state.hireling,) if state.hireling else (),
        leftovers=leftovers,
    )


def glossary_for(story: Story, snapshots: Iterable[Snapshot], earlier: Glossary) -> Glossary:
    wanted = {each[:2] for shot in snapshots for each in (*shot.taken, *shot.leftovers.taken)}
    menus = dict(earlier.menus) | dict(
        marks_of(choices_in(story, scene)) for scene, _ in wanted if scene in story.scenes
    )
    tables: Mapping[str, Mapping[str, str]] = {
        each.name: getattr(story.renamed, each.name) for each in fields(story.renamed)
    }
    renamed = {name: {**earlier.renamed.get(name, {}), **table} for name, table in tables.items()}
    return Glossary(
        {key: menus[key] for _, key in sorted(wanted) if key in menus},
        {name: table for name, table in renamed.items() if table},
    )


def value_of(story: Story, name: str, number: int) -> Value:
    """A variable's value as the writer would put it."""
    variable = story.vars[name]
    return variable.words[number] if variable.words else bool(number) if variable.kind == "flag" else number


def choices_in(story: Story, scene: str) -> tuple[Choice, ...]:
    menu = story.scenes[scene].exit
    return menu.choices if isinstance(menu, Menu) else ()
