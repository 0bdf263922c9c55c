"""What the choice of hero shows of each one."""

from dataclasses import dataclass

from rebellion.rules.attributes import ATTRIBUTES
from rebellion.session.views.features import Features
from rebellion.story.story import Story
from rebellion.story.world import Hero


@dataclass(frozen=True, slots=True)
class Figure:
    id: str
    label: str
    value: int
    best: int
    """Among all the heroes."""


@dataclass(frozen=True, slots=True)
class HeroCard:
    hero: Hero
    figures: tuple[Figure, ...]
    kit: tuple[str, ...]


def hero_cards(story: Story, features: Features) -> tuple[HeroCard, ...]:
    def figure(hero: Hero, name: str) -> Figure:
        among = ATTRIBUTES if name in ATTRIBUTES else (name,)
        best = max(getattr(other, each) for other in story.heroes.values() for each in among)
        return Figure(name, story.about.money if name == "gold" else name, getattr(hero, name), best)

    return tuple(
        HeroCard(
            hero,
            tuple(figure(hero, name) for name in ("health", *ATTRIBUTES, "gold") if name in features.stats),
            tuple(story.items[item].name for item in hero.items),
        )
        for hero in story.heroes.values()
    )
