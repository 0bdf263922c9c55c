"""A state as JSON that speaks in ids and words, never positions, so that it outlives edits to the story."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict

from rebellion.engine import State, muster
from rebellion.engine.state import Hireling
from rebellion.play.saving.choice_marks import find_again, marks_of
from rebellion.play.saving.storage import Json
from rebellion.rules.hiring import WAGE_A_RANK, Ranks
from rebellion.story.logic import STATS
from rebellion.story.scenes import Choice, Menu
from rebellion.story.story import Story

_MAYBE_TEXT = (str, type(None))
SHAPE = {
    "hero": str,
    "scene": str,
    "stats": dict.fromkeys(STATS, int),
    "vars": {str: (int, bool, str)},
    "items": {str: int},
    "visits": {str: int},
    "taken": {str: {str: int}},
    "stack": [str],
    "seed": int,
    "draws": int,
    "place": _MAYBE_TEXT,
    "music": _MAYBE_TEXT,
    "places_seen": [str],
    "met": [str],
    "worn": {str: str},
    "cards": [str],
    "hired": [{"companion": str, "ranks": dict.fromkeys(WAGE_A_RANK, int)}],
}


class Stranded(Exception):
    """The story no longer has the hero or the scene."""


def snapshot(story: Story, state: State) -> Json:
    taken: dict[str, dict[str, int]] = {}
    for (scene, index), times in state.taken.items():
        taken.setdefault(scene, {})[marks_of(_choices(story, scene))[index]] = times
    hired = [state.hireling] if state.hireling else []
    return {
        "hero": state.hero,
        "scene": state.scene,
        "stats": {name: state.numbers[name] for name in STATS},
        "vars": {name: value_of(story, name, state.numbers[name]) for name in story.vars},
        "items": dict(state.items),
        "visits": dict(state.visits),
        "taken": taken,
        "stack": list(state.stack),
        "seed": state.seed,
        "draws": state.draws,
        "place": state.place,
        "music": state.music,
        "places_seen": list(state.places_seen),
        "met": list(state.met),
        "worn": dict(state.worn),
        "cards": list(state.cards),
        "hired": [{"companion": each.companion, "ranks": asdict(each.ranks)} for each in hired],
    }


def value_of(story: Story, name: str, number: int) -> int | bool | str:
    """A variable's value as the writer would put it."""
    variable = story.vars[name]
    return variable.words[number] if variable.words else bool(number) if variable.kind == "flag" else number


def restore(story: Story, data: Json) -> State:
    """New variables take their starting values, numbers are held to their ranges, and what is gone is dropped."""
    renamed = story.renamed
    hero = current_id(data["hero"], renamed.heroes, story.heroes)
    if hero is None:
        raise Stranded(f"The story has no hero “{data['hero'][:60]}” any more.")
    way = [current_id(scene, renamed.scenes, story.scenes) for scene in (*data["stack"], data["scene"])]
    if None in way:
        gone = (*data["stack"], data["scene"])[way.index(None)]
        raise Stranded(f"The story has no scene “{gone[:60]}” any more.")
    *stack, scene = filter(None, way)
    items = _rekeyed(data["items"], renamed.items, story.items)
    return State(
        hero=hero,
        scene=scene,
        numbers=_numbers(story, hero, data),
        items={item: held for item, count in items.items() if (held := min(count, story.items[item].max)) > 0},
        visits={scene: 1} | {k: max(1, n) for k, n in _rekeyed(data["visits"], renamed.scenes, story.scenes).items()},
        taken={
            (menu, index): max(1, times)
            for old, marks in data["taken"].items()
            if (menu := current_id(old, renamed.scenes, story.scenes))
            for index, times in find_again(marks, _choices(story, menu)).items()
        },
        stack=tuple(stack),
        seed=data["seed"],
        draws=data["draws"],
        place=current_id(data["place"] or "", renamed.places, story.places),
        music=data["music"],
        places_seen=_kept(data["places_seen"], renamed.places, story.places),
        met=_kept(data["met"], renamed.speakers, story.speakers),
        worn={
            slot: item for slot, old in data["worn"].items() if (item := current_id(old, renamed.items, story.items))
        },
        cards=_kept(data["cards"], renamed.items, story.items),
        hireling=next(_hirelings(story, data["hired"]), None),
    )


def current_id(old: str, renamed: Mapping[str, str], present: Mapping[str, object]) -> str | None:
    for _ in range(len(renamed) + 1):
        if old in present:
            return old
        old = renamed.get(old, old)
    return None


def _choices(story: Story, scene: str) -> tuple[Choice, ...]:
    menu = story.scenes[scene].exit
    return menu.choices if isinstance(menu, Menu) else ()


def _kept(ids: Iterable[str], renamed: Mapping[str, str], present: Mapping[str, object]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (current_id(old, renamed, present) for old in ids))))


def _rekeyed(counts: Mapping[str, int], renamed: Mapping[str, str], present: Mapping[str, object]) -> dict[str, int]:
    merged: dict[str, int] = {}
    for old, count in counts.items():
        if new := current_id(old, renamed, present):
            merged[new] = merged.get(new, 0) + count
    return merged


def _numbers(story: Story, hero: str, data: Json) -> dict[str, int]:
    numbers = dict(muster.fresh_state(story, hero).numbers) | {name: data["stats"][name] for name in STATS}
    for old, value in data["vars"].items():
        if name := current_id(old, story.renamed.vars, story.vars):
            words = story.vars[name].words
            if value in words:
                numbers[name] = words.index(value)
            elif not words and not isinstance(value, str):
                numbers[name] = int(value)
    for name, value in numbers.items():
        low, high = story.bounds(name)
        numbers[name] = max(low, min(high, value))
    numbers["health"] = min(numbers["health"], numbers["max_health"])
    return numbers


def _hirelings(story: Story, hired: list[Json]) -> Iterator[Hireling]:
    for each in hired:
        companion = current_id(each["companion"], story.renamed.companions, story.companions)
        ranks = Ranks(**{name: each["ranks"][name] for name in WAGE_A_RANK})
        if companion and ranks.valid:
            yield Hireling(companion, ranks)
