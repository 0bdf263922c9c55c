"""The endings of a story, and which of them have been found."""

from dataclasses import dataclass

from rebellion.session.saves.restore import current_id
from rebellion.session.session import Session
from rebellion.story.scenes import Ending


@dataclass(frozen=True, slots=True)
class EndingStatus:
    ending: Ending
    found: bool


def findings(session: Session) -> list[EndingStatus]:
    story = session.story
    found = {current_id(old, story.renamed.scenes, story.scenes) for old in session.profile.record.endings}
    return [
        EndingStatus(each.exit, each.id in found) for each in story.scenes.values() if isinstance(each.exit, Ending)
    ]


def by_hero(session: Session) -> dict[str, list[EndingStatus]]:
    """Under the names of those who can reach them, in the order of the heroes."""
    heroes = session.story.heroes
    groups: dict[tuple[str, ...], list[EndingStatus]] = {(hero,): [] for hero in heroes}
    for each in findings(session):
        groups.setdefault(tuple(hero for hero in heroes if hero in (each.ending.heroes or heroes)), []).append(each)
    return {
        "Any hero" if len(who) == len(heroes) else " or ".join(heroes[hero].name for hero in who): theirs
        for who, theirs in groups.items()
        if theirs
    }


def tally(some: list[EndingStatus]) -> str:
    return f"{sum(each.found for each in some)} of {len(some)}"
