"""The blows from which skills and talents are made. Only an aimed shot can hit someone who should be spared."""

from typing import Final

from rebellion.games.battle.simulation import hits
from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import heading, length, turned
from rebellion.games.battle.simulation.hero_kit import Seeker
from rebellion.games.battle.simulation.objects import Shot
from rebellion.rules.battle.damage import CRITICAL_BLOW

SEEKER_SPEED: Final = 4.2
SEEKER_TURN: Final = 0.9


def aimed(field: Field, x: float, degrees: float, damage: float, reach: float, speed: float) -> Shot:
    hero = field.hero
    vx, vy = turned(0.0, -speed, degrees)
    shot = Shot(hero.weapon.shot, x, hero.y, vx, vy, with_might(field, damage), int(reach / speed))
    shot.radius = hero.weapon.width / 2
    if field.roll() < hero.critical_chance:
        shot.damage *= CRITICAL_BLOW
        shot.harm = "critical"
    hero.attacked_at = field.steps
    field.hero_shots.append(shot)
    return shot


def with_might(field: Field, damage: float) -> float:
    return damage * (1.5 if field.hero.might else 1.0)


def small_shot(field: Field) -> str:
    """The picture of what flies from a weapon that may itself be a broad stroke."""
    return "shot_spark" if field.hero.weapon.motion == "swing" else field.hero.weapon.shot


def nearest_foe(field: Field, x: float, y: float, beyond: float = -1.0) -> EnemyActor | None:
    """Leaves out anyone whose body is within `beyond` of the spot."""
    chosen, least = None, 1e9
    for foe in field.foes:
        span = length(foe.x - x, foe.y - y)
        if span < least and (beyond < 0 or span > beyond + foe.radius) and foe.fair_game:
            chosen, least = foe, span
    return chosen


def foes_near(field: Field, x: float, y: float, radius: float) -> list[EnemyActor]:
    near = []
    for foe in field.foes:
        span = radius + foe.radius
        if (
            -span < foe.y - y < span
            and -span < foe.x - x < span
            and length(foe.x - x, foe.y - y) < span
            and foe.fair_game
        ):
            near.append(foe)
    return near


def hurt_near(field: Field, x: float, y: float, radius: float, damage: float) -> None:
    for foe in foes_near(field, x, y, radius):
        # An earlier one's fall may have sent this one home.
        if foe.fair_game:
            hits.hurt_foe(field, foe, damage)


def shots_near(field: Field, x: float, y: float, radius: float) -> list[Shot]:
    """Lobbed shots fly too high."""
    return [
        shot
        for shot in field.foe_shots
        if -radius < shot.y - y < radius
        and shot.life > 0
        and shot.landing is None
        and length(shot.x - x, shot.y - y) < radius
    ]


def put_out(field: Field, shots: list[Shot]) -> None:
    for shot in shots:
        shot.life = 0
        field.tell("cut", shot.x, shot.y, target="thing")


def send_seeker(field: Field, x: float, y: float, degrees: float, damage: float) -> Seeker:
    vx, vy = turned(0.0, -SEEKER_SPEED, degrees)
    seeker = Seeker(small_shot(field), x, y, vx, vy, damage)
    field.hero_shots.append(seeker)
    field.kit.seekers.append(seeker)
    return seeker


def steer_seekers(field: Field) -> None:
    kit = field.kit
    kit.seekers = [seeker for seeker in kit.seekers if seeker.life > 0 and seeker in field.hero_shots]
    for seeker in kit.seekers:
        if seeker.life % 8 == 0 and (seeker.quarry is None or not seeker.quarry.fair_game):
            seeker.quarry = nearest_foe(field, seeker.x, seeker.y)
        if seeker.quarry is not None:
            vx, vy = heading(seeker.quarry.x - seeker.x, seeker.quarry.y - seeker.y, SEEKER_TURN)
            seeker.vx, seeker.vy = heading(seeker.vx + vx, seeker.vy + vy, SEEKER_SPEED)
