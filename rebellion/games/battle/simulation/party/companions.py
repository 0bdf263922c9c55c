"""How companions move, fight and follow orders."""

from typing import Final

from rebellion.games.battle.simulation import hits, loot
from rebellion.games.battle.simulation.actors import CompanionActor, EnemyActor
from rebellion.games.battle.simulation.enemies import dives
from rebellion.games.battle.simulation.field import MOST_ALLIES, Field
from rebellion.games.battle.simulation.geometry import FAR_SIDE, HERO_BOTTOM, MARGIN, clamp, heading, length
from rebellion.games.battle.simulation.objects import Shot
from rebellion.rules.party.equipment import Companion
from rebellion.rules.party.hiring import Ranks

ARMS_LENGTH: Final = 14.0
GUARD_RANGE: Final = 60.0
THINK_STEPS: Final = 20


def enlist(field: Field, companion: Companion, ranks: Ranks | None = None, stay: int = -1) -> None:
    rules = field.setup.rules
    if len(field.allies) < MOST_ALLIES and (rules.companions_in_contests or not field.harmless):
        friend = CompanionActor(companion, ranks, field.hero, len(field.allies))
        friend.stay = stay
        friend.blow *= rules.companion_blows
        field.allies.append(friend)


def give_order(field: Field) -> None:
    if field.allies:
        field.rallied = not field.rallied
        field.tell("order", field.hero.x, field.hero.y, target="hero", text="To me!" if field.rallied else "At them!")


def move_allies(field: Field) -> None:
    leaving = False
    for friend in field.allies:
        if friend.safe > 0:
            friend.safe -= 1
        if friend.reload > 0:
            friend.reload -= 1
        if friend.stay > 0:
            friend.stay -= 1
        guarding = field.rallied or friend.mind == "guard"
        quarry = friend.quarry
        if field.steps % THINK_STEPS == 0 or (quarry is not None and not quarry.fair_game):
            quarry = friend.quarry = _choose(field, friend, guarding)
        speed = friend.speed * field.footing
        if guarding or quarry is None:
            _cover_hero(field, friend, speed)
        elif friend.shot:
            friend.walk_to(quarry.x + friend.post, quarry.y + 120.0, speed)
        else:
            # Darting in to strike and out again keeps them from standing in the enemy's ranks.
            friend.walk_to(
                quarry.x + friend.post / 6.0, quarry.y + quarry.radius + (30.0 if friend.reload > 16 else 6.0), speed
            )
        friend.x += friend.vx
        friend.y += friend.vy
        if friend.x < MARGIN or friend.x > FAR_SIDE or friend.y < MARGIN or friend.y > HERO_BOTTOM:
            friend.x, friend.y = clamp(friend.x, MARGIN, FAR_SIDE), clamp(friend.y, MARGIN, HERO_BOTTOM)
        if quarry is not None and not friend.reload:
            _attack(field, friend, quarry)
        if field.astir and not friend.safe:
            _bump(field, friend)
        if friend.mind == "weakest":
            _gather(field, friend)
        if friend.health <= 0.0 or not friend.stay:
            leaving = True
    if leaving:
        field.allies = [friend for friend in field.allies if friend.health > 0 and friend.stay]


def _choose(field: Field, friend: CompanionActor, guarding: bool) -> EnemyActor | None:
    chosen, least = None, GUARD_RANGE if guarding and not friend.shot else 1e12
    by_health = friend.mind == "weakest" and not guarding
    for foe in field.foes:
        rank = length(foe.x - friend.x, foe.y - friend.y)
        if by_health:
            rank += foe.health * 1000.0
        if rank < least and foe.fair_game:
            chosen, least = foe, rank
    return chosen


def _cover_hero(field: Field, friend: CompanionActor, speed: float) -> None:
    """Stand before the hero, and step into the path of the shot that will arrive first."""
    hero = field.hero
    x, y, soonest = hero.x + friend.post * 0.6, hero.y - 18.0, 50.0
    for shot in field.foe_shots:
        if shot.vy > 0.3 and shot.y < y and shot.landing is None:
            arrives = (y - shot.y) / shot.vy
            if arrives < soonest and abs(shot.x + shot.vx * (hero.y - shot.y) / shot.vy - hero.x) < 14.0:
                soonest, x = arrives, shot.x + shot.vx * arrives
    friend.walk_to(x, y, speed * 1.3)


def _attack(field: Field, friend: CompanionActor, quarry: EnemyActor) -> None:
    dx, dy = quarry.x - friend.x, quarry.y - friend.y
    if not friend.shot and length(dx, dy) >= quarry.radius + ARMS_LENGTH:
        return
    blow = friend.blow * (field.setup.rules.companion_boss_blows if quarry is field.boss else 1.0)
    if friend.shot:
        vx, vy = heading(dx, dy, 5.0)
        shot = Shot(friend.shot, friend.x, friend.y, vx, vy, blow * 0.8, 50)
        shot.careful = True
        field.hero_shots.append(shot)
    else:
        hits.hurt_foe(field, quarry, blow, past_shield=False)
        if not quarry.gone and not quarry.stunned and field.roll() < 0.15:
            hits.hurt_friend(field, friend, quarry.enemy.damage * field.modifiers.force * 0.5)
    friend.reload = friend.attack_steps
    friend.attacked_at = field.steps


def _bump(field: Field, friend: CompanionActor) -> None:
    for foe in field.astir:
        if foe.state != "diving" or foe.gone or foe.stunned:
            continue
        touch = foe.radius + 3.0
        if -touch < foe.x - friend.x < touch and -touch < foe.y - friend.y < touch and not friend.safe:
            hits.hurt_friend(field, friend, foe.enemy.damage * field.modifiers.force * 0.7, "crush")
            if foe is not field.boss and foe.dive != "charge":
                dives.break_off(foe)


def _gather(field: Field, friend: CompanionActor) -> None:
    for pickup in field.pickups:
        if pickup.amount and pickup.life > 0 and length(pickup.x - friend.x, pickup.y - friend.y) < 28.0:
            loot.collect(field, pickup)
