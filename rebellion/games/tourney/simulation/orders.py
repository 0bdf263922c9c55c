"""What a player can do in one step, and how a recording spells it."""

import re
from dataclasses import astuple
from typing import NamedTuple

from rebellion.rules.party.hiring import Ranks

FASTEST_TURN = 24
KEY_TURN = 9
"""The most that a held key turns a fighter in a step."""
ATTACK, JUMP, TAKE, USE, FORTIFY = (1 << bit for bit in range(5))
_MOVES = 32 * 3 * (2 * FASTEST_TURN + 1)


class Hire(NamedTuple):
    """A fighter whom the story has named keeps their own ranks."""

    ranks: Ranks
    square: int


class Done(NamedTuple):
    pass


class Pick(NamedTuple):
    fighter: int
    """By their place in the company."""


class Move(NamedTuple):
    turn: int = 0
    run: int = 0
    """1 is forwards and -1 backwards."""
    buttons: int = 0


Order = Hire | Done | Pick | Move


def encode(given: Order) -> int | str:
    match given:
        case Move():
            return ((given.turn + FASTEST_TURN) * 3 + given.run + 1) * 32 + given.buttons
        case Hire():
            return "hire {} {} {} {} at {}".format(*astuple(given.ranks), given.square)
        case Pick():
            return f"pick {given.fighter}"
        case Done():
            return "done"


def decode(code: int | str) -> Order:
    if type(code) is int and 0 <= code < _MOVES:
        return Move(code // 96 - FASTEST_TURN, code // 32 % 3 - 1, code % 32)
    if code == "done":
        return Done()
    if isinstance(code, str) and re.fullmatch(r"pick N|hire N N N N at N".replace("N", "[0-9]{1,4}"), code):
        *ranks, last = map(int, re.findall("[0-9]+", code))
        return Hire(Ranks(*ranks), last) if ranks else Pick(last)
    raise ValueError(f"{code!r:.40} is no order in a tourney")
