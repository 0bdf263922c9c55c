"""The full-screen announcements that events call for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rebellion.engine import State, events
from rebellion.engine.events import Event
from rebellion.rules.battle.battle_setup import BattleSetup
from rebellion.session.narration import VERDICTS, battle_figures, counted
from rebellion.session.views.own_look import has_own_look
from rebellion.story.scenes import Ending
from rebellion.story.story import Story

_PICTURES = {"win": "splash_victory", "flee": "splash_flee", "lose": "splash_defeat"}


@dataclass(frozen=True, slots=True)
class Splash:
    title: str
    picture: str = ""
    lines: tuple[str, ...] = ()
    of_place: bool = False


def _splash(title: str, picture: str, *lines: str, of_place: bool = False) -> Splash:
    return Splash(title, picture, tuple(filter(None, lines)), of_place)


def opening(story: Story, hero_id: str) -> Splash:
    hero = story.heroes[hero_id]
    incipit = "" if has_own_look(story.about) else f"Here begins {story.about.title}."
    return _splash(hero.name, hero.portrait or story.about.picture, hero.title, incipit)


def to_arms(setup: BattleSetup) -> Splash:
    notes = (setup.encounter.twists[twist].note for twist in setup.twists)
    return _splash(setup.encounter.name or "A fight", "splash_battle", setup.encounter.hint, *notes)


def closing(story: Story, ending: Ending) -> Splash:
    others = "Another hero would have seen it differently." if len(story.heroes) > 1 else ""
    return _splash(ending.title, ending.picture or story.about.picture, "The End", others)


def announce(story: Story, before: State | None, happened: Sequence[Event]) -> Iterator[Splash]:
    for index, event in enumerate(happened):
        match event:
            case events.Arrived(place_id, first=True):
                place = story.places[place_id]
                if event.new_region and place.region:
                    region = story.regions[place.region]
                    yield _splash(region.name, region.picture, region.description, of_place=True)
                yield _splash(place.name, place.picture, place.description, of_place=True)
            case events.BattleOver() if before:
                yield _summary(story, before, event, happened[index + 1 :])


def _summary(story: Story, before: State, over: events.BattleOver, following: Sequence[Event]) -> Splash:
    was = before.numbers
    health, gold, spoils = was["health"], was["gold"], []
    for event in following:
        match event:
            case events.Died():
                return _splash("You have died", "splash_death", story.encounters[over.encounter].name)
            case events.StatChanged("health", _, new):
                health = new
            case events.StatChanged("gold", _, new):
                gold = new
            case events.ItemChanged(item, by):
                spoils.append(counted(story.items[item].name, by))
            case events.Entered():
                break
    money = story.about.money.capitalize()
    return _splash(
        VERDICTS[over.result.verdict],
        _PICTURES[over.result.verdict],
        f"Health {was['health']} → {health}   {money} {was['gold']} → {gold}",
        f"Picked up: {', '.join(spoils)}" if spoils else "",
        " · ".join(f"{label} {count}" for label, count in battle_figures(story, over.encounter, over.result)),
    )
