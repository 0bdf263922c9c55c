"""What some enemies leave behind them: a trail as they dive, and others or a last attack as they fall."""

from typing import Final

from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.enemies import attacks, formation
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import BACK_ROW, WIDTH, clamp, length
from rebellion.games.battle.simulation.objects import Hazard

TRAIL_STEPS: Final = 26
MOST_TRAILS: Final = 14
MOST_FOES: Final = 70
TOO_CLOSE: Final = 30.0


def leave_trail(field: Field, foe: EnemyActor) -> None:
    if foe.clock % TRAIL_STEPS or foe.y < 120 or foe.warning or len(field.hazards) >= MOST_TRAILS:
        return
    if foe.enemy.trail == "flame":
        patch = field.lay(Hazard("flame", foe.x, foe.y, 18.0, 18.0, 170))
        patch.damage = 0.6 * foe.enemy.damage * field.modifiers.force
    else:
        field.lay(Hazard("mire", foe.x, foe.y, 26.0, 26.0, 300))


def fall(field: Field, foe: EnemyActor) -> None:
    parting = foe.enemy.parting
    # Nobody could step out of the way of what bursts under their nose.
    if parting is not None and length(foe.x - field.hero.x, foe.y - field.hero.y) > TOO_CLOSE:
        foe.aim_x, foe.aim_y = field.hero.x, field.hero.y
        attacks.loose(field, foe, parting, 0.0)
    if foe.split_off or foe.apart or field.harmless:
        return
    kinds = [kind for kind, count in foe.enemy.splits.items() for _ in range(count)]
    for place, kind in enumerate(kinds[: max(0, MOST_FOES - len(field.foes))]):
        part = formation.recruit(field, kind)
        aside = 13.0 * (place - (len(kinds) - 1) / 2)
        part.begin("returning")
        part.split_off, part.disguised = True, False
        part.x, part.y = foe.x + aside, foe.y
        part.slot_x = clamp(foe.slot_x + aside, 40.0, WIDTH - 40.0)
        part.slot_y = max(BACK_ROW, foe.slot_y) + 9 * (place % 2)
        field.standing += 1
