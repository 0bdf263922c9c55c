"""What is offered between two floors."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rebellion.arcade.floors import TRAINING, usual_weapon, weapon_of
from rebellion.arcade.roster import Roster
from rebellion.arcade.run import FULL, Run
from rebellion.rules.attributes import ATTRIBUTES
from rebellion.rules.party.equipment import Weapon

REST = 40
_OFFERS = 3
_TRAINING_DOES = {
    "strength": "Deal more damage, and take less.",
    "speed": "Quicker feet and hands.",
    "accuracy": "Straighter shots, and more critical hits.",
    "defence": "Take less damage.",
}


@dataclass(frozen=True, slots=True)
class Reward:
    name: str
    description: str
    taken: Run
    """The run, once it has been picked."""
    picture: str = ""


def rewards(roster: Roster, run: Run) -> list[Reward]:
    run = replace(run, picking=False)
    offers = [*list(_weapons(roster, run))[:1], *_talents(roster, run), *_training(run)][:_OFFERS]
    if run.health < FULL:
        mended = min(FULL, run.health + REST)
        offers.append(Reward("Rest", f"Health goes from {run.health}% to {mended}%.", replace(run, health=mended)))
    return offers


def _talents(roster: Roster, run: Run) -> Iterator[Reward]:
    story = roster.story
    own = [name for offer in story.heroes[run.hero].talents for name in offer.pick]
    for name in run.shuffled("talent", own):
        if name not in run.talents:
            talent = story.talents[name]
            yield Reward(
                f"Talent: {talent.name or name}", talent.description, replace(run, talents=(*run.talents, name))
            )


def _training(run: Run) -> Iterator[Reward]:
    for name in run.shuffled("training", ATTRIBUTES):
        yield Reward(
            f"Training: {name} +{TRAINING}", _TRAINING_DOES[name], replace(run, training=(*run.training, name))
        )


def _weapons(roster: Roster, run: Run) -> Iterator[Reward]:
    """The dearest that the story would allow by now. A story with no stages offers the next dearer."""
    story, held, usual = roster.story, weapon_of(roster, run), usual_weapon(roster, run)
    names = [name for name, item in story.items.items() if item.weapon and item.suits(run.hero) and item is not held]
    items = [story.items[name] for name in run.shuffled("weapon", names)]
    least = held.price if held else 0
    if story.stages and usual:
        items = sorted((item for item in items if least <= item.price <= usual.price), key=lambda item: -item.price)
    else:
        items = sorted(
            (item for item in items if item.price >= least), key=lambda item: (item.price == least, item.price)
        )
    now = f" Yours: {_figures(held.weapon)}." if held and held.weapon else ""
    for item in items:
        if item.weapon:
            words = f"{item.description} It has {_figures(item.weapon)}.{now}".strip()
            yield Reward(f"Weapon: {item.name}", words, replace(run, weapon=item.id), item.picture)


def _figures(weapon: Weapon) -> str:
    return (
        f"{weapon.damage * weapon.count * weapon.rate:.0f} damage a second, reach {weapon.reach}, width {weapon.width}"
    )
