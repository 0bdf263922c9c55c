"""The modes of play, and which move is legal in each. The session does nothing except through this machine."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Protocol

from transitions import Machine

from rebellion.engine import IllegalAction


class Mode(Enum):
    TITLE = auto()
    HERO_CHOICE = auto()
    EXPLORE = auto()
    DIALOGUE = auto()
    SHOP = auto()
    HIRE = auto()
    RIDDLE = auto()
    MUSTER = auto()
    """A fight is on offer."""
    BATTLE = auto()
    DEFEAT = auto()
    ENDING = auto()


class ModeTarget(Protocol):
    @property
    def mode(self) -> Mode: ...


_MENUS = [Mode.EXPLORE, Mode.DIALOGUE]
IN_PLAY = [*_MENUS, Mode.SHOP, Mode.HIRE, Mode.RIDDLE, Mode.MUSTER]
_AT_REST: list[Mode] = [mode for mode in Mode if mode is not Mode.BATTLE]
_LIVING = [*IN_PLAY, Mode.ENDING]

_STORY_MOVES: dict[str, tuple[list[Mode], list[Mode]]] = {
    "begin": (_AT_REST, _LIVING),
    "resume": (_AT_REST, _LIVING),
    "revise": (_AT_REST, [*_LIVING, Mode.DEFEAT]),
    "choose": (_MENUS, _LIVING),
    "continue": (_MENUS, _LIVING),
    "roll": (_MENUS, _LIVING),
    "use": (_MENUS, _MENUS),
    "equip": (IN_PLAY, IN_PLAY),
    "trade": ([Mode.SHOP], [Mode.SHOP]),
    "hire": ([Mode.HIRE], _LIVING),
    "leave": ([Mode.SHOP, Mode.HIRE, Mode.RIDDLE], _LIVING),
    "answer": ([Mode.RIDDLE], _LIVING),
    "settle": ([Mode.RIDDLE], _LIVING),
    "fought": ([Mode.BATTLE], [*_LIVING, Mode.DEFEAT]),
}
"""Where each may start and where it may end. Which end it takes is for the story to say."""

_PLAIN_MOVES: dict[str, tuple[list[Mode], Mode | None]] = {
    "title": (_AT_REST, Mode.TITLE),
    "pick_hero": (_AT_REST, Mode.HERO_CHOICE),
    "fight": ([Mode.MUSTER], Mode.BATTLE),
    "break_off": ([Mode.BATTLE], Mode.MUSTER),
    "save": (_LIVING, None),
}

_REFUSALS = {
    "use": "This is not the moment. Things can be used when there is a menu of choices.",
    "save": "There is no game to save just now.",
    "resume": "In Classic play, the only way on from a death is to begin again.",
}


class Modes:
    state: Mode
    trigger: Callable[..., bool]

    def __init__(self, land: Callable[..., None], entered: Callable[[], None], classic: Callable[[], bool]) -> None:
        """`land` is given the landing of each story move. `entered` is called after every change of mode."""
        self._classic = classic
        self.machine = Machine(
            self, states=Mode, initial=Mode.TITLE, auto_transitions=False, after_state_change=lambda *_: entered()
        )
        for move, (sources, ends) in _STORY_MOVES.items():
            for end in ends:
                guards = [partial(_lands_in, end), partial(self._permitted, move)]
                self.machine.add_transition(move, list(sources), end, conditions=list(guards), after=land)
        for move, (sources, fixed_end) in _PLAIN_MOVES.items():
            self.machine.add_transition(move, list(sources), fixed_end)

    def allows(self, move: str) -> bool:
        return move in self.machine.get_triggers(self.state) and self._permitted(move)

    def require(self, move: str) -> None:
        if not self.allows(move):
            refusal = "A fight is under way." if self.state is Mode.BATTLE else _REFUSALS.get(move)
            raise IllegalAction(refusal or "That cannot be done here.")

    def make(self, move: str, *landing: ModeTarget) -> None:
        self.require(move)
        if not self.trigger(move, *landing):
            raise IllegalAction("That cannot be done here.")

    def _permitted(self, move: str, *_: ModeTarget) -> bool:
        return not (move == "resume" and self.state is Mode.DEFEAT and self._classic())


def _lands_in(mode: Mode, landing: ModeTarget) -> bool:
    return landing.mode is mode
