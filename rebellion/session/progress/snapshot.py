"""A state in ids and words, never positions, so that it outlives edits to the story."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rebellion.engine import State
from rebellion.engine.state import Hireling
from rebellion.session.progress.choice_fingerprints import MenuMarks, marks_of
from rebellion.session.progress.former_ids import tables_of
from rebellion.session.progress.scene_addresses import address_of, menus_in
from rebellion.story.logic import STATS
from rebellion.story.story import Story

Value = int | bool | str


class Taken(NamedTuple):
    scene: str
    menu: str
    """A key of `Glossary.menus`."""
    choice: int
    times: int


class Sold(NamedTuple):
    scene: str
    item: str
    number: int


class Displaced(NamedTuple):
    table: Literal["vars", "items", "visits", "texts"]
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
    fired: tuple[str, ...] = ()
    sold: tuple[Sold, ...] = ()
    talents: tuple[str, ...] = ()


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
    """Its scenes are addresses: see `scene_addresses`."""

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
    fired: tuple[str, ...] = ()
    sold: tuple[Sold, ...] = ()
    texts: dict[str, str] = field(default_factory=dict)
    showings: dict[str, int] = field(default_factory=dict)
    talents: tuple[str, ...] = ()
    skill: str | None = None
    leftovers: Leftovers = Leftovers()


@dataclass(frozen=True, slots=True)
class Glossary:
    """What a save's snapshots meant by their ids and choices, in the editions that they were taken in."""

    menus: dict[str, MenuMarks] = field(default_factory=dict)
    renamed: dict[str, dict[str, str]] = field(default_factory=dict)


def snapshot(story: Story, state: State, leftovers: Leftovers) -> Snapshot:
    return Snapshot(
        hero=state.hero,
        scene=address_of(story, state.scene),
        stats=Stats(**{name: state.numbers[name] for name in STATS}),
        vars={
            name: value_of(story, name, state.numbers[name]) for name, each in story.vars.items() if each.kind != "text"
        },
        items=dict(state.items),
        visits={address_of(story, scene): times for scene, times in state.visits.items()},
        taken=tuple(
            Taken(address_of(story, scene), marks_of(story, scene)[0], index, times)
            for (scene, index), times in state.taken.items()
        ),
        stack=tuple(address_of(story, scene) for scene in state.stack),
        seed=state.seed,
        draws=state.draws,
        place=state.place,
        music=state.music,
        places_seen=state.places_seen,
        met=state.met,
        worn=dict(state.worn),
        cards=state.cards,
        hired=(state.hireling,) if state.hireling else (),
        fired=tuple(sorted(state.fired)),
        sold=tuple(Sold(address_of(story, scene), item, number) for (scene, item), number in state.sold.items()),
        texts=dict(state.texts),
        showings=dict(state.showings),
        talents=state.talents,
        skill=state.skill,
        leftovers=leftovers,
    )


def glossary_for(story: Story, snapshots: Iterable[Snapshot], earlier: Glossary) -> Glossary:
    wanted: set[str] = set()
    addresses: set[str] = set()
    for shot in snapshots:
        kept = shot.leftovers
        wanted.update(each.menu for each in (*shot.taken, *kept.taken))
        addresses.update((shot.scene, *shot.stack), shot.visits, (each.id for each in kept.values))
        addresses.update(each.scene for rows in (shot.taken, kept.taken) for each in rows)
        addresses.update(each.scene for each in (*shot.sold, *kept.sold))
    wanted.update(menu for address in addresses if "/" in address for menu in menus_in(address))
    menus = dict(earlier.menus)
    if not wanted <= menus.keys():
        scenes = (scene for scene in story.scenes.values() if scene.origin or scene.id in addresses)
        owners = {name for scene in scenes for name in (scene.id, scene.origin.owner if scene.origin else "")}
        menus |= dict(marks_of(story, owner) for owner in owners if owner in story.scenes)
    renamed = dict(earlier.renamed)
    for name, table in tables_of(story).items():
        before = renamed.get(name, {})
        # Where a row now points elsewhere, an earlier menu may still hold the id that it pointed to.
        between = {was: table[old] for old, was in before.items() if table.get(old, was) != was}
        renamed[name] = between | before | dict(table)
    return Glossary(
        {key: menus[key] for key in sorted(wanted) if key in menus},
        {name: table for name, table in renamed.items() if table},
    )


def value_of(story: Story, name: str, number: int) -> Value:
    """A variable's value as the writer would put it."""
    variable = story.vars[name]
    return variable.words[number] if variable.words else bool(number) if variable.kind == "flag" else number
