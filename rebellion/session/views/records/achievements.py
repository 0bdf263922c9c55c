"""A story's achievements, and which of them have been earned in any game."""

from collections.abc import Iterable
from dataclasses import dataclass

from rebellion.session.progress.restore import current_id
from rebellion.story.story import Story


@dataclass(frozen=True, slots=True)
class AchievementStatus:
    name: str
    description: str
    earned: bool


def earned_ids(story: Story, stored: Iterable[str]) -> set[str | None]:
    return {current_id(old, story.renamed.achievements, story.achievements) for old in stored}


def achievements(story: Story, stored: Iterable[str]) -> list[AchievementStatus]:
    earned = earned_ids(story, stored)
    return [
        AchievementStatus("A hidden achievement", "", False)
        if each.hidden and each.id not in earned
        else AchievementStatus(each.name, each.description, each.id in earned)
        for each in story.achievements.values()
    ]


def tally(listed: list[AchievementStatus]) -> str:
    return f"{sum(each.earned for each in listed)} of {len(listed)}"
