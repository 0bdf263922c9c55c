"""Chooses the bot's step, by the risk in each direction."""

from math import inf
from typing import Final

from rebellion.games.battle.bots.perception import SeenObject
from rebellion.games.battle.simulation.actors import HeroActor
from rebellion.games.battle.simulation.geometry import FAR_SIDE, HERO_BOTTOM, HERO_TOP, MARGIN, clamp

HORIZON: Final = 36.0
FAR_AHEAD: Final = 56.0
STRIDE: Final = 20.0
CLEARANCE: Final = 9.0
WAYS: Final = [(0, 0), (-1, 0), (1, 0), (0, 1), (0, -1), (-1, 1), (1, 1), (-1, -1), (1, -1)]


def threats(hero: HeroActor, seen: list[SeenObject], lag: float) -> list[SeenObject]:
    """Those that come near anywhere that the hero could step to, moved on to where they have probably got."""
    near = []
    hero_x, hero_y, room = hero.x, hero.y, hero.speed * STRIDE + CLEARANCE
    beyond = room + 1.0
    for blip in seen:
        # Most stay too far above or to one side, wherever along their path they are.
        vy = blip.vy
        y = blip.y + vy * lag
        dy, high = y - hero_y, beyond + blip.half_h
        if -dy > high and -dy - vy * FAR_AHEAD > high:
            continue
        vx = blip.vx
        x = blip.x + vx * lag
        dx, wide = x - hero_x, beyond + blip.half_w
        if (dx > wide and dx + vx * FAR_AHEAD > wide) or (dx < -wide and dx + vx * FAR_AHEAD < -wide):
            continue
        starts, ends = blip.starts - lag, blip.ends - lag
        if starts > FAR_AHEAD or ends < 0.0:
            continue
        if _gap(blip, dx, dy, vx, vy, starts if starts > 0.0 else 0.0, FAR_AHEAD) < room:
            now = SeenObject(x, y, vx, vy, blip.half_w, blip.half_h)
            now.starts, now.ends = starts, ends
            near.append(now)
    return near


def _gap(danger: SeenObject, dx: float, dy: float, vx: float, vy: float, start: float, end: float) -> float:
    """The least room, between two times, from a walker to a danger that is so far off and closes so fast."""
    # Most of a bot's thinking is done here, and comparisons are much quicker than `abs`, `max` and `clamp`.
    closing = vx * vx + vy * vy
    when = -(dx * vx + dy * vy) / closing if closing > 0.0001 else start
    if when <= start:
        when = start
    elif when > end:
        when = end
    across, down = dx + vx * when, dy + vy * when
    across = (across if across > 0.0 else -across) - danger.half_w
    down = (down if down > 0.0 else -down) - danger.half_h
    return across if across > down else down


def risk(hero: HeroActor, dangers: list[SeenObject], speed: float, dx: int, dy: int) -> float:
    """The danger in walking this way for a stride and then standing."""
    x, y, safe = hero.x, hero.y, float(hero.safe)
    reach = speed * STRIDE * (0.7071 if dx and dy else 1.0)
    end_x = clamp(x + dx * reach, MARGIN, FAR_SIDE)
    end_y = clamp(y + dy * reach, HERO_TOP, HERO_BOTTOM)
    vx, vy = (end_x - x) / STRIDE, (end_y - y) / STRIDE
    total = 0.0
    for danger in dangers:
        start, ends = danger.starts if danger.starts > safe else safe, danger.ends
        if start < STRIDE and start < ends:
            first, last = start if start > 2.0 else 2.0, STRIDE if ends > STRIDE else ends if ends > 2.0 else 2.0
            gap = _gap(danger, danger.x - x, danger.y - y, danger.vx - vx, danger.vy - vy, first, last)
            if gap < CLEARANCE:
                total += _fear(gap)
        if ends > STRIDE:
            first, last = start if start > STRIDE else STRIDE, start if start > HORIZON else HORIZON
            gap = _gap(danger, danger.x - end_x, danger.y - end_y, danger.vx, danger.vy, first, last)
            if gap < CLEARANCE:
                total += 0.6 * _fear(gap)
    return total


def _fear(gap: float) -> float:
    return 1.0 + (3.5 - gap) * 0.03 if gap < 3.5 else 0.5 * (CLEARANCE - gap) / (CLEARANCE - 3.5)


def best_step(
    hero: HeroActor, dangers: list[SeenObject], speed: float, goal_x: float, goal_y: float
) -> tuple[int, int, float]:
    """The safest step, with nearness to the goal settling ties, and its risk."""
    costs = _distances(hero.x, hero.y, speed * 6.0, goal_x, goal_y)
    best, least, its_risk = 0, 1e9, 0.0
    # Tried from the nearest, since the first safe one then rules out the rest.
    while (cost := min(costs)) <= least:
        place = costs.index(cost)
        dx, dy = WAYS[place]
        danger = risk(hero, dangers, speed, dx, dy) if dangers else 0.0
        if cost + danger < least or (cost + danger == least and place < best):
            best, least, its_risk = place, cost + danger, danger
        if not danger:
            break
        costs[place] = inf
    return WAYS[best][0], WAYS[best][1], its_risk


def _distances(x: float, y: float, stride: float, goal_x: float, goal_y: float) -> list[float]:
    """How far from the goal each of the WAYS ends, weighed against risk."""
    across, down, slant = 0.012, 0.007, stride * 0.7071
    ahead, level = across * abs(x - goal_x), down * abs(y - goal_y)
    left, right = across * abs(x - slant - goal_x), across * abs(x + slant - goal_x)
    lower, higher = down * abs(y + slant - goal_y), down * abs(y - slant - goal_y)
    return [
        ahead + level,
        across * abs(x - stride - goal_x) + level,
        across * abs(x + stride - goal_x) + level,
        ahead + down * abs(y + stride - goal_y),
        ahead + down * abs(y - stride - goal_y),
        left + lower,
        right + lower,
        left + higher,
        right + higher,
    ]
