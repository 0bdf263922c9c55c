"""Turns a snapshot back into a state of today's story, keeping aside whatever no longer fits."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Any, Literal, NamedTuple

from rebellion.engine import State
from rebellion.engine.expressions.evaluation import Evaluator
from rebellion.engine.fighters import fighter_setup
from rebellion.engine.state import RESUME, Hireling
from rebellion.engine.working_state import WorkingState
from rebellion.rules.party.equipment import SKILL_WORDS
from rebellion.safe_text import typed_line
from rebellion.session.progress.former_ids import FormerIds, renamings
from rebellion.session.progress.scene_addresses import SceneFinder, in_words
from rebellion.session.progress.showing_counts import matched_showings
from rebellion.session.progress.snapshot import (
    Displaced,
    Glossary,
    Leftovers,
    Snapshot,
    Sold,
    Taken,
    Value,
    value_of,
)
from rebellion.story.story import Revision, Story

Section = Literal["scenes", "vars", "items", "heroes", "places", "speakers", "companions", "triggers", "talents"]


class MissingFromStory(Exception):
    """The story no longer has the hero or the scene."""


class Restored(NamedTuple):
    state: State
    leftovers: Leftovers
    revisions: tuple[Revision, ...]
    """Those that have been applied to it."""


def restore(story: Story, shot: Snapshot, glossary: Glossary) -> Restored:
    """New variables take their starting values, and numbers are held to their ranges. Raises MissingFromStory."""
    return _Restoring(story, shot, glossary).result()


def newly_left(story: Story, before: Leftovers, restored: Restored, glossary: Glossary) -> Iterator[str]:
    """For the player: what the latest edit has left no place for, and no revision's note speaks for."""
    after, explained = restored.leftovers, any(revision.note for revision in restored.revisions)
    for each in after.values:
        if each not in before.values and each.table == "items":
            yield f"{story.items[each.id].name if each.id in story.items else each.id} ×{each.value}"
        elif each not in before.values and each.table in ("vars", "texts") and not explained:
            yield f"{each.id} = {str(each.value).lower() if isinstance(each.value, bool) else each.value}"
    yield from (f"the companion {each.companion}" for each in after.hired if each not in before.hired)
    for talent in after.talents:
        if talent not in before.talents:
            yield f"the talent {(talent in story.talents and story.talents[talent].name) or talent}"
    for taken in after.taken:
        if taken not in before.taken and taken.scene in story.scenes and not explained:
            mark = glossary.menus.get(taken.menu, ())[taken.choice :][:1]
            words = mark[0].wording.partition("\n")[0] if mark else ""
            yield f"having chosen “{words}”" if words else f"a choice made in “{taken.scene}”"


