"""What the fallen drop, and picking it up."""

from math import sqrt
from typing import Final

from rebellion.games.battle.simulation.actors import FULL_STAMINA, EnemyActor
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import HERO_BOTTOM, MARGIN, WIDTH, clamp, heading
from rebellion.games.battle.simulation.objects import Pickup, PickupKind

POWER_UPS: Final[tuple[PickupKind, ...]] = ("haste", "might", "ward", "stamina")
POWER_UP_STEPS: Final = 420
FOOD_SHARE: Final = 0.08
FALL: Final = 0.6
PULL_RANGE: Final = 26.0


def drop(field: Field, kind: PickupKind, x: float, y: float, amount: int = 0, item: str = "") -> None:
    x = clamp(x + field.between(-6, 6), MARGIN, WIDTH - MARGIN)
    field.pickups.append(Pickup(kind, x, clamp(y, MARGIN, HERO_BOTTOM), amount, item))


def drop_coins(field: Field, x: float, y: float, amount: int) -> None:
    if amount:
        drop(field, "purse" if amount >= 3 else "coin", x, y, amount)


def drop_power_up(field: Field, x: float, y: float) -> None:
    drop(field, POWER_UPS[field.pick(len(POWER_UPS))], x, y)


def drop_share(field: Field, foe: EnemyActor, shares: int) -> None:
    """Deal out the encounter's loot so that the last enemy drops the last of it."""
    part = min(1.0, shares / field.drops_to_come)
    field.drops_to_come = max(8 if field.boss else 1, field.drops_to_come - 1)
    gold = min(field.gold_to_drop, int(field.gold_to_drop * part + field.roll()))
    field.gold_to_drop -= gold
    drop_coins(field, foe.x, foe.y, gold + foe.carrying)
    for _ in range(min(len(field.spoils_to_drop), int(len(field.spoils_to_drop) * part + field.roll()))):
        drop(field, "item", foe.x, foe.y, 1, field.spoils_to_drop.pop())
    luck = field.roll() / min(1.5, foe.enemy.health / 14)
    if field.harmless or len(field.pickups) > 30:
        return
    if luck < 0.04:
        drop(field, "food", foe.x, foe.y)
    elif luck < 0.11:
        drop_power_up(field, foe.x, foe.y)


def move_pickups(field: Field, gather: bool) -> None:
    hero, spent = field.hero, False
    for pickup in field.pickups:
        dx, dy = hero.x - pickup.x, hero.y - pickup.y
        span = sqrt(dx * dx + dy * dy) if -PULL_RANGE < dx < PULL_RANGE else PULL_RANGE
        if span < 9.0:
            collect(field, pickup)
        elif gather or span < PULL_RANGE:
            vx, vy = heading(dx, dy, 6.0 if gather else 2.5)
            pickup.x += vx
            pickup.y += vy
        else:
            pickup.y = pickup.y + FALL if pickup.y + FALL < HERO_BOTTOM else HERO_BOTTOM
            pickup.life -= 1
        if pickup.life <= 0:
            spent = True
    if spent:
        field.pickups = [pickup for pickup in field.pickups if pickup.life > 0]


def heal_hero(field: Field, share: float) -> None:
    hero = field.hero
    gain = min(hero.max_health - hero.health, hero.max_health * share)
    hero.health += gain
    field.tell("heal", hero.x, hero.y, gain, target="hero")


def collect(field: Field, pickup: Pickup) -> None:
    hero, kind = field.hero, pickup.kind
    pickup.life = 0
    if kind == "item":
        field.spoils[pickup.item] = field.spoils.get(pickup.item, 0) + 1
        field.tell("power_up", pickup.x, pickup.y, text=pickup.item.replace("_", " ").capitalize())
    elif kind == "coin" or kind == "purse":
        field.gold += pickup.amount
        field.tell("coin", pickup.x, pickup.y, pickup.amount)
    elif kind == "food":
        field.meals += 1
        field.tell("food", pickup.x, pickup.y)
        heal_hero(field, FOOD_SHARE)
    else:
        field.tell("power_up", pickup.x, pickup.y, text=kind.capitalize())
        if kind == "haste":
            hero.haste = POWER_UP_STEPS
        elif kind == "might":
            hero.might = POWER_UP_STEPS
        elif kind == "ward":
            hero.ward = POWER_UP_STEPS
        else:
            hero.stamina = FULL_STAMINA
