"""Finds the conditions that let a player come round again to an endless gain."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from rebellion.check.report.results import Finding
from rebellion.check.report.source_wording import some_of, the_scene
from rebellion.loader.quoting import shorten
from rebellion.story.logic import Condition
from rebellion.story.scenes import Branch, Menu, links
from rebellion.story.story import Story

_MOST_LINKS = 3


def by_last_condition(story: Story, findings: list[Finding]) -> list[list[Finding]]:
    """Endless gains behind the same condition go together, since it may have been meant to let a player by once."""
    groups: dict[object, list[Finding]] = {}
    for number, finding in enumerate(findings):
        conditions = list(_on_the_round(story, finding)) if finding.code == "endless-money" else []
        if passed := some_of(f"`{shorten(each.source)}` ({each.at})" for each in conditions):
            finding = replace(finding, message=f"{finding.message} The way round is not stopped by {passed}.")
        if finding.code == "endless-money" and (back := _way_back(story, finding)):
            finding = replace(finding, message=f"{finding.message} {back}")
        groups.setdefault(conditions[0].at if conditions else number, []).append(finding)
    return list(groups.values())


def _links_of_round(story: Story, finding: Finding) -> list[tuple[str, str]]:
    """Backward from the gain. The finding's game ends with one whole round."""
    path, menu = finding.path, story.scenes[finding.scene or ""].exit
    if not (isinstance(menu, Menu) and any(c.at == finding.at and any(c.destinations) for c in menu.choices)):
        return []
    began = max((number for number, scene in enumerate(path[:-1]) if scene == path[-1]), default=len(path))
    lap = path[began:-1]
    if finding.scene not in lap:
        return []
    place = lap.index(finding.scene)
    return [(lap[place - back - 1], lap[place - back]) for back in range(len(lap))]


def _on_the_round(story: Story, finding: Finding) -> Iterator[Condition]:
    for scene, target in _links_of_round(story, finding):
        yield from _between(story, scene, target)


def _way_back(story: Story, finding: Finding) -> str:
    """The links of the round into scenes that have another way in, since a stray `goto` makes such a link."""
    sources = Counter(target for scene in story.scenes.values() for target in links(scene))
    told = some_of(
        f"from {the_scene(story, scene)} to {the_scene(story, target)}"
        for scene, target in [link for link in _links_of_round(story, finding) if sources[link[1]] > 1][:_MOST_LINKS]
    )
    return f"The round leads back {told}." if told else ""


def _between(story: Story, scene: str, target: str) -> list[Condition]:
    way = story.scenes[scene].exit
    if isinstance(way, Branch):
        taken = next((number for number, row in enumerate(way.rows) if row.goto == target), -1)
        return [row.when for row in reversed(way.rows[: taken + 1]) if row.when]
    choices = [c for c in way.choices if target in (c.call, *c.destinations)] if isinstance(way, Menu) else []
    return [c.when for c in choices if c.when] if all(c.when for c in choices) else []
