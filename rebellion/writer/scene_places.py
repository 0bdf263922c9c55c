"""Where each scene happens. Most scenes name no place, and happen wherever the hero was."""

from collections import deque
from typing import NamedTuple

from rebellion.story.scenes import links
from rebellion.story.story import Story


class Group(NamedTuple):
    name: str
    """A place's name or, for scenes that have no place, their file's."""
    region: str
    scenes: list[str]


def in_reading_order(story: Story) -> list[str]:
    """Nearest to a start first, then what triggers lead to, then those that nothing does."""
    order: dict[str, None] = {}
    fired = [scene for trigger in story.triggers.values() if (scene := trigger.call or trigger.goto)]
    for starts in ([hero.start for hero in story.heroes.values()], fired):
        waiting = deque(starts)
        while waiting:
            if (name := waiting.popleft()) not in order:
                order[name] = None
                waiting += links(story.scenes[name])
    return list(order | dict.fromkeys(story.scenes))


def groups(story: Story) -> list[Group]:
    order = in_reading_order(story)
    places = _places(story, order)
    found: dict[str, Group] = {}
    for name in order:
        place, file = story.places.get(places.get(name, "")), story.scenes[name].at.file
        region = story.regions[place.region].name if place and place.region else ""
        key, title = (place.id, place.name) if place else (file, file)
        found.setdefault(key, Group(title, region, [])).scenes.append(name)
    return list(found.values())


def _places(story: Story, order: list[str]) -> dict[str, str]:
    """A scene that can be entered from several places goes with one in its own file, if there is one."""
    places = {name: place for name in order if (place := story.scenes[name].place)}
    for within_file in (True, False):
        waiting = deque(places)
        while waiting:
            scene = story.scenes[waiting.popleft()]
            for link in links(scene):
                if link not in places and (not within_file or story.scenes[link].at.file == scene.at.file):
                    places[link] = places[scene.id]
                    waiting.append(link)
    return places
