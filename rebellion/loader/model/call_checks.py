"""Makes sure that the stack of calls is finite, and never empty at a `return`."""

from collections.abc import Iterator, Mapping

from rebellion.rules.yaml_keys import Position
from rebellion.story.scenes import Call, Menu, Return, Scene, links, links_without_calls
from rebellion.story.story import Story


def call_problems(story: Story) -> Iterator[tuple[str, Position]]:
    """Conditions are left out of account, so what passes is safe in every game."""
    scenes = story.scenes
    calls = [(scene.id, target, at) for scene in scenes.values() for target, at in _calls(scene)]
    if calls:
        loops = _loops({name: [link for link in links(scene) if link in scenes] for name, scene in scenes.items()})
        for caller, target, at in calls:
            if loops.get(target) == loops[caller]:
                yield (
                    f"`{target}` can lead back to this call without a `return`, so calls could pile up for ever."
                    " End every way out of it with `return: true` or an ending, or use `goto` in place of `call`.",
                    at,
                )
    if any(isinstance(scene.exit, Return) for scene in scenes.values()):
        came_from = {hero.start: f"{hero.id}'s start" for hero in story.heroes.values()}
        waiting = list(came_from)
        while waiting:
            if not (scene := scenes.get(waiting.pop())):
                continue
            if isinstance(scene.exit, Return):
                way_in = came_from[scene.id]
                yield f"`{scene.id}` returns, but can be entered without a `call`, from {way_in}.", scene.at
            for link in links_without_calls(scene):
                if link not in came_from:
                    came_from[link] = f"`{scene.id}`"
                    waiting.append(link)


def _calls(scene: Scene) -> list[tuple[str, Position]]:
    if isinstance(scene.exit, Menu):
        return [(choice.call, choice.at) for choice in scene.exit.choices if choice.call]
    return [(scene.exit.scene, scene.at)] if isinstance(scene.exit, Call) else []


def _loops(onward: Mapping[str, list[str]]) -> dict[str, str]:
    """Gives the same label to scenes that can each reach the other (Kosaraju's method, without recursion)."""
    finished, seen = [], set()
    backward: dict[str, list[str]] = {name: [] for name in onward}
    trail = [("", iter(onward))]
    while trail:
        name, rest = trail[-1]
        if (link := next((link for link in rest if link not in seen), None)) is None:
            finished.append(trail.pop()[0])
            continue
        seen.add(link)
        trail.append((link, iter(onward[link])))
        for target in onward[link]:
            backward[target].append(link)
    labels: dict[str, str] = {}
    for root in reversed(finished[:-1]):
        waiting = [root]
        while waiting:
            if (name := waiting.pop()) not in labels:
                labels[name] = root
                waiting += backward[name]
    return labels
