"""Chooses the bot's step, by the risk in each direction."""

from typing import Final

from rebellion.games.battle.bots.perception import SeenObject
from rebellion.games.battle.simulation.actors import HeroActor
from rebellion.games.battle.simulation.geometry import HERO_BOTTOM, HERO_TOP, MARGIN, WIDTH, clamp

HORIZON: Final = 36.0
FAR_AHEAD: Final = 56.0
STRIDE: Final = 20.0
CLEARANCE: Final = 9.0
WAYS: Final = [(0, 0), (-1, 0), (1, 0), (0, 1), (0, -1), (-1, 1), (1, 1), (-1, -1), (1, -1)]
MOVES: Final = [(place, float(dx), float(dy), 0.7071 if dx and dy else 1.0) for place, (dx, dy) in enumerate(WAYS)]


def threats(hero: HeroActor, seen: list[SeenObject], lag: float) -> list[SeenObject]:
    """Those that come near anywhere that the hero could step to, moved on to where they have probably got."""
    near = []
    hero_x, hero_y, room = hero.x, hero.y, hero.speed * STRIDE + CLEARANCE
    for blip in seen:
        starts, ends = blip.starts - lag, blip.ends - lag
        if starts > FAR_AHEAD or ends < 0.0:
            continue
        vx, vy = blip.vx, blip.vy
        x, y = blip.x + vx * lag, blip.y + vy * lag
        dx, dy = x - hero_x, y - hero_y
        # Most stay too far above or to one side, wherever along their path they are.
        high, wide = room + blip.half_h + 1.0, room + blip.half_w + 1.0
        if dy < -high and dy + vy * FAR_AHEAD < -high:
            continue
        if (dx > wide and dx + vx * FAR_AHEAD > wide) or (dx < -wide and dx + vx * FAR_AHEAD < -wide):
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


def risk(hero: HeroActor, dangers: list[SeenObject], speed: float, dx: float, dy: float) -> float:
    """The danger in walking this way for a stride and then standing."""
    x, y, safe = hero.x, hero.y, float(hero.safe)
    reach = speed * STRIDE * (0.7071 if dx and dy else 1.0)
    end_x = clamp(x + dx * reach, MARGIN, WIDTH - MARGIN)
    end_y = clamp(y + dy * reach, HERO_TOP, HERO_BOTTOM)
    vx, vy = (end_x - x) / STRIDE, (end_y - y) / STRIDE
    total = 0.0
    for danger in dangers:
        start, ends = danger.starts if danger.starts > safe else safe, danger.ends
        if start < STRIDE and start < ends:
            first, last = start if start > 2.0 else 2.0, STRIDE if ends > STRIDE else max(2.0, ends)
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
    x, y, stride = hero.x, hero.y, speed * 6.0
    ways = []
    for place, dx, dy, share in MOVES:
        across, down = x + dx * (stride * share) - goal_x, y + dy * (stride * share) - goal_y
        ways.append((0.012 * (across if across > 0.0 else -across) + 0.007 * (down if down > 0.0 else -down), place))
    # Tried from the nearest, since the first safe one then rules out the rest.
    ways.sort()
    best, least, its_risk = 0, 1e9, 0.0
    for cost, place in ways:
        if cost > least:
            break
        danger = risk(hero, dangers, speed, MOVES[place][1], MOVES[place][2]) if dangers else 0.0
        if cost + danger < least or (cost + danger == least and place < best):
            best, least, its_risk = place, cost + danger, danger
    return WAYS[best][0], WAYS[best][1], its_risk
