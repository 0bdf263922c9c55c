"""The bundled cards and houses, with no story round them."""

from functools import cache

from rebellion.loader.lone_section import read_section
from rebellion.loader.model.card_pack import FILE
from rebellion.rules.cards.pack import Pack


@cache
def bundled_pack() -> Pack:
    data = FILE.read_bytes()
    return Pack(read_section("cards", data, FILE.name), read_section("houses", data, FILE.name))
