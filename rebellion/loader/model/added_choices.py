"""Puts into menus the choices that are written elsewhere: under `extend`, and on the map."""

from collections.abc import Sequence
from dataclasses import replace

from rebellion.story.logic import Condition, Visited
from rebellion.story.scenes import Choice, Menu, Scene
from rebellion.story.story import Story
from rebellion.story.text import Text


def extended(menu: Menu, more: Sequence[Choice]) -> Menu:
    """`more` goes before the menu's fallback and before its closing way out, which a player looks for at the foot."""
    choices = menu.choices
    cut = next((index for index, choice in enumerate(choices) if choice.fallback), len(choices))
    last = max((index for index, choice in enumerate(choices) if not choice.fallback), default=None)
    if last is not None and _is_way_out(choices[last]):
        cut = min(cut, last)
    return Menu(choices=(*choices[:cut], *more, *choices[cut:]))


def _is_way_out(choice: Choice) -> bool:
    return choice.goto is not None and not (choice.when or choice.once or choice.call or choice.test)


def journeys(story: Story) -> dict[str | None, list[Choice]]:
    """By region, a choice for each place that its map can take the hero to."""
    found: dict[str | None, list[Choice]] = {}
    for place in story.places.values():
        if place.arrive:
            words = f"Travel to {place.name}"
            name = story.label("places", place.id, "name")
            choice = Choice(
                text=Text(("Travel to ", *name.parts) if name else (words,), words),
                when=place.open or Condition(Visited(place.arrive), f"visited({place.arrive})", place.at),
                goto=place.arrive,
                id=f"travel_to_{place.id}",
                travel_to=place.id,
                at=place.at,
            )
            found.setdefault(place.region, []).append(choice)
    return found


def with_travel(scene: Scene, menu: Menu, stops: Sequence[Choice]) -> Scene:
    others = (choice for choice in stops if choice.travel_to != scene.place)
    return replace(scene, exit=Menu(choices=(*menu.choices, *others)))
