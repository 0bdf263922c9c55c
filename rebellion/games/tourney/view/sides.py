"""How the two sides are named and drawn. Red wears a chevron and a pointed badge, and blue checks and a square one."""

from typing import NamedTuple

from rebellion.graphics import colours, font
from rebellion.graphics.draw_list import SpriteVariant
from rebellion.graphics.sprite import Colour


class Side(NamedTuple):
    name: str
    colour: Colour
    dark: Colour
    light: Colour
    badge: SpriteVariant
    glyph: str


SIDES = (
    Side("Red", colours.VERMILION, colours.MADDER, colours.ROSE, SpriteVariant("tourney_badge", 0, 9), "▲"),
    Side("Blue", colours.LAPIS, colours.DEEP_LAPIS, colours.SKY, SpriteVariant("tourney_badge", 1, 9), "■"),
)
ITEM_PICTURES = {
    "sword": "item_arming_sword",
    "pike": "item_wardens_pike",
    "maul": "item_salt_maul",
    "crossbow": "item_toll_crossbow",
    "salve": "item_salve",
    "ale": "item_ale",
    "wings": "pickup_haste",
    "ward": "pickup_ward",
}
NAME_ROOM = 130


def on_field(name: str) -> str:
    """A story may give a fighter any name, and the rest of its line must still be seen."""
    return font.shorten(name, NAME_ROOM)


def token(side: int, frame: int = 0) -> SpriteVariant:
    return SpriteVariant(f"tourney_{SIDES[side].name.lower()}_token", frame)
