"""Ways of playing without thought, which a good fight must beat."""

from collections.abc import Callable
from typing import Final

from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.battle import Battle
from rebellion.games.battle.simulation.controls import Controls
from rebellion.games.battle.simulation.geometry import WIDTH

STAND_AND_FIRE: Final = Controls(attack=True)
LEFT: Final = Controls(dx=-1, attack=True)
RIGHT: Final = Controls(dx=1, attack=True)
TURNING_ROOM: Final = 30.0
BELOW: Final = 24.0
"""From an enemy's edge to a hugging hero: out of touch, and within the shortest weapon's reach."""


def idle(battle: Battle, held: Controls) -> Controls:
    return STAND_AND_FIRE


def sweep(battle: Battle, held: Controls) -> Controls:
    x = battle.hero.x
    return LEFT if x >= WIDTH - TURNING_ROOM or (held.dx < 0 and x > TURNING_ROOM) else RIGHT


def hug(battle: Battle, held: Controls) -> Controls:
    hero, foe = battle.hero, _hugged(battle)
    if foe is None:
        return STAND_AND_FIRE
    across, down = foe.x - hero.x, foe.y + foe.radius + BELOW - hero.y
    return Controls(_toward(across, hero.speed), _toward(down, hero.speed), True, True)


def _hugged(battle: Battle) -> EnemyActor | None:
    boss, hero = battle.boss, battle.hero
    if boss is not None and not boss.gone and not boss.spare:
        return boss
    nearest, least = None, 1e9
    for foe in battle.foes:
        across, down = foe.x - hero.x, foe.y - hero.y
        if across * across + down * down < least and foe.fair_game:
            nearest, least = foe, across * across + down * down
    return nearest


def _toward(gap: float, stride: float) -> int:
    return 1 if gap > stride else -1 if gap < -stride else 0


HABITS: Final[dict[str, Callable[[Battle, Controls], Controls]]] = {"idle": idle, "sweep": sweep, "hug": hug}
