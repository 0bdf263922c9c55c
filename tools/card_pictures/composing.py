"""Paints the cards' pictures, the board's squares and the splash, in the palette's letters."""

import re
from collections.abc import Iterable
from functools import cache
from random import Random

from rebellion.graphics.sprite import Colour, reduce
from rebellion.graphics.sprite_library import SpriteLibrary
from rebellion.paths import SPRITES
from tools.card_pictures.scenes import SCENES, SETTINGS

SIDE = 30
HORIZON = 20
Canvas = list[list[Colour | None]]

_LIBRARY = SpriteLibrary()
_TURF, _TUFT, _LIGHT = (0x6C, 0x98, 0x46), (0x5C, 0x8C, 0x40), (0x80, 0xA8, 0x4C)
_BOG, _RIVER = (0x5E, 0x6A, 0x3C), (0x3C, 0x7C, 0xB4)


@cache
def _palette() -> dict[str, Colour]:
    found = re.findall(r"(?m)^(\w) = #(\w{6})", (SPRITES / "palette.txt").read_text("utf-8"))
    return {letter: (int(code[:2], 16), int(code[2:4], 16), int(code[4:], 16)) for letter, code in found}


def composed() -> dict[str, str]:
    """Each file's text, by its path under sprites/cards/."""
    files = {f"faces/war_{name}.sprite": _text([_scene(name, scene)], 6) for name, scene in SCENES.items()}
    for terrain in ("plains", "forest", "marsh", "mountain", "water"):
        files[f"board/table_{terrain}.sprite"] = _text([_square(terrain, variant) for variant in range(3)], 0)
    return files | {"splash_cards.sprite": _text([_splash()], 0)}


def _scene(name: str, scene: str) -> Canvas:
    setting, *parts = scene.split()
    high, low, ground, fleck = (_palette()[letter] for letter in SETTINGS[setting])
    chance = Random(name)
    canvas: Canvas = [[high if y + 3 * ((x + y) % 2) < 13 else low for x in range(SIDE)] for y in range(HORIZON)]
    canvas += [[fleck if chance.random() < 0.14 else ground for _ in range(SIDE)] for _ in range(SIDE - HORIZON)]
    for _ in range(7 * (setting == "night")):
        canvas[chance.randrange(14)][chance.randrange(SIDE)] = _palette()["C"]
    _paste(canvas, parts)
    return canvas


def _paste(canvas: Canvas, parts: Iterable[str]) -> None:
    for part in parts:
        found = re.fullmatch(r"(\w+):(\d+),(\d+)([*<]*)", part)
        sprite = _LIBRARY.get(found[1]) if found else None
        assert found and sprite, part
        times = range(1 + ("*" in found[4]))
        rows = [[dot for dot in row for _ in times] for row in sprite.frames[0] for _ in times]
        for y, row in enumerate(rows, int(found[3]) - len(rows) // 2):
            for x, dot in enumerate(row[::-1] if "<" in found[4] else row, int(found[2]) - len(row) // 2):
                if dot and 0 <= y < len(canvas) and 0 <= x < len(canvas[0]):
                    # Pink is kept for what hurts the hero in a battle.
                    canvas[y][x] = _palette()["y"] if dot == _palette()["m"] else dot


def _square(terrain: str, variant: int) -> Canvas:
    chance, colours = Random(variant), _palette()
    base = {"forest": colours["e"], "marsh": _BOG, "water": _RIVER}.get(terrain, _TURF)
    canvas: Canvas = [[base] * SIDE for _ in range(SIDE)]
    dashes = {
        "water": ((colours["c"], 5, 6), (colours["l"], 4, 6)),
        "marsh": ((colours["T"], 8, 9), (colours["t"], 3, 4)),
    }
    for colour, length, count in dashes.get(terrain, ((_TUFT, 2, 14), (_LIGHT, 2, 9), (colours["y"], 1, variant))):
        for _ in range(count):
            x, y = chance.randrange(1, SIDE - length), chance.randrange(2, SIDE - 2)
            canvas[y][x : x + length] = [colour] * length
            if length > 6:
                canvas[y + 1][x + 1 : x + length - 1] = [colour] * (length - 2)
    spots = {
        "forest": ("tree", ((7, 7), (21, 6), (14, 13), (6, 21), (23, 17), (17, 23))),
        "marsh": ("reeds", ((6, 7), (22, 10), (11, 22), (24, 24))),
        "mountain": ("peak", ((17, 10), (13, 20))),
    }
    part, places = spots.get(terrain, ("", ()))
    _paste(canvas, (f"table_{part}:{x + chance.randint(-1, 1)},{y + chance.randint(-1, 1)}" for x, y in places))
    return canvas


def _splash() -> Canvas:
    colours = _palette()
    canvas: Canvas = [[colours["n" if y % 10 == 9 else "b"]] * 96 for y in range(40)]
    for left, top, name in ((1, 5, "knights"), (63, 5, "volley"), (32, 2, "hell_mouth")):
        for y in range(34):
            canvas[top + y][left : left + 32] = [colours["v"]] * 32
        for y, row in enumerate(_scene(name, SCENES[name]), top + 1):
            canvas[y][left + 1 : left + 1 + SIDE] = row
    return canvas


def _text(frames: list[Canvas], tiny: int) -> str:
    letters: dict[Colour | None, str] = {colour: letter for letter, colour in _palette().items()}
    own = sorted({dot for frame in frames for row in frame for dot in row if dot and dot not in letters})
    letters |= dict(zip(own, "ADGHIJMNOQUWXYZaijquxz", strict=False))
    lines = ["sprite 1", "# Made by tools/card_pictures.", *(f"{letters[dot]} = #{bytes(dot).hex()}" for dot in own)]
    for frame in frames:
        lines += ["", "[frame]", *("".join(letters[dot] for dot in row) for row in frame)]
    if tiny:
        small = reduce(tuple(map(tuple, frames[0])), tiny, tiny)
        lines += ["", "[tiny]", *("".join(letters[dot] for dot in row) for row in small)]
    return "\n".join(lines) + "\n"
