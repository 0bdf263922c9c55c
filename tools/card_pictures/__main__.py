"""Writes the composed pictures into sprites/cards/."""

from rebellion.paths import SPRITES
from tools.card_pictures.composing import composed

for name, text in composed().items():
    (SPRITES / "cards" / name).parent.mkdir(exist_ok=True)
    (SPRITES / "cards" / name).write_text(text, encoding="utf-8")
