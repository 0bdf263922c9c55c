"""Gives a hero the talents, skill and weapon of a named build, for `balance` and the arcade."""

from dataclasses import replace

from rebellion.engine.fighters.fighter_setup import fighter, worn_gear
from rebellion.engine.state import State
from rebellion.rules.battle.battle_setup import Fighter
from rebellion.story.story import Story


def builds_of(story: Story, hero: str) -> list[str]:
    return [name for name, build in story.builds.items() if build.hero == hero]


def fighter_with_build(story: Story, state: State, name: str) -> Fighter:
    """As much of the build as this hero's level and the price of their weapon allow."""
    build, plain = story.builds[name], fighter(story, state)
    picks = [
        next((talent for talent in offer.pick if talent in build.talents), offer.pick[0])
        for offer in story.heroes[state.hero].talents
        if offer.level <= plain.level
    ]
    grown = replace(plain, talents={talent: story.talents[talent] for talent in picks}, skill=build.skill)
    held = worn_gear(story, state).get("weapon")
    for item in sorted((story.items[weapon] for weapon in build.weapons), key=lambda item: -item.price):
        if item.weapon and held and item.price <= held.price:
            return replace(grown, weapon=item.weapon, weapon_name=item.name)
    return grown
