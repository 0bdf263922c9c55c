"""A story's achievements, and which of them have been earned in any game."""

from dataclasses import dataclass

from rebellion.session.progress.former_ids import FormerIds
from rebellion.session.saves.profile import Record
from rebellion.story.story import Story


@dataclass(frozen=True, slots=True)
class AchievementStatus:
    name: str
    description: str
    earned: bool


def earned_ids(story: Story, record: Record) -> set[str]:
    ids = FormerIds(story, record.renamed)
    return {ids.today("achievements", old) for old in record.achievements}


def achievements(story: Story, record: Record) -> list[AchievementStatus]:
    earned = earned_ids(story, record)
    return [
        AchievementStatus("A hidden achievement", "", False)
        if each.hidden and each.id not in earned
        else AchievementStatus(each.name, each.description, each.id in earned)
        for each in story.achievements.values()
    ]


def tally(listed: list[AchievementStatus]) -> str:
    return f"{sum(each.earned for each in listed)} of {len(listed)}"
