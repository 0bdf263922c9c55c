"""The endings of a story, and which of them have been found."""

from collections.abc import Iterable
from dataclasses import dataclass

from rebellion.story.lazy_section import may_hold
from rebellion.story.scenes import Ending
from rebellion.story.story import Story


@dataclass(frozen=True, slots=True)
class EndingStatus:
    title: str
    found: bool


EndingGroups = dict[str, list[EndingStatus]]


def by_hero(story: Story, found_ids: Iterable[str]) -> EndingGroups:
    """Under the names of those who can reach them, in the order of the heroes."""
    heroes, found = story.heroes, set(found_ids)
    groups: dict[tuple[str, ...], list[EndingStatus]] = {(hero,): [] for hero in heroes}
    for scene in may_hold(story.scenes, Ending):
        if isinstance(ending := scene.exit, Ending):
            who = tuple(hero for hero in heroes if hero in (ending.heroes or heroes))
            groups.setdefault(who, []).append(EndingStatus(ending.title, scene.id in found))
    named: EndingGroups = {}
    for who, theirs in groups.items():
        if theirs:
            name = "Any hero" if len(who) == len(heroes) else " or ".join(heroes[hero].name for hero in who)
            named.setdefault(name, []).extend(theirs)
    return named


def tally(*groups: list[EndingStatus]) -> str:
    return f"{sum(each.found for group in groups for each in group)} of {sum(map(len, groups))}"
