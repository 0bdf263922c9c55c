"""Draws cards, the stores, buttons and single units in the column beside the board."""

from rebellion.games.cards.simulation.table import Table
from rebellion.games.cards.simulation.units import Unit
from rebellion.games.cards.view.pen import COLUMN, LINE, SIDES, STORES, Area, Pen, strip
from rebellion.graphics import colours
from rebellion.graphics.sprite import Colour
from rebellion.rules.cards.card import RESOURCES, WarCard
from rebellion.rules.cards.wording import brief, price

ART = 30
CARD_HEIGHT = 40
FACE = strip(0, 150)
SUITS = {
    "gold": (0x8C, 0x60, 0x10),
    "iron": colours.SLATE,
    "wheat": (0x5C, 0x6C, 0x24),
    "wine": (0x64, 0x34, 0x80),
    "timber": colours.WOOD,
    "salt": (0x22, 0x58, 0x5E),
}
_RARITIES = {
    "common": colours.OAK,
    "uncommon": colours.STEEL,
    "rare": colours.SKY,
    "very_rare": colours.GOLD,
    "special": colours.ORANGE,
}
_DULL = (0xA4, 0x98, 0x80)


def draw_stores(pen: Pen, table: Table, side: int) -> None:
    stores = table.players[side].stores
    held = [each for each in RESOURCES if stores[each] or table.income_of(side, each)]
    if pen.coarse:
        for letters in (6, 2, 1):
            if pen.width(said := "  ".join(f"{stores[each]} {each[:letters]}" for each in held)) <= STORES.width:
                break
        pen.text(said, STORES.middle[0], 0, colours.GOLD, 0.5, STORES.width)
        return
    for place, each in enumerate(held):
        left = STORES.left + 3 + place * (STORES.width - 4) / len(held)
        pen.picture(f"table_{each}", left + 4, 4)
        pen.text(f"{stores[each]} {each}" if len(held) < 3 else str(stores[each]), left + 10, 0, colours.GOLD)


def draw_small_card(pen: Pen, card: WarCard, area: Area, number: int, playable: bool, stamp: str) -> None:
    pen.box(area, colours.GOLD if stamp else colours.VELLUM if playable else _DULL)
    _heading(pen, card, area, playable or bool(stamp))
    pen.picture(card.art, area.left + ART / 2, area.top + LINE + ART / 2)
    if not (playable or stamp):
        pen.box(Area(area.left, area.top + LINE, ART, ART), colours.INK, 110)
    gap = 0 if pen.coarse else 3
    words = Area(area.left + ART + gap, area.top + LINE, area.width - ART - gap - (not pen.coarse), ART)
    pen.paragraph(stamp or brief(card), words, colours.INK)
    pen.text(str(number), area.left + 2 * (not pen.coarse), area.top + ART, colours.WHITE, rimmed=True)
    pen.frame(Area(area.left, area.top, area.width, area.height + 1), colours.INK)


def _heading(pen: Pen, card: WarCard, area: Area, playable: bool) -> None:
    pen.box(Area(area.left, area.top, area.width, LINE), SUITS[card.resource])
    inner, ink = pen.inside(area), colours.WHITE if playable else colours.OLD_VELLUM
    right, cost = inner.left + inner.width, price(card)
    if not pen.coarse and card.cost:
        pen.picture(f"table_{card.resource}", right - 3, area.top + 5)
        right, cost = right - 9, str(card.cost)
    pen.text(cost, right, inner.top, colours.GOLD if playable else ink, 1)
    pen.text(card.name, inner.left, inner.top, ink, room=right - inner.left - pen.width(cost + " "))


def draw_large_card(pen: Pen, card: WarCard, words: str, turned: float = 1) -> None:
    """`turned` is how far it has been flipped over, from 0 to 1."""
    if turned < 1:
        width = max(2, FACE.width * abs(1 - 2 * turned))
        area = Area(FACE.middle[0] - width / 2, FACE.top, width, FACE.height)
        pen.box(area, colours.DEEP_LAPIS if turned < 0.5 else colours.VELLUM)
        pen.frame(area, colours.OLD_GOLD)
        return
    pen.box(FACE, colours.VELLUM)
    _heading(pen, card, FACE, True)
    pen.box(strip(LINE, 70), colours.blend(SUITS[card.resource], colours.INK, 110))
    pen.box(Area(FACE.middle[0] - 32, FACE.top + 13, 64, 64), _RARITIES[card.rarity], fine=True)
    pen.picture(card.art, FACE.middle[0], FACE.top + 45, zoom=2)
    used = pen.paragraph(words, pen.inside(strip(80, 40)), colours.INK, 0.5)
    gap = 0 if pen.coarse else 4
    pen.paragraph(card.saying, pen.inside(strip(80 + used + gap, 60 - used - gap)), colours.WOOD, 0.5)
    pen.text(card.rarity.replace("_", " "), FACE.middle[0], FACE.top + 140, colours.SLATE, 0.5)
    pen.frame(FACE, _RARITIES[card.rarity])


def draw_backs(pen: Pen, count: int) -> None:
    for slot in range(count):
        area = strip(slot * CARD_HEIGHT, CARD_HEIGHT - 10 * pen.coarse)
        pen.box(area, colours.DEEP_LAPIS)
        pen.frame(area, colours.INK)
        pen.frame(area.shrunk(3), colours.OLD_GOLD)
        pen.picture("item_household_shield", *area.middle, fine=True)


def draw_button(pen: Pen, area: Area, label: str, icon: str, number: str, lit: bool, usable: bool) -> None:
    paper = colours.GOLD if lit else colours.VELLUM if usable else _DULL
    shaded = pen.coarse and (area.top // area.height + area.left // area.width) % 2
    pen.box(area, colours.blend(paper, colours.WOOD, 45) if shaded else paper)
    pen.frame(Area(area.left, area.top, area.width, area.height + 1), colours.INK)
    left, top = (
        area.left + (pen.width(" ") if pen.coarse else 4),
        area.top + (0 if pen.coarse else (area.height - 9) // 2),
    )
    if number and area.width == COLUMN.width:
        pen.text(number, left, top, colours.MADDER)
        left += pen.width("0 ") + (not pen.coarse)
    if icon and not pen.coarse:
        pen.picture(icon, left + 5, area.middle[1])
        left += 14
    pen.text(label + "✓" * (lit and pen.coarse), left, top, colours.INK, room=area.left + area.width - left)


def draw_unit(
    pen: Pen, unit: Unit, side: int, area: Area, health: int, flash: Colour | None = None, lunge: float = 0
) -> None:
    x, y = area.middle
    if pen.coarse:
        word = f"{unit.kind[0].upper()}{health}" + "*" * bool(unit.boosts) if health else "x"
        pen.text(word, x, area.top + area.height - 10, flash or (colours.WHITE if health else colours.STONE), 0.5)
        if area.height > 20:
            pen.picture(f"table_{unit.kind}_{SIDES[side]}", x, y - 5)
        return
    if not health:
        pen.picture("table_skull", x, y, faint=True)
        return
    pen.picture(f"table_{unit.kind}_{SIDES[side]}", x + lunge, y - 3, mirrored=bool(side), tint=flash)
    pen.box(Area(x - 9, y + 5, 18, 4), colours.INK)
    share = health / unit.most_health
    pen.box(Area(x - 8, y + 6, max(1, 16 * share), 2), colours.YOUNG_LEAF if share > 0.6 else colours.ORANGE)
    if unit.boosts or unit.level:
        pen.text("^" * unit.level + "*" * bool(unit.boosts), area.left + 2, area.top + 1, colours.GOLD, rimmed=True)
