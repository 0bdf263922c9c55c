"""Small fights for the tests of what shows and controls a battle."""

from dataclasses import replace

from rebellion.games.battle import STEPS_A_SECOND
from rebellion.games.runner import Runner
from rebellion.rules.attributes import Attributes
from rebellion.rules.battle.battle_setup import Ally, BattleSetup, Fighter
from rebellion.rules.enemies.encounter import Encounter, Enemy, Wave
from rebellion.rules.game_options import GameOptions
from rebellion.rules.party.equipment import Companion, Style, Tactic, Weapon

STEP = 1 / STEPS_A_SECOND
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
    runner = Runner(setup or skirmish(), GameOptions(**options), terminal=terminal)
    runner.tap("go")
    return runner


def wait(runner, seconds):
    for _ in range(round(seconds / STEP)):
        runner.advance(STEP)
