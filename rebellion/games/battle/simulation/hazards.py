"""What each hazard on the ground does, step by step."""

from typing import Final

from rebellion.games.battle.simulation import hits
from rebellion.games.battle.simulation.enemies import dives
from rebellion.games.battle.simulation.field import MOST_SHOTS, Field
from rebellion.games.battle.simulation.geometry import WIDTH, heading
from rebellion.games.battle.simulation.objects import Harm, Hazard, Shot

FULL_WALL: Final = 148.0
SPLINTER_STEPS: Final = 110
FUSE: Final = 48


def work_hazards(field: Field) -> None:
    for hazard in field.hazards:
        if hazard.warning:
            hazard.warning -= 1
            continue
        if hazard.life <= 0:
            continue
        hazard.life -= 1
        hazard.age += 1
        kind = hazard.kind
        if kind == "current":
            _flow(field, hazard)
        elif kind == "wall":
            _grow(field, hazard)
        elif kind == "chaff":
            hazard.x += hazard.vx
        elif kind == "mire":
            if hazard.covers(field.hero.x, field.hero.y) and not field.hero.dash:
                field.hero.snared = max(field.hero.snared, 12)
        elif kind == "flame":
            if hazard.age % 10 == 1:
                strike(field, hazard, "fire")
        elif kind == "caltrops" or kind == "barricade":
            _catch_divers(field, hazard)
        elif hazard.age == 1:
            _go_off(field, hazard)
    for hazard in field.hazards:
        if hazard.life <= 0:
            field.hazards = [lasting for lasting in field.hazards if lasting.life > 0]
            break


def _go_off(field: Field, hazard: Hazard) -> None:
    if hazard.kind == "blast":
        field.tell("blast", hazard.x, hazard.y, harm="fire")
        if hazard.side == "both":
            field.count("blasts")
        strike(field, hazard, "fire")
    elif hazard.kind == "lightning":
        field.tell("thunder", hazard.x, hazard.y, harm="shock")
        strike(field, hazard, "shock")
    elif hazard.kind == "counter":
        strike(field, hazard, "crush")
    elif hazard.kind == "blow":
        field.tell("blast", hazard.x, hazard.y, harm="crush", target="thing")
        strike(field, hazard, "crush")
    elif hazard.kind == "landing":
        kind: Harm = "fire" if hazard.effect == "burn" else "crush"
        field.tell("break", hazard.x, hazard.y, harm=kind, target="thing")
        strike(field, hazard, kind)
        if hazard.effect == "burn":
            field.lay(Hazard("flame", hazard.x, hazard.y, 24.0, 24.0, 130)).damage = hazard.damage * 0.6


def strike(field: Field, hazard: Hazard, kind: Harm) -> None:
    if hazard.side != "hero":
        if hazard.covers(field.hero.x, field.hero.y):
            hits.hurt_hero(field, hazard.damage, kind, "stun" if kind == "shock" else hazard.effect)
        for friend in field.allies:
            if hazard.covers(friend.x, friend.y):
                hits.hurt_friend(field, friend, hazard.damage, kind)
    if hazard.side != "foe":
        for foe in field.foes:
            if hazard.covers(foe.x, foe.y, foe.radius) and foe.fair_game:
                hits.hurt_foe(field, foe, hazard.damage_to_foes, kind)
    if kind == "fire":
        for cloud in field.hazards:
            if cloud.kind == "chaff" and hazard.covers(cloud.x, cloud.y, cloud.w / 2):
                ignite(field, cloud)


def ignite(field: Field, cloud: Hazard) -> None:
    if "blasts" in field.obedience.protected:
        return
    cloud.kind = "blast"
    cloud.side = "both"
    cloud.w = cloud.h = 72.0
    cloud.warning = cloud.full_warning = FUSE + field.modifiers.foresight
    cloud.life, cloud.age = 16, 0
    field.tell("warn", cloud.x, cloud.y, harm="fire", target="thing")


def chip(field: Field, hazard: Hazard, damage: float) -> None:
    hazard.health -= damage
    if hazard.health <= 0:
        hazard.life = 0
        field.tell("break", hazard.x, hazard.y, target="thing")


def _flow(field: Field, current: Hazard) -> None:
    if current.covers(field.hero.x, field.hero.y):
        field.hero.x += current.vx
    y, half = current.y, current.h / 2
    for shot in field.hero_shots:
        if -half < shot.y - y < half:
            shot.vx += current.vx * 0.1
    for shot in field.foe_shots:
        if -half < shot.y - y < half and shot.landing is None:
            shot.vx += current.vx * 0.025


def _grow(field: Field, wall: Hazard) -> None:
    inward = 1.0 if wall.vx > 0 else -1.0
    if wall.w < FULL_WALL:
        wall.w += abs(wall.vx)
        wall.x = wall.w / 2 if wall.vx > 0 else WIDTH - wall.w / 2
    elif wall.age % SPLINTER_STEPS == 0 and len(field.foe_shots) < MOST_SHOTS:
        tip = wall.x + inward * wall.w / 2
        vx, vy = heading(field.hero.x - tip, field.hero.y - wall.y, 1.2 * field.modifiers.speed)
        field.foe_shots.append(Shot("shot_salt", tip, wall.y, vx, vy, wall.damage, 400))
    hero = field.hero
    if wall.covers(hero.x, hero.y, 6.0):
        past_tip = wall.w / 2 + 6 - (hero.x - wall.x) * inward
        past_face = wall.h / 2 + 6 - abs(hero.y - wall.y)
        if past_tip < past_face:
            hero.x += past_tip * inward
        else:
            hero.y += past_face if hero.y >= wall.y else -past_face


def _catch_divers(field: Field, hazard: Hazard) -> None:
    for foe in field.astir:
        if foe.state != "diving" or foe.gone or foe.stunned or foe.aloof or not hazard.covers(foe.x, foe.y, foe.radius):
            continue
        if hazard.kind == "barricade":
            chip(field, hazard, 8.0 if foe is field.boss else 2.0)
            dives.break_off(foe)
            hits.stun(field, foe, 50)
        elif not foe.snared:
            foe.snared = 60
            hits.hurt_foe(field, foe, hazard.damage_to_foes)
