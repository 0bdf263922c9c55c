"""How much story there is, by region and by hero."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

from rebellion.story.scenes import Ask, Ending, Fight, Menu, Riddle, Scene, Trigger
from rebellion.story.story import Story
from rebellion.writer.hero_reachability import HeroReach
from rebellion.writer.scene_places import groups

NO_REGION = "(no region)"


class Tally(NamedTuple):
    words: int
    scenes: int
    choices: int
    tests: int
    triggers: int
    asks: int
    riddles: int
    battles: int
    endings: int


def statistics(story: Story) -> dict[str, Any]:
    regions: dict[str, list[str]] = {}
    for group in groups(story):
        regions.setdefault(group.region or NO_REGION, []).extend(group.scenes)
    heroes = {hero: HeroReach(story, hero) for hero in story.heroes}
    return {
        "total": tally(story, story.scenes, story.triggers.values()),
        "regions": {name: tally(story, scenes) for name, scenes in regions.items()},
        "heroes": {
            hero: tally(story, reach.follow(), [t for t in story.triggers.values() if reach.may_hold(t.when)])
            for hero, reach in heroes.items()
        },
    }


def tally(story: Story, names: Iterable[str], triggers: Collection[Trigger] = ()) -> dict[str, int]:
    """Triggers belong to no region."""
    scenes = [story.scenes[name] for name in names]
    ways = [scene.exit for scene in scenes]
    texts = [text for scene in scenes for text in _texts(scene)]
    texts += [text.source for trigger in triggers for line in trigger.text for text in line.variants]
    return Tally(
        words=sum(len(text.split()) for text in texts),
        scenes=len(scenes),
        choices=sum(not choice.travel_to for way in ways if isinstance(way, Menu) for choice in way.choices),
        tests=sum(bool(choice.test) for way in ways if isinstance(way, Menu) for choice in way.choices),
        triggers=len(triggers),
        asks=sum(isinstance(way, Ask) for way in ways),
        riddles=sum(isinstance(way, Riddle) for way in ways),
        battles=sum(isinstance(way, Fight) for way in ways),
        endings=sum(isinstance(way, Ending) for way in ways),
    )._asdict()


def _texts(scene: Scene) -> Iterator[str]:
    """All that a player can read in a scene, with every variant."""
    lines = list(scene.text)
    yield scene.heading
    if isinstance(scene.exit, Menu):
        for choice in scene.exit.choices:
            if not choice.travel_to:
                yield choice.text.source
                lines += [*choice.every_reply, *filter(None, [choice.locked])]
    elif isinstance(scene.exit, Riddle):
        yield from (*scene.exit.options, *(hint.source for hint in scene.exit.hints))
    yield from (text.source for line in lines for text in line.variants)