class _Restoring:
    def __init__(self, story: Story, shot: Snapshot, glossary: Glossary) -> None:
        self._story, self._shot, self._glossary = story, shot, glossary
        self._displaced: list[Displaced] = []
        self._unmatched: list[Taken] = []
        self._saved_vars: set[str] = set()
        self._ids = FormerIds(story, renamings(glossary.renamed))
        self._scenes = SceneFinder(story, glossary.menus, self._ids)

    def result(self) -> Restored:
        shot, kept = self._shot, self._shot.leftovers
        hero = self._needed("heroes", shot.hero, "hero")
        scene = self._needed("scenes", shot.scene, "scene")
        stack = [
            RESUME * each.startswith(RESUME) + self._needed("scenes", each.removeprefix(RESUME), "scene")
            for each in shot.stack
        ]
        fired, lost_fired = self._sorted("triggers", (*shot.fired, *kept.fired))
        sold, lost_sold = self._sold()
        places, lost_places = self._sorted("places", (*shot.places_seen, *kept.places_seen))
        met, lost_speakers = self._sorted("speakers", (*shot.met, *kept.met))
        hired = [each for each in shot.hired or kept.hired if each.ranks.valid][:1]
        hirelings = [Hireling(new, ranks) for old, ranks in hired if (new := self._id("companions", old))]
        talents, lost_talents = self._talents(hero)
        visits = self._counts("visits", "scenes")
        state = State(
            hero=hero,
            scene=scene,
            numbers=self._numbers(hero),
            items=self._items(),
            visits={scene: 1} | {each: max(1, times) for each, times in visits.items()},
            taken=self._taken(),
            stack=tuple(stack),
            fired=frozenset(fired),
            sold=sold,
            texts=self._texts(),
            showings=matched_showings(self._story, shot.showings, self._ids),
            seed=shot.seed,
            draws=shot.draws,
            place=self._id("places", shot.place or "") or self._story.scenes[scene].place,
            music=shot.music,
            places_seen=places,
            met=met,
            # These are only preferences, so one for an item that is gone does no harm.
            worn={slot: self._id("items", item) or item for slot, item in shot.worn.items()},
            cards=tuple(dict.fromkeys(self._id("items", card) or card for card in shot.cards)),
            hireling=next(iter(hirelings), None),
            talents=talents,
            skill=next((skill for skill in SKILL_WORDS if skill == shot.skill), None),
        )
        lost_hired = () if hirelings else tuple(hired)
        left = Leftovers(
            tuple(self._displaced),
            tuple(self._unmatched),
            lost_places,
            lost_speakers,
            lost_hired,
            lost_fired,
            lost_sold,
            lost_talents,
        )
        revisions = tuple(each for each in self._story.revisions.values() if each.adds not in self._saved_vars)
        if revisions:
            working = WorkingState(Evaluator(self._story), state)
            working.run(effect for revision in revisions for effect in revision.do)
            state = working.state()
        return Restored(state, left, revisions)

    def _id(self, section: Section, old: str) -> str | None:
        return self._scenes.find(old) if section == "scenes" else self._ids.find(section, old)

    def _needed(self, section: Section, old: str, what: str) -> str:
        if found := self._id(section, old):
            return found
        raise MissingFromStory(f"The story has no {what} “{in_words(old)[:60]}” any more.")

    def _sorted(self, section: Section, ids: Iterable[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Those that are still there, and those that are not."""
        found = {old: self._id(section, old) for old in ids}
        return tuple(dict.fromkeys(filter(None, found.values()))), tuple(old for old, new in found.items() if not new)

    def _table(self, name: Literal["vars", "items", "visits", "texts"], section: Section) -> Iterator[tuple[str, Any]]:
        """Its rows under today's ids, with what was kept aside put back."""
        table = dict(getattr(self._shot, name))
        for each in self._shot.leftovers.values:
            fits = name == "vars" or isinstance(each.value, str if name == "texts" else int)
            if each.table == name and fits and table.get(each.id) == each.stand_in:
                table[each.id] = each.value
        for old, value in table.items():
            if new := self._id(section, old):
                yield new, value
            else:
                self._displaced.append(Displaced(name, old, value, None))

    def _counts(self, name: Literal["items", "visits"], section: Section) -> dict[str, int]:
        merged: dict[str, int] = {}
        for key, count in self._table(name, section):
            merged[key] = merged.get(key, 0) + count
        return merged

    def _texts(self) -> dict[str, str]:
        texts = {}
        for name, text in self._table("texts", "vars"):
            if self._story.vars[name].kind == "text":
                texts[name] = typed_line(text)
            else:
                self._displaced.append(Displaced("texts", name, text, None))
        return texts

    def _sold(self) -> tuple[dict[tuple[str, str], int], tuple[Sold, ...]]:
        found, lost = {}, []
        for each in (*self._shot.leftovers.sold, *self._shot.sold):
            if (scene := self._id("scenes", each.scene)) and (item := self._id("items", each.item)):
                found[scene, item] = max(0, each.number)
            else:
                lost.append(each)
        return found, tuple(lost)

    def _talents(self, hero: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Those that the hero is still offered, one to a level, and the rest."""
        levels = {talent: offer.level for offer in self._story.heroes[hero].talents for talent in offer.pick}
        picked: dict[int, str] = {}
        lost = []
        for old in dict.fromkeys((*self._shot.talents, *self._shot.leftovers.talents)):
            new = self._id("talents", old) or old
            if new not in levels or picked.setdefault(levels[new], new) != new:
                lost.append(old)
        return tuple(picked.values()), tuple(lost)

    def _items(self) -> dict[str, int]:
        held = {}
        for item, count in self._counts("items", "items").items():
            if (fits := min(count, self._story.items[item].max)) > 0:
                held[item] = fits
            if count > fits:
                self._displaced.append(Displaced("items", item, count, held.get(item)))
        return held

    def _numbers(self, hero: str) -> dict[str, int]:
        story = self._story
        numbers = dict(fighter_setup.fresh_state(story, hero).numbers)
        saved: dict[str, Value] = {}
        for name, value in self._table("vars", "vars"):
            value = self._ids.word(name, value) if isinstance(value, str) else value
            # Where `renamed` was added late, an old and a new id both have a value. The one that play has moved wins.
            if name not in saved or saved[name] == value_of(story, name, numbers[name]):
                saved[name] = value
        self._saved_vars = set(saved)
        numbers |= asdict(self._shot.stats)
        for name, value in saved.items():
            words = story.vars[name].words
            if value in words:
                numbers[name] = words.index(value)
            elif not words and not isinstance(value, str):
                numbers[name] = int(value)
        for name, number in numbers.items():
            low, high = story.bounds(name)
            numbers[name] = max(low, min(high, number))
        numbers["health"] = min(numbers["health"], numbers["max_health"])
        for name, value in saved.items():
            if (stand_in := value_of(story, name, numbers[name])) != value:
                self._displaced.append(Displaced("vars", name, value, stand_in))
        return numbers

    def _taken(self) -> dict[tuple[str, int], int]:
        found: dict[tuple[str, int], int] = {}
        for each in (*self._shot.taken, *self._shot.leftovers.taken):
            scene = self._id("scenes", each.scene)
            if scene and (index := self._scenes.row(scene, each.menu, each.choice)) is not None:
                found[scene, index] = max(1, each.times, found.get((scene, index), 0))
            else:
                self._unmatched.append(each)
        return found
