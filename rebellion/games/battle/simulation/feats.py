"""Pays for playing well: chains, close calls, and escorts felled before their leader."""

from math import ceil
from typing import Final

from rebellion.games.battle.simulation import loot
from rebellion.games.battle.simulation.actors import FULL_STAMINA, EnemyActor
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import steps

PAID_CHAIN: Final = 5
PAID_CLOSE_CALLS: Final = 3
CLOSE: Final = 13.0
"""How near to the hero's centre a shot must pass."""
CLOSE_CALL_REST: Final = 30
WATCH_STEPS: Final = 3
LINK_STAMINA: Final = 1.0
CHAIN_STAMINA: Final = 12.0
CLOSE_CALL_STAMINA: Final = 5.0
LEADER_STAMINA: Final = 30.0


def gain_stamina(field: Field, amount: float) -> None:
    field.hero.stamina = min(FULL_STAMINA, field.hero.stamina + amount)


def beat(field: Field, foe: EnemyActor) -> None:
    """An enemy has fallen or yielded, which count alike so that mercy costs nothing."""
    if not field.setup.rules.feats_pay:
        return
    feats = field.feats
    feats.beaten += 1
    feats.chain += 1
    feats.chain_ends = field.steps + steps(field.setup.rules.chain_seconds)
    feats.best_chain = max(feats.best_chain, feats.chain)
    if feats.chain > 1:
        field.tell("chain", foe.x, foe.y, feats.chain)
        gain_stamina(field, LINK_STAMINA if feats.chain % PAID_CHAIN else CHAIN_STAMINA)
    if feats.chain % PAID_CHAIN == 0:
        feats.chains += 1
        field.kit.note("chain", foe.x, foe.y)
        _pay(field, foe.x, foe.y, 3)
    if foe.leader is not None:
        feats.stripped.append(foe.leader.serial)
    elif foe.escorts == 0 and foe.serial in feats.stripped:
        feats.escorted_leaders += 1
        field.tell("escorts", foe.x, foe.y)
        gain_stamina(field, LEADER_STAMINA)
        _pay(field, foe.x, foe.y, 2)


def take_hit(field: Field) -> None:
    field.feats.hits_taken += 1
    field.feats.chain = 0


def win(field: Field) -> None:
    """A hero who was never hit has earned what is left of the purse."""
    if not field.feats.hits_taken:
        _pay(field, field.hero.x, field.hero.y - 40, 1)


def watch(field: Field) -> None:
    feats, hero = field.feats, field.hero
    if feats.chain:
        if not field.standing and field.boss is None:
            # A chain is not lost for want of anyone to fight.
            feats.chain_ends += 1
        elif field.steps >= feats.chain_ends:
            feats.chain = 0
    if field.steps % WATCH_STEPS or field.steps < feats.next_close_call:
        return
    # Only a hero who is moving, and could have been hurt, has dodged anything.
    if (hero.vx or hero.vy) and not (hero.safe or field.harmless) and field.setup.rules.feats_pay and _brushed(field):
        feats.close_calls += 1
        feats.next_close_call = field.steps + CLOSE_CALL_REST
        field.tell("close_call", hero.x, hero.y, target="hero")
        gain_stamina(field, CLOSE_CALL_STAMINA)
        if feats.close_calls % PAID_CLOSE_CALLS == 0:
            _pay(field, hero.x, hero.y - 30, 4)


def _brushed(field: Field) -> bool:
    """Whether a shot or a diver is near the hero and already going away."""
    hero = field.hero
    x, y = hero.x, hero.y
    for shot in field.foe_shots:
        if y - shot.y >= CLOSE or shot.y - y >= CLOSE or not -CLOSE < shot.x - x < CLOSE or shot.landing is not None:
            continue
        if (shot.x - x) * (shot.vx - hero.vx) + (shot.y - y) * (shot.vy - hero.vy) > 0:
            return True
    for foe in field.astir:
        if foe.state == "diving" and not foe.stunned and foe.enemy.damage:
            near = abs(foe.y - y) < foe.radius + CLOSE and abs(foe.x - x) < foe.radius + CLOSE
            if near and (foe.x - x) * foe.vx + (foe.y - y) * foe.vy > 0:
                return True
    return False


def _pay(field: Field, x: float, y: float, parts: int) -> None:
    """Drop one of so many parts of the purse."""
    feats = field.feats
    prize = min(feats.purse - feats.prizes, ceil(feats.purse / parts))
    feats.prizes += prize
    loot.drop_coins(field, x, y, prize)
