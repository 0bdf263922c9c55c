"""Small fights for the tests of what shows and controls a battle."""

from dataclasses import replace

from rebellion.art.bout import STEP, Bout
from rebellion.rules.arms import Companion, Style, Tactic, Weapon
from rebellion.rules.attributes import Attributes
from rebellion.rules.encounter import Encounter, Enemy, Wave
from rebellion.rules.options import BattleOptions
from rebellion.rules.setup import Ally, BattleSetup, Fighter

HOUND = Companion(name="Hound", sprite="hound")
HERO = Fighter(
    name="Maud",
    style=Style(sprite="countess"),
    health=50,
    max_health=50,
    attributes=Attributes(strength=5, speed=5, accuracy=5, defence=5),
    level=30,
    weapon=Weapon(reach=120),
    weapon_name="Knives",
    tactics={name.capitalize(): Tactic(effect=name, cost=10) for name in ("smoke", "barricade", "caltrops")},
)


def skirmish(enemy=None, **changes):
    """Three harmless footpads who take a great deal of felling, so that the fight lasts as long as a test needs."""
    setup = BattleSetup(
        encounter_id="lane",
        encounter=Encounter(name="The lane", hint="Mind the ditch.", waves=(Wave(enemies={"footpad": 3}),)),
        enemies={"footpad": enemy or Enemy(health=9999, damage=0, attacks=(), dive="hold")},
        companions={"hound": HOUND},
        hero=HERO,
        allies=(Ally(HOUND),),
        can_flee=True,
    )
    return replace(setup, **changes)


def begun(setup=None, terminal=False, **options):
    bout = Bout(setup or skirmish(), BattleOptions(**options), terminal=terminal)
    bout.tap("go")
    return bout


def wait(bout, seconds):
    for _ in range(round(seconds / STEP)):
        bout.advance(STEP)
