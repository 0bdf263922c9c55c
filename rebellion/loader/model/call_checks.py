"""Makes sure that the stack of calls is finite, and never empty at a `return`."""

from collections.abc import Iterator, Mapping

from rebellion.rules.yaml_keys import Position
from rebellion.story.scenes import Call, Menu, Return, Scene, links, links_without_calls
from rebellion.story.story import Story


def call_problems(story: Story) -> Iterator[tuple[str, Position]]:
    """Conditions are left out of account, so what passes is safe in every game."""
    scenes = story.scenes
    calls = [(scene.id, target, at) for scene in scenes.values() for target, at in _calls(scene)]
    main = _reached(scenes, _starts(story))
    yield from _trigger_calls(story, main)
    if calls:
        loops = _loops(_onward(scenes, [target for _, target, _ in calls]))
        for caller, target, at in calls:
            if caller in loops and loops.get(target) == loops[caller]:
                yield (
                    f"`{target}` can lead back to this call without a `return`, so calls could pile up for ever."
                    " End every way out of it with `return: true` or an ending, or use `goto` in place of `call`.",
                    at,
                )
    for name, way_in in main.items():
        if isinstance(scenes[name].exit, Return):
            yield f"`{name}` returns, but can be entered without a `call`, from {way_in}.", scenes[name].at


def _onward(scenes: Mapping[str, Scene], waiting: list[str]) -> dict[str, list[str]]:
    """The links of these scenes and all that they lead to, which is a small part of most stories."""
    found: dict[str, list[str]] = {}
    while waiting:
        if (name := waiting.pop()) in scenes and name not in found:
            found[name] = [link for link in links(scenes[name]) if link in scenes]
            waiting += found[name]
    return found


def _starts(story: Story) -> dict[str, str]:
    """Where play goes with no call open, and by what."""
    gotos = {each.goto: f"the trigger `{each.id}`" for each in story.triggers.values() if each.goto}
    return gotos | {hero.start: f"{hero.id}'s start" for hero in story.heroes.values()}


def _reached(scenes: Mapping[str, Scene], starts: Mapping[str, str]) -> dict[str, str]:
    """The scenes at the same depth of calls, each with one way in."""
    came_from = {name: way_in for name, way_in in starts.items() if name in scenes}
    waiting = list(came_from)
    while waiting:
        for link in links_without_calls(scene := scenes[waiting.pop()]):
            if link in scenes and link not in came_from:
                came_from[link] = f"`{scene.id}`"
                waiting.append(link)
    return came_from


def _trigger_calls(story: Story, main: Mapping[str, str]) -> Iterator[tuple[str, Position]]:
    """Triggers wait while one's call is open, so a call that wandered back into the story would stop them all."""
    calling = {each.call: each for each in story.triggers.values() if each.call}
    for target, trigger in calling.items():
        shared = (name for name in _reached(story.scenes, {target: ""}) if name in main)
        if menu := next((name for name in shared if isinstance(story.scenes[name].exit, Menu)), None):
            advice = "End it with `return: true`, or use `goto` in place of `call`."
            yield (
                f"This trigger calls `{target}`, which can lead on to `{menu}` without a `return`. {advice}",
                trigger.at,
            )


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
