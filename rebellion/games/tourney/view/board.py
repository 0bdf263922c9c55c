"""The marks of the view from above. In a terminal they include the ground itself."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from rebellion.games.tourney.control_scheme import NUMBERS
from rebellion.games.tourney.simulation.fighter import Fighter
from rebellion.games.tourney.simulation.geometry import CELL, along
from rebellion.games.tourney.simulation.routes import routes_of
from rebellion.games.tourney.simulation.state import TURN_STEPS, Tourney
from rebellion.games.tourney.view.cameras import Lens, Shot
from rebellion.games.tourney.view.sides import ITEM_PICTURES, SIDES, token
from rebellion.graphics import colours
from rebellion.graphics.draw_list import HEIGHT, WIDTH, Box, Label, Mark, Oval, Picture, SpriteVariant, Still, Stroke
from rebellion.graphics.sprite import Colour
from rebellion.rules.tourney.plan import LOW, TALL, WALLS, Plan

GRASS = (0x34, 0x54, 0x30)
_PAINTS: dict[str, tuple[Colour, str]] = {
    **dict.fromkeys(WALLS, (colours.STONE, "#")),
    **dict.fromkeys(LOW, ((0x8C, 0x68, 0x30), "=")),
    **dict.fromkeys(TALL, (colours.SLATE, "o")),
    **dict.fromkeys("_D", ((0x38, 0x28, 0x26), "")),
    "H": (colours.OLD_VELLUM, "#"),
    "W": ((0x40, 0x88, 0x88), "="),
    "Y": (colours.LEAF, "o"),
    ",": ((0x44, 0x44, 0x34), ""),
}
USEFUL_STEPS = TURN_STEPS * 3 // 4
"""A run that leaves time to turn and strike."""


@lru_cache(maxsize=2)
def flat_ground(plan: Plan, shot: Shot) -> tuple[Mark, ...]:
    marks: list[Mark] = []
    left, top = WIDTH / 2 - shot.x * shot.scale, shot.row - shot.y * shot.scale
    for y, row in enumerate(plan.rows):
        x = 0
        for paint, letters in groupby(row, _PAINTS.get):
            count = len(list(letters))
            if paint and -shot.scale < top + y * shot.scale < HEIGHT:
                area = (left + x * shot.scale, top + y * shot.scale, count * shot.scale, shot.scale)
                marks.append(Box(*area, paint[0], glyph=paint[1]))
            x += count
    return tuple(marks)


def health_bar(fighter: Fighter, x: float, y: float, width: int, fine: bool = True) -> Iterator[Mark]:
    share = fighter.health / fighter.prowess.hit_points
    colour = colours.YOUNG_LEAF if share > 0.6 else colours.GOLD if share > 0.3 else colours.ORANGE
    yield Box(round(x) - width // 2 - 1, round(y) - 1, width + 2, 4, colours.INK, fine=fine)
    yield Box(round(x) - width // 2, round(y), max(1, width * share), 2, colour, fine=fine)


def pieces(game: Tourney, lens: Lens, terminal: bool) -> Iterator[Mark]:
    for item in game.items:
        x, y, _, _ = lens.place(item.x / CELL, item.y / CELL)
        if terminal:
            yield Box(x - 5, y - 5, 10, 10, colours.GOLD, glyph="*")
        else:
            yield Picture(SpriteVariant(ITEM_PICTURES[item.name], rim=colours.GOLD), x, y)
    fighters = sorted((*game.companies[0], *game.companies[1]), key=lambda each: (each.health > 0, each.y))
    for fighter in fighters:
        x, y, _, _ = lens.place(fighter.x / CELL, fighter.y / CELL, fighter.z / CELL / 2)
        side, (across, down) = SIDES[fighter.side], along(fighter.facing, 10)
        if not fighter.health:
            yield Label("×", x, y, side.dark, fine=True, rimmed=False)
            continue
        yield Oval(x, y, 8, 8, side.colour, 130, fine=True)
        yield Oval(x + across * 0.9, y + down * 0.9, 2.5, 2.5, colours.INK, fine=True)
        yield Box(
            x + across * 0.9 - 1.5, y + down * 0.9 - 1.5, 3, 3, colours.WHITE, fine=not terminal or lens.shot.scale < 15
        )
        yield Box(round(x + across * 0.9) - 1, round(y + down * 0.9) - 1, 3, 3, side.light, fine=True)
        yield Picture(token(fighter.side, fighter.braced), x, y - 1, side.glyph)
        if fighter.weapon.name in ITEM_PICTURES:
            yield Picture(SpriteVariant(ITEM_PICTURES[fighter.weapon.name]), x + 7, y - 3, fine=True)
        yield from health_bar(fighter, x, y + 7, 10)


def numbers(game: Tourney, lens: Lens, chosen: Fighter | None, now: float) -> Iterator[Mark]:
    """The key that picks each of the side to move, and a ring round the one who would be."""
    for number, fighter in zip(
        (*NUMBERS, *[""] * len(game.companies[game.side])), game.companies[game.side], strict=False
    ):
        x, y, _, _ = lens.place(fighter.x / CELL, fighter.y / CELL)
        if fighter is chosen:
            size = 11 + int(now * 3) % 2
            yield Oval(x, y, size, size, colours.WHITE, hollow=True, fine=True)
        if fighter.health and number:
            text = f"[{number}]" if fighter is chosen else number
            ink = colours.WHITE if fighter is chosen else SIDES[game.side].light
            yield Label(text, x, y - 14, ink, pinned=fighter is chosen)


def reach(game: Tourney, lens: Lens, fighter: Fighter) -> Iterator[Mark]:
    """Dots on the squares that a fighter could run to and still strike, and a line to each foe among them."""
    yard = game.yard
    distances = routes_of(yard).distances(yard.square_at(fighter.x, fighter.y))
    farthest = USEFUL_STEPS * fighter.prowess.pace
    yield _dots(tuple(square for square in yard.open if distances[square] <= farthest), yard.width, lens.shot)
    for foe in game.standing(1 - fighter.side):
        if distances[yard.square_at(foe.x, foe.y)] <= farthest + CELL:
            x, y, _, _ = lens.place(foe.x / CELL, foe.y / CELL)
            yield Oval(x, y, 10, 10, colours.GOLD, hollow=True, fine=True)


@lru_cache(maxsize=2)
def _dots(squares: tuple[int, ...], width: int, shot: Shot) -> Still:
    spots = (Lens(shot).place(square % width + 0.5, square // width + 0.5) for square in squares)
    return Still(Box(x - 1, y - 1, 2, 2, colours.WHITE, 170, fine=True) for x, y, _, _ in spots)


def newcomer(game: Tourney, lens: Lens, age: float) -> Iterator[Mark]:
    """Rings close in on what has just appeared, under a shaft of light."""
    item = game.items[-1]
    x, y, _, _ = lens.place(item.x / CELL, item.y / CELL)
    if 0 <= age < 0.7:
        yield Stroke(x, 14, x, y, colours.GOLD, thick=3)
    size = round(10 + (50 if age < 0.7 else 8) * (1 - age / 0.7 % 1))
    yield Oval(x, y, size, size, colours.GOLD, hollow=True, fine=age >= 0.7)
    yield Label(item.name.capitalize(), x, y + 14, colours.GOLD)


def banner(side: int, words: str, aside: str, line: str) -> Iterator[Mark]:
    """Whose turn it is, along the top, and a line along the foot."""
    yield Box(0, 0, WIDTH, 12, SIDES[side].dark)
    yield Box(0, 12, WIDTH, 1, SIDES[side].colour, fine=True)
    yield Picture(SIDES[side].badge, 10, 6, SIDES[side].glyph)
    yield Label(words, WIDTH / 2, 6, colours.WHITE, rimmed=False)
    yield Label(aside, WIDTH - 30, 6, SIDES[side].light, rimmed=False)
    yield from foot(line)


def foot(line: str, colour: Colour = colours.VELLUM) -> Iterator[Mark]:
    if line:
        yield Box(0, HEIGHT - 11, WIDTH, 11, colours.INK, 200)
        yield Label(line, WIDTH / 2, HEIGHT - 5, colour, rimmed=False)
