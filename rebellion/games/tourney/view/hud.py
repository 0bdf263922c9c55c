"""What lies over the ten seconds: the clock, the blows in hand, a small map, and where everyone is."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import groupby

from rebellion.games.tourney.simulation import action, blows
from rebellion.games.tourney.simulation.fighter import Fighter
from rebellion.games.tourney.simulation.geometry import CELL, along
from rebellion.games.tourney.simulation.state import STEPS_A_SECOND, TURN_STEPS, Tourney, Turn
from rebellion.games.tourney.simulation.yard import LOW_HEIGHT, Yard
from rebellion.games.tourney.view.board import health_bar
from rebellion.games.tourney.view.cameras import Lens
from rebellion.games.tourney.view.figures import HEAD_HEIGHT
from rebellion.games.tourney.view.happenings import WORDS_LAST, Happenings
from rebellion.games.tourney.view.sides import ITEM_PICTURES, SIDES
from rebellion.graphics import colours
from rebellion.graphics.draw_list import HEIGHT, WIDTH, Box, Label, Mark, Picture, SpriteVariant, Still, Stroke

MAP_SQUARE = 2
MAP_TOP = 8
MOST_AT_EDGE = 3


def seconds_left(turn: Turn) -> int:
    return math.ceil(turn.steps_left / STEPS_A_SECOND)


def clock(turn: Turn, terminal: bool) -> Iterator[Mark]:
    fighter, side, seconds = turn.fighter, SIDES[turn.fighter.side], seconds_left(turn)
    depth, width = 10 if terminal else 4, WIDTH * min(1, turn.steps_left / TURN_STEPS)
    yield Box(0, 0, WIDTH, depth + 1, colours.INK)
    yield Box((WIDTH - width) / 2, 0, width, depth, side.colour if seconds > 3 else colours.GOLD, glyph="=")
    if terminal:
        yield Label(f"  {seconds:2}  ", WIDTH / 2, 4, colours.WHITE, big=True)
        return
    yield Picture(SpriteVariant("tourney_numerals", min(13, seconds)), WIDTH / 2, 19)
    yield Picture(side.badge, 9, 13)
    yield from health_bar(fighter, 44, 12, 54)
    for count in range(max(turn.blows, fighter.prowess.blows)):
        yield Picture(SpriteVariant("tourney_blow", int(count >= turn.blows)), 9 + 11 * count, 25)
    for place, name in enumerate(filter(ITEM_PICTURES.get, (fighter.weapon.name, fighter.power))):
        yield Picture(SpriteVariant(ITEM_PICTURES[name], rim=colours.VELLUM), 11 + 16 * place, 40)


def small_map(game: Tourney, runner: Fighter) -> Iterator[Mark]:
    left, scale = WIDTH - 3 - game.yard.width * MAP_SQUARE, MAP_SQUARE / CELL
    yield _map_walls(game.yard)
    for item in game.items:
        yield Box(left + item.x * scale - 1, MAP_TOP + item.y * scale - 1, 2, 2, colours.GOLD)
    for fighter in (*game.standing(0), *game.standing(1)):
        x, y = round(left + fighter.x * scale), round(MAP_TOP + fighter.y * scale)
        if fighter is runner:
            across, down = along(fighter.facing, 5)
            yield Stroke(x, y, x + across, y + down, colours.WHITE)
        if fighter.side:
            yield Box(x - 1, y - 1, 3, 3, colours.SKY)
        else:
            yield from (Box(x - 1, y, 3, 2, colours.WARNING), Box(x, y - 1, 1, 1, colours.WARNING))


@lru_cache(maxsize=2)
def _map_walls(yard: Yard) -> Still:
    left, size = WIDTH - 3 - yard.width * MAP_SQUARE, MAP_SQUARE
    marks = [Box(left, MAP_TOP, yard.width * size, yard.height * size, colours.INK, 190)]
    for y in range(yard.height):
        x = 0
        for wall, squares in groupby(yard.heights[y * yard.width : (y + 1) * yard.width], lambda at: at > LOW_HEIGHT):
            count = len(list(squares))
            marks += [Box(left + x * size, MAP_TOP + y * size, count * size, size, colours.STONE)] * wall
            x += count
    return Still(marks)


def bearings(game: Tourney, lens: Lens, runner: Fighter, target: Fighter | None, terminal: bool) -> Iterator[Mark]:
    """A badge over each foe, even behind a wall, or at the edge nearest to them."""
    for rank, foe in enumerate(sorted(game.standing(1 - runner.side), key=runner.distance_to)):
        x, y, scale, depth = lens.place(foe.x / CELL, foe.y / CELL, 0.7 if terminal else HEAD_HEIGHT + foe.z / CELL)
        side = SIDES[foe.side]
        if terminal and not (0 < x < WIDTH and 0 < y < HEIGHT - 20):
            arrow = "←" if x <= 0 else "→" if x >= WIDTH else "↑" if y <= 0 else "↓"
            far = f"{arrow}{side.glyph}{round(runner.distance_to(foe) / CELL)}"
            yield Label(far, max(15, min(WIDTH - 15, x)), max(15, min(HEIGHT - 15, y)), side.light)
        elif terminal:
            yield Label(f"{foe.health}{'!' * foe.on_watch}", x, y, colours.GOLD if foe is target else side.light)
        elif depth < lens.shot.distance - 0.7 or not 0 < x < WIDTH:
            if rank >= MOST_AT_EDGE:
                continue
            way = -1 if lens.offset(foe.x / CELL, foe.y / CELL)[0] < 0 else 1
            x, y = WIDTH / 2 + way * (WIDTH / 2 - 13), 130 - 5 * max(-12, min(12, depth - lens.shot.distance))
            yield from (Picture(side.badge, x, y), Label("→" if way > 0 else "←", x + 9 * way, y, colours.WHITE))
        else:
            seen = game.yard.in_sight(runner.x, runner.y, foe.x, foe.y)
            yield Picture(side.badge._replace(faint=not seen), x, y - 8)
            if seen:
                yield from health_bar(foe, x, y - 1, max(10, min(34, round(scale / 2))))
            if foe.on_watch:
                yield Label("!", x + 8, y - 8, colours.GOLD)
            if foe is target:
                yield from _brackets(x, y + 3, scale * 0.42, scale * 1.2)


def item_names(game: Tourney, lens: Lens) -> Iterator[Mark]:
    """For a terminal, where all gear looks alike."""
    for item in game.items:
        x, y, _, _ = lens.place(item.x / CELL, item.y / CELL)
        if 0 < x < WIDTH and 0 < y < HEIGHT - 30:
            yield Label(item.name, x, y + 14, colours.GOLD)


def _brackets(x: float, top: float, half: float, tall: float) -> Iterator[Mark]:
    for way in (-1, 1):
        for y, down in ((top, 5), (top + tall, -5)):
            yield Stroke(x + way * half, y, x + way * (half - 5), y, colours.GOLD, thick=2)
            yield Stroke(x + way * half, y, x + way * half, y + down, colours.GOLD, thick=2)


def rising_words(happenings: Happenings, lens: Lens, now: float) -> Iterator[Mark]:
    for text, over, colour, at, big in happenings.words:
        x, y, _, depth = lens.place(over.x / CELL, over.y / CELL, 1)
        if now - at < WORDS_LAST and depth > 0.5:
            yield Label(text, x + 26 * (now - at) + 24, y - 34 * math.sqrt(now - at), colour, big)


def advice(game: Tourney, turn: Turn, target: Fighter | None, keys: Mapping[str, str], terminal: bool) -> str:
    """The most useful thing to press just now."""
    fighter = turn.fighter
    if target and turn.blows:
        harm, words = blows.forecast(game, fighter, target)
        return f"{keys['attack']}: strike for about {round(harm / 100)} of {target.health}{'. ' * bool(words)}{words}"
    if item := action.item_by(game, fighter):
        return f"{keys['take']}: swap for the {item.name}"
    across, down = along(fighter.facing, CELL * 8 // 10)
    ahead = game.yard.heights[game.yard.square_at(fighter.x + across, fighter.y + down)]
    if ahead == LOW_HEIGHT and not fighter.z:
        return f"{keys['jump']}: jump"
    if not turn.blows or seconds_left(turn) <= 3:
        return f"{'' if turn.blows else 'No blows left. '}{keys['fortify']}: fortify before time runs out"
    if fighter.power:
        return f"{keys['use']}: use the {fighter.power}"
    if game.turns >= 4:
        return ""
    if terminal:
        return "Arrows run. The opposite arrow stops"
    return (
        "Steer with the stick"
        if keys["up"] == keys["left"]
        else f"{keys['up']} runs, {keys['left']} {keys['right']} turn"
    )
