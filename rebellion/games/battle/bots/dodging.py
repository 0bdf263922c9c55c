"""Chooses the bot's step, by the risk in each direction."""

from typing import Final

from rebellion.games.battle.bots.perception import SeenObject
from rebellion.games.battle.simulation.actors import HeroActor
from rebellion.games.battle.simulation.geometry import HERO_BOTTOM, HERO_TOP, MARGIN, WIDTH, clamp

HORIZON: Final = 36.0
STRIDE: Final = 20.0
CLEARANCE: Final = 9.0
MOVES: Final = ((0, 0), (-1, 0), (1, 0), (0, 1), (0, -1), (-1, 1), (1, 1), (-1, -1), (1, -1))


def threatens(hero: HeroActor, danger: SeenObject) -> bool:
    """Whether it comes near anywhere that the hero could step to."""
    if danger.starts > HORIZON + 20 or danger.ends < 0:
        return False
    room = hero.speed * STRIDE + CLEARANCE
    return _gap(danger, hero.x, hero.y, 0.0, 0.0, max(0.0, danger.starts), HORIZON + 20) < room


def _gap(danger: SeenObject, x: float, y: float, vx: float, vy: float, start: float, end: float) -> float:
    """The least room between a danger and a walker from (x, y), between two times."""
    dx, dy, wx, wy = danger.x - x, danger.y - y, danger.vx - vx, danger.vy - vy
    closing = wx * wx + wy * wy
    when = clamp(-(dx * wx + dy * wy) / closing, start, end) if closing > 0.0001 else start
    return max(abs(dx + wx * when) - danger.half_w, abs(dy + wy * when) - danger.half_h)


def risk(hero: HeroActor, dangers: list[SeenObject], speed: float, dx: int, dy: int) -> float:
    """The danger in walking this way for a stride and then standing."""
    reach = speed * STRIDE * (0.7071 if dx and dy else 1.0)
    end_x = clamp(hero.x + dx * reach, MARGIN, WIDTH - MARGIN)
    end_y = clamp(hero.y + dy * reach, HERO_TOP, HERO_BOTTOM)
    vx, vy = (end_x - hero.x) / STRIDE, (end_y - hero.y) / STRIDE
    total = 0.0
    for danger in dangers:
        start = max(danger.starts, float(hero.safe))
        if start < STRIDE and start < danger.ends:
            gap = _gap(danger, hero.x, hero.y, vx, vy, max(start, 2.0), min(STRIDE, max(2.0, danger.ends)))
            total += _fear(gap)
        if danger.ends > STRIDE:
            later = max(start, STRIDE)
            total += 0.6 * _fear(_gap(danger, end_x, end_y, 0.0, 0.0, later, max(later, HORIZON)))
    return total


def _fear(gap: float) -> float:
    if gap >= CLEARANCE:
        return 0.0
    return 1.0 + (3.5 - gap) * 0.03 if gap < 3.5 else 0.5 * (CLEARANCE - gap) / (CLEARANCE - 3.5)


def best_step(
    hero: HeroActor, dangers: list[SeenObject], speed: float, goal_x: float, goal_y: float
) -> tuple[int, int, float]:
    """The safest step, with nearness to the goal settling ties, and its risk."""
    best_dx, best_dy, least, its_risk = 0, 0, 1e9, 0.0
    for dx, dy in MOVES:
        stride = speed * 6 * (0.7071 if dx and dy else 1.0)
        cost = 0.012 * abs(hero.x + dx * stride - goal_x) + 0.007 * abs(hero.y + dy * stride - goal_y)
        if cost < least:
            danger = risk(hero, dangers, speed, dx, dy) if dangers else 0.0
            if cost + danger < least:
                best_dx, best_dy, least, its_risk = dx, dy, cost + danger, danger
    return best_dx, best_dy, its_risk
