"""Small fights for the tests, built without a story."""

from dataclasses import replace
from functools import cache

from rebellion.cli.commands.balance import staged_setup
from rebellion.games.battle import Battle, Controls
from rebellion.games.battle.bots import Bot
from rebellion.games.battle.simulation.objects import Shot
from rebellion.loader import load_story
from rebellion.paths import CAMPAIGN
from rebellion.rules.attributes import Attributes
from rebellion.rules.battle.battle_setup import BattleSetup, Fighter
from rebellion.rules.enemies.encounter import Encounter, Wave
from rebellion.rules.enemies.enemy import Enemy
from rebellion.rules.party.equipment import Style, Weapon

STILL = Controls()
FIRE = Controls(attack=True)
POST = Enemy(health=9999, role="banner", dive="hold", attacks=())
"""Stands in its place and does nothing."""
AVERAGE = Attributes(strength=5, speed=5, accuracy=5, defence=5)
HERO = Fighter(
    name="Hero", style=Style(), health=100, max_health=100, attributes=AVERAGE, level=1, weapon=Weapon(), weapon_name=""
)


@cache
def campaign():
    return load_story(CAMPAIGN)


def staged(encounter, hero="yeoman", seed=0, **changes):
    return replace(staged_setup(campaign(), hero, encounter, seed), **changes)


def setup_of(enemies=None, wave=None, *, hero=HERO, encounter=None, **changes):
    enemies = enemies or {"post": POST}
    waves = () if encounter and "boss" in encounter else (Wave(enemies=wave or dict.fromkeys(enemies, 1)),)
    fight = Encounter(**{"waves": waves, **(encounter or {})})
    return BattleSetup(
        encounter_id="test", encounter=fight, enemies=enemies, hero=hero, **{"companions": {}, **changes}
    )


def drawn_up(*args, **changes):
    """A battle whose first wave has flown in, with no dive yet and the hero's stamina full."""
    battle = Battle(setup_of(*args, **changes))
    run(battle, 1)
    while any(foe.state == "entering" for foe in battle.foes) and battle.boss is None:
        battle.dive_wait = 100.0
        run(battle, 1)
    battle.hero.stamina = 100.0
    return battle


def run(battle, steps, controls=STILL):
    """Every event of those steps."""
    events = []
    for _ in range(steps):
        battle.step(controls)
        events += battle.events
    return events


def sampled(battle, times, read):
    """A reading every ten steps."""
    readings = []
    for _ in range(times):
        run(battle, 10)
        readings.append(read())
    return readings


def until(battle, happened, controls=STILL, limit=3000):
    events = []
    for _ in range(limit):
        if happened():
            return events
        events += run(battle, 1, controls)
    raise AssertionError(f"It did not happen in {limit} steps.")


def of_kind(events, kind, target=None):
    return [event for event in events if event.kind == kind and target in (None, event.target)]


def shoot_at(battle, body, damage=5.0, **traits):
    """A shot of the hero's that lands on the next step."""
    shot = Shot("shot_arrow", body.x + body.vx, body.y + body.vy, 0.0, 0.0, damage, 1)
    for name, value in traits.items():
        setattr(shot, name, value)
    battle.hero_shots.append(shot)
    return run(battle, 1)


def drop_on_hero(battle, height=40.0, damage=10.0, effect="none"):
    shot = Shot("shot_stone", battle.hero.x, battle.hero.y - height, 0.0, 2.0, damage, 200)
    shot.effect = effect
    battle.foe_shots.append(shot)
    return shot


def fought(setup, bot="average"):
    battle = Battle(setup)
    Bot(bot, setup.seed).fight(battle)
    return battle
