"""A boss's heavy blows, which mark the ground before they strike it."""

from typing import Final

from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import HEIGHT, HERO_BOTTOM, HERO_TOP, MIDDLE, WIDTH, length, steps
from rebellion.games.battle.simulation.objects import Hazard
from rebellion.rules.enemies.boss import Blow

HEAVY_BLOW: Final = 2.0
CLOSE: Final = 95.0
PATIENCE: Final = 240
FIRST_BLOW: Final = 150.0
SHOWN_STEPS: Final = 18
ROOM_BETWEEN: Final = 44.0


def stamp(field: Field, boss: EnemyActor) -> None:
    """Strike the ground under a hero who stays close, so that a sword has to go in and out."""
    hero = field.hero
    if boss.spare or field.boss_fight.phase.blows or length(hero.x - boss.x, hero.y - boss.y) > CLOSE:
        return
    boss.patience += 1
    if boss.patience * field.modifiers.pace > PATIENCE:
        boss.patience = 0
        mark = field.lay(Hazard("landing", hero.x, hero.y - 6, 48.0, 48.0, 1, 54 + field.modifiers.foresight))
        mark.damage = HEAVY_BLOW * boss.enemy.damage * field.modifiers.force
        field.tell("warn", boss.x, boss.y, target="boss")


def work_blows(field: Field, boss: EnemyActor) -> None:
    """They go on when a boss who could have been spared has fallen, so that felling it is no short cut."""
    fight = field.boss_fight
    blows = fight.phase.blows
    if fight.braced:
        fight.braced -= 1
        mark, hero = fight.mark, field.hero
        if mark is not None and not mark.age:
            fight.dodged = hero.dash > 0 or not mark.covers(hero.x, hero.y)
        if not fight.braced and fight.blows_made % len(blows) == 0:
            fight.spent = fight.phase.opens == "blow" or (fight.phase.opens == "miss" and fight.dodged)
    elif blows and not fight.opening and (boss.gone or (boss.state == "boss" and not boss.stunned)):
        # Where blows make the openings, an easy pace would only draw the fight out.
        least = 1.0 if fight.phase.opens == "blow" or fight.phase.opens == "miss" else 0.0
        fight.blow_wait -= max(least, field.modifiers.pace) * field.pressure
        if fight.blow_wait <= 0:
            blow = blows[fight.blows_made % len(blows)]
            fight.blows_made += 1
            fight.blow_wait = blow.every * field.between(50, 70)
            _mark(field, boss, blow)


def _mark(field: Field, boss: EnemyActor, blow: Blow) -> None:
    hero, size = field.hero, float(blow.size)
    field.tell("warn", boss.x, boss.y, target="boss")
    field.boss_fight.mark = None
    if blow.shape == "circle" or blow.shape == "ranks":
        for index, striker in enumerate([boss] if blow.shape == "circle" else _nearest_guards(field, blow.count)):
            _lay(field, boss, blow, striker.x, striker.y, 2 * size, 2 * size, index).round = True
        return
    top = boss.y if blow.shape == "lane" else 0.0
    for index in range(blow.count):
        # The first is on its mark, and the rest fall to either side by turns.
        aside = (size + ROOM_BETWEEN) * ((index + 1) // 2) * (-1 if index % 2 else 1)
        x, y = (boss.x if blow.shape == "lane" else hero.x) + aside, hero.y + aside
        if blow.shape != "lane" and HERO_TOP <= y <= HERO_BOTTOM:
            _lay(field, boss, blow, MIDDLE, y, float(WIDTH), size, index)
        if blow.shape != "row" and 0 < x < WIDTH:
            _lay(field, boss, blow, x, (top + HEIGHT) / 2, size, HEIGHT - top, index)


def _nearest_guards(field: Field, count: int) -> list[EnemyActor]:
    hero = field.hero
    ranks = [foe for foe in field.foes if foe.fair_game and foe.state == "formed" and foe.enemy.damage]
    return sorted(ranks, key=lambda foe: length(foe.x - hero.x, foe.y - hero.y))[:count]


def _lay(field: Field, boss: EnemyActor, blow: Blow, x: float, y: float, w: float, h: float, index: int) -> Hazard:
    warning = steps(blow.warning + blow.stagger * index) + field.modifiers.foresight
    mark = field.lay(Hazard("blow", x, y, w, h, SHOWN_STEPS, warning))
    mark.damage = blow.power * boss.enemy.damage * field.modifiers.force
    mark.sprite = blow.sprite
    fight = field.boss_fight
    fight.braced, fight.mark = warning, fight.mark or mark
    return mark
