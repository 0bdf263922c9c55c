"""Checks that heroes' talents and the named builds fit together."""

from collections.abc import Iterator

from rebellion.loader.spelling import listed
from rebellion.rules.party.equipment import HIGHEST_LEVEL
from rebellion.rules.party.talents import NamedBuild
from rebellion.story.story import Story
from rebellion.story.world import Hero

Fault = tuple[tuple[str | int, ...], str]
"""The keys that lead to it in the YAML, and the message."""


def talent_faults(story: Story) -> Iterator[Fault]:
    for hero in story.heroes.values():
        for path, message in _offers(hero):
            yield ("heroes", hero.id, "talents", *path), message
    for name, build in story.builds.items():
        if build.hero in story.heroes:
            for path, message in _build(story, story.heroes[build.hero], build):
                yield ("builds", name, *path), message


def _offers(hero: Hero) -> Iterator[Fault]:
    for index, offer in enumerate(hero.talents):
        for earlier in hero.talents[:index]:
            if earlier.level == offer.level:
                yield (index, "level"), f"Level {offer.level} is listed twice. A hero picks once at each level."
            for talent in (each for each in offer.pick if each in earlier.pick):
                yield (index, "pick"), f"`{talent}` is already offered at level {earlier.level}. Offer another here."


def _build(story: Story, hero: Hero, build: NamedBuild) -> Iterator[Fault]:
    offered = {talent for offer in hero.talents for talent in offer.pick}
    for index, talent in enumerate(build.talents):
        if talent in story.talents and talent not in offered:
            yield ("talents", index), f"`{hero.id}` is never offered `{talent}`. Add it to that hero's `talents`."
    for offer in hero.talents:
        if len(set(offer.pick) & set(build.talents)) > 1:
            yield ("talents",), f"Level {offer.level} gives {listed(offer.pick)}, so a build cannot have both."
    for index, item in enumerate(build.weapons):
        if item in story.items and not story.items[item].weapon:
            yield ("weapons", index), f"`{item}` is not a weapon: it has no `weapon` key."
        elif item in story.items and not story.items[item].suits(hero.id):
            yield ("weapons", index), f"`{hero.id}` cannot wield `{item}`: see its `for`."
    if build.skill and build.skill not in (known := hero.style.skills_at(HIGHEST_LEVEL)):
        yield ("skill",), f"`{hero.id}` never learns `{build.skill}`. Take {listed(known)}, or add it to `learns`."
