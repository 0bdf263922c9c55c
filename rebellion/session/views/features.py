"""Which parts of the engine a story uses, so that the interface shows no others."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass

from rebellion.rules.attributes import ATTRIBUTES
from rebellion.story import logic, scenes
from rebellion.story.lazy_section import may_hold
from rebellion.story.story import Story
from rebellion.story.world import Hero


@dataclass(frozen=True, slots=True, kw_only=True)
class Features:
    hero_choice: bool
    fights: bool
    stats: frozenset[str]
    """Among `level`, `health`, `gold` and the attributes."""
    pack: bool
    map: bool
    places: bool
    journal: bool
    shops: bool
    riddles: bool
    achievements: bool
    undo: bool

    @property
    def classic(self) -> bool:
        """Whether the Classic setting changes anything."""
        return self.fights or self.undo


def features_of(story: Story) -> Features:
    kinds = (scenes.Fight, scenes.Shop, scenes.Hiring, scenes.Riddle)
    exits = {type(scene.exit) for kind in kinds for scene in may_hold(story.scenes, kind)}
    fights, places = scenes.Fight in exits, story.places.values()
    stats = {"level", "health", *ATTRIBUTES} if fights else set()
    if exits & {scenes.Shop, scenes.Hiring} or any(each.loot for each in story.encounters.values()):
        stats.add("gold")
    # Looking through every expression is slow, and a long story with fights and shops has no need of it.
    if not (fights and "gold" in stats):
        stats |= {*_stats_given(story), *_stats_named(story)}
    return Features(
        hero_choice=len(story.heroes) > 1,
        fights=fights,
        stats=frozenset(stats),
        pack=bool(story.items) or any(hero.talents or hero.style.learns for hero in story.heroes.values()),
        map=any(each.arrive or each.known or each.danger or each.region or each.x is not None for each in places),
        places=bool(places),
        journal=bool(story.journal)
        or any(each.about for each in story.speakers.values())
        or any(scene.secret for scene in story.scenes.values()),
        shops=scenes.Shop in exits,
        riddles=scenes.Riddle in exits,
        achievements=bool(story.achievements),
        undo=story.about.undo,
    )


def _stats_given(story: Story) -> Iterator[str]:
    plain = Hero(id="", start="")
    for hero in story.heroes.values():
        yield from (name for name in ("gold", "health", *ATTRIBUTES) if getattr(hero, name) != getattr(plain, name))
        if hero.max_health:
            yield "health"


def _stats_named(root: object) -> Iterator[str]:
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if isinstance(node, logic.Var | logic.Assign) and node.name in logic.STATS:
            yield node.name.removeprefix("max_")
        elif isinstance(node, logic.Level):
            yield "level"
        if isinstance(node, Mapping):
            waiting += node.values()
        elif isinstance(node, tuple | list):
            waiting += node
        elif is_dataclass(node):
            waiting += (getattr(node, each.name) for each in fields(node) if each.name != "at")
