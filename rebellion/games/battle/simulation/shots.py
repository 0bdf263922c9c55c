"""Shots in flight, and what they meet."""

from typing import Final

from rebellion.games.battle.simulation import hazards, hits
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import HEIGHT, WIDTH, steps
from rebellion.games.battle.simulation.objects import Hazard, Shot

BELOW_FIELD: Final = HEIGHT + 8.0
PAST_FIELD: Final = WIDTH + 8.0
MOST_HERO_SHOTS: Final = 60


def fly_hero_shots(field: Field) -> None:
    breakable = [shot for shot in field.foe_shots if shot.breakable] if field.breakables_loosed else []
    obstacles = []
    for hazard in field.hazards:
        if hazard.health > 0.0:
            obstacles.append(hazard)
    if len(field.hero_shots) > MOST_HERO_SHOTS:
        del field.hero_shots[:-MOST_HERO_SHOTS]
    flying = []
    for shot in field.hero_shots:
        shot.life -= 1
        x = shot.x = shot.x + shot.vx
        y = shot.y = shot.y + shot.vy
        if y < 0.0:
            shot.life = 0
        _meet_foes(field, shot)
        for other in breakable:
            if -8.0 < other.y - y < 8.0 and other.life > 0 and abs(other.x - x) < shot.radius + 5:
                _put_out(other)
                field.tell("break", other.x, other.y, target="thing")
        for hazard in obstacles:
            if hazard.covers(x, y, 2.0) and hazard.health > 0:
                _meet_obstacle(field, shot, hazard)
        if shot.life > 0:
            flying.append(shot)
    field.hero_shots = flying


def _meet_foes(field: Field, shot: Shot) -> None:
    x, y, radius = shot.x, shot.y, shot.radius
    room = field.widest + 4.0
    top, bottom = y - room, y + room
    left, right = x - room - radius, x + room + radius
    # Each shot meets each foe on each step, so most are ruled out by comparisons alone.
    for foe in field.foes:
        if foe.x <= left or foe.x >= right or foe.y <= top or foe.y >= bottom:
            continue
        if abs(foe.y - y) > foe.radius + 3.0 or abs(foe.x - x) > foe.radius + radius:
            continue
        if foe.serial in shot.struck or not (foe.fair_game if shot.careful else foe.in_reach):
            continue
        if (foe.spare or not foe.hostile) and abs(foe.x - x) > foe.radius * 0.7:
            # Those who should not be hit are hit only squarely.
            continue
        shot.struck.append(foe.serial)
        stopped = (foe.shield_up and not shot.heavy) or foe is field.boss
        if not shot.careful and foe.hostile and (shot.heavy or not foe.shield_up):
            field.kit.note("hit", foe.x, foe.y)
            if shot.harm == "critical":
                field.kit.note("critical", foe.x, foe.y)
        hits.hurt_foe(field, foe, shot.damage, shot.harm, shot.heavy)
        shot.pierce -= 1
        if shot.pierce < 0 or stopped:
            shot.life = 0
            return


def _meet_obstacle(field: Field, shot: Shot, obstacle: Hazard) -> None:
    if obstacle.kind == "wall":
        shot.life = 0
        field.tell("hit", shot.x, shot.y, shot.damage, target="thing")
        hazards.chip(field, obstacle, shot.damage)
    elif not shot.careful and 0 not in shot.struck:
        # The hero strikes through a barricade, but wears it down.
        shot.struck.append(0)
        hazards.chip(field, obstacle, field.hero.attack_steps / 50 / field.hero.weapon.count)


def _put_out(shot: Shot) -> None:
    shot.life = 0
    if shot.landing is not None:
        shot.landing.life = shot.landing.warning = 0


def fly_foe_shots(field: Field) -> None:
    hero = field.hero
    hero_x, hero_y = hero.x, hero.y
    touch = 15.0 if hero.parry else hero.radius + 2.0
    cover: list[Hazard] = []
    cover_and_chaff: list[Hazard] = []
    for hazard in field.hazards:
        if hazard.side == "hero":
            cover.append(hazard)
            cover_and_chaff.append(hazard)
        elif hazard.kind == "chaff":
            cover_and_chaff.append(hazard)
    # Only a shot as low as the highest companion can meet one.
    highest = BELOW_FIELD + 1.0
    for friend in field.allies:
        if friend.y - friend.radius - 1.0 < highest:
            highest = friend.y - friend.radius - 1.0
    flying = []
    for shot in field.foe_shots:
        if shot.life <= 0:
            continue
        shot.life -= 1
        x = shot.x = shot.x + shot.vx
        y = shot.y = shot.y + shot.vy
        if shot.landing is not None:
            pass
        elif hero_y - y < touch and y - hero_y < touch and -touch < x - hero_x < touch:
            _meet_hero(field, shot)
        elif y > BELOW_FIELD or y < -12.0 or x < -8.0 or x > PAST_FIELD:
            shot.life = 0
        else:
            if cover or (cover_and_chaff and shot.effect == "burn"):
                _meet_cover(field, shot, cover_and_chaff if shot.effect == "burn" else cover)
            if y > highest:
                _meet_allies(field, shot)
        if shot.life > 0:
            flying.append(shot)
    field.foe_shots = flying


def _meet_hero(field: Field, shot: Shot) -> None:
    hero = field.hero
    if hero.parry:
        shot.life = 0
        returned = Shot(shot.sprite, shot.x, shot.y, -shot.vx * 2, -shot.vy * 2, hero.power * 0.4, 90)
        returned.careful = True
        field.hero_shots.append(returned)
        field.tell("block", shot.x, shot.y, target="hero")
    elif hero.shield_up and shot.vy > 0 and not hero.safe:
        shot.life = 0
        hero.shield_down = hero.shield_steps
        field.tell("block", shot.x, shot.y, target="hero")
    elif hits.hurt_hero(field, shot.damage, shot.harm, shot.effect):
        shot.life = 0
        if shot.effect == "pull" and hero.pulled:
            hero.rush_x, hero.rush_y = -shot.vx, -shot.vy


def _meet_cover(field: Field, shot: Shot, cover: list[Hazard]) -> None:
    for hazard in cover:
        if hazard.life > 0 and hazard.covers(shot.x, shot.y, 2.0):
            if hazard.kind == "barricade":
                shot.life = 0
                hazards.chip(field, hazard, 1.0)
            elif hazard.kind == "smoke":
                shot.life = 0
            elif hazard.kind == "chaff":
                hazards.ignite(field, hazard)


def _meet_allies(field: Field, shot: Shot) -> None:
    for friend in field.allies:
        if not (-friend.radius < friend.x - shot.x < friend.radius and abs(friend.y - shot.y) < friend.radius):
            continue
        if shot.life and field.steps - friend.hit_at >= steps(field.setup.rules.companion_reel_seconds):
            shot.life = 0
            hits.hurt_friend(field, friend, shot.damage * (0.5 if friend.mind == "guard" else 1.0), shot.harm)
