"""How much story there is, by region and by hero."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from rebellion.story.scenes import Ending, Fight, Menu, Riddle, Scene
from rebellion.story.story import Story
from rebellion.writer.hero_reachability import scenes_by_hero
from rebellion.writer.scene_places import groups

NO_REGION = "(no region)"


class Tally(NamedTuple):
    words: int
    scenes: int
    choices: int
    riddles: int
    battles: int
    endings: int


def statistics(story: Story) -> dict[str, Any]:
    regions: dict[str, list[str]] = {}
    for group in groups(story):
        regions.setdefault(group.region or NO_REGION, []).extend(group.scenes)
    return {
        "total": tally(story, story.scenes),
        "regions": {name: tally(story, scenes) for name, scenes in regions.items()},
        "heroes": {hero: tally(story, scenes) for hero, scenes in scenes_by_hero(story).items()},
    }


def tally(story: Story, names: Iterable[str]) -> dict[str, int]:
    scenes = [story.scenes[name] for name in names]
    ways = [scene.exit for scene in scenes]
    return Tally(
        words=sum(len(text.split()) for scene in scenes for text in _texts(scene)),
        scenes=len(scenes),
        choices=sum(not choice.travel_to for way in ways if isinstance(way, Menu) for choice in way.choices),
        riddles=sum(isinstance(way, Riddle) for way in ways),
        battles=sum(isinstance(way, Fight) for way in ways),
        endings=sum(isinstance(way, Ending) for way in ways),
    )._asdict()


def _texts(scene: Scene) -> Iterator[str]:
    """All that a player can read in a scene, with every variant."""
    lines = list(scene.text)
    if isinstance(scene.exit, Menu):
        for choice in scene.exit.choices:
            if not choice.travel_to:
                yield choice.text.source
                lines += [*choice.reply, *filter(None, [choice.locked])]
    elif isinstance(scene.exit, Riddle):
        yield from (*scene.exit.options, *(hint.source for hint in scene.exit.hints))
    yield from (text.source for line in lines for text in line.variants)
