"""Those outside the formation: bystanders, enemies hiding among them, targets, and anyone going home."""

from typing import Final

from rebellion.games.battle.simulation import hits
from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.enemies import dives
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import MIDDLE, WIDTH, clamp

SHY: Final = 24.0


def join(field: Field, foe: EnemyActor, place: int) -> None:
    foe.flank = -1.0 if field.roll() < 0.5 else 1.0
    foe.x = MIDDLE + foe.flank * (MIDDLE + 10)
    if foe.role == "target":
        foe.begin("crossing")
        foe.goal_x, foe.y = field.between(50, WIDTH - 50), 62.0 + 20 * field.pick(3)
        foe.clock = -20 - 120 * place
        foe.patience = 150 - 5 * min(place, 18)
        return
    foe.begin("roaming")
    foe.clock = -1 - field.pick(50)
    foe.patience = 330 + field.pick(420)
    _choose_spot(field, foe)
    foe.y = foe.goal_y


def roam(field: Field, foe: EnemyActor) -> None:
    if foe.held > 0:
        foe.held -= 1
    if foe.rest:
        foe.rest -= 1
        foe.vx = foe.vy = 0.0
    elif foe.walk_to(foe.goal_x, foe.goal_y, (1.1 if foe.clock < 70 else 0.5) * foe.speed):
        foe.rest = 60 + field.pick(160)
        _choose_spot(field, foe)
    aside = foe.x - field.hero.x
    if aside < SHY and -aside < SHY and foe.role == "bystander" and foe.y < field.hero.y:
        # Nobody strolls into the line of fire: to hit a bystander the hero has to go to them.
        foe.vx = 0.0 if foe.held or foe.x < 20 or foe.x > WIDTH - 20 else 0.35 if aside > 0 else -0.35
        foe.goal_x = clamp(foe.x + 2 * aside, 20.0, WIDTH - 20.0)
    if foe.disguised:
        foe.tell = (foe.clock + foe.serial * 37) % 100 < 30
        foe.patience -= 1
        if foe.patience <= 0:
            hits.unmask(field, foe)
            dives.warn(field, foe, dives.HEAVY_WARNING)
            foe.vx = foe.vy = 0.0


def cross(field: Field, foe: EnemyActor) -> None:
    """A target is put up, carried a little way and taken down, each sooner than the last."""
    if foe.clock == 0:
        foe.x, foe.vx = foe.goal_x, (0.3 if foe.goal_x < MIDDLE else -0.3) * foe.speed
    elif foe.clock > foe.patience:
        field.remove(foe)
        field.count("escaped", foe.kind)


def leave(field: Field, foe: EnemyActor) -> None:
    if foe.seat is not None:
        foe.walk_to(foe.seat[0], foe.seat[1], 1.4)
    elif foe.carrying:
        foe.vx, foe.vy = (0.3 if foe.x > MIDDLE else -0.3), -0.8 * foe.speed
    else:
        foe.vx, foe.vy = (1.8 if foe.x > MIDDLE else -1.8), -0.4
    if foe.x < -12.0 or foe.x > WIDTH + 12.0 or foe.y < -12.0:
        field.remove(foe)
        if foe.hostile:
            field.count("escaped", foe.kind)


def _choose_spot(field: Field, foe: EnemyActor) -> None:
    if field.modifiers.aside and foe.role == "bystander":
        foe.goal_x = MIDDLE + foe.flank * field.between(105, 145)
    else:
        foe.goal_x = field.between(30, WIDTH - 30)
    foe.goal_y = field.between(104, 140)
