"""The state machine that steers a session: its modes, the moves between them, and what entering each one does."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Literal, Protocol, assert_never

from transitions import Machine, State

from rebellion.engine import IllegalAction
from rebellion.session.progress.step_result import StepResult
from rebellion.story import scenes


class Mode(Enum):
    TITLE = auto()
    HERO_CHOICE = auto()
    MOVING = auto()
    """The story has taken a step. The machine leaves at once, for the mode that the new scene calls for."""
    MENU = auto()
    FORM = auto()
    ANSWER = auto()
    GAME_OFFER = auto()
    GAME = auto()
    DEATH = auto()
    ENDING = auto()


Move = Literal["title", "new_game", "begin", "load", "act", "start_game", "break_off", "end_game", "save"]

IN_PLAY = (Mode.MENU, Mode.FORM, Mode.ANSWER, Mode.GAME_OFFER)
AT_REST = tuple(mode for mode in Mode if mode not in (Mode.MOVING, Mode.GAME))

_REFUSALS: dict[Move, str] = {
    "save": "There is no game to save just now.",
    "load": "In Classic play, the only way on from a death is to begin again.",
}


class Steered(Protocol):
    """What the machine asks of the session, and has it do."""

    def is_dead(self) -> bool: ...
    def way_out(self) -> scenes.Exit: ...
    def is_classic(self) -> bool: ...
    def apply_step(self, result: StepResult) -> None: ...
    def autosave(self) -> None: ...
    def record_death(self) -> None: ...
    def record_ending(self) -> None: ...
    def set_scene_sound(self) -> None: ...
    def prepare_game(self) -> None: ...
    def dismiss_game(self) -> None: ...


class Modes:
    state: Mode
    trigger: Callable[..., bool]

    def __init__(self, session: Steered) -> None:
        self._session = session
        resting = [session.set_scene_sound, session.dismiss_game]
        on_entry: dict[Mode, list[Callable[[], None]]] = {
            Mode.TITLE: resting,
            Mode.HERO_CHOICE: resting,
            Mode.MENU: [*resting, session.autosave],
            Mode.FORM: [*resting, session.autosave],
            Mode.ANSWER: [*resting, session.autosave],
            Mode.GAME_OFFER: [session.set_scene_sound, session.prepare_game, session.autosave],
            Mode.GAME: [session.set_scene_sound],
            Mode.DEATH: [*resting, session.record_death],
            Mode.ENDING: [*resting, session.record_ending, session.autosave],
        }
        states = [State(mode, on_enter=[*on_entry[mode]] if mode in on_entry else [self._move_on]) for mode in Mode]
        self.machine = Machine(self, states=states, initial=Mode.TITLE, auto_transitions=False)
        add = self.machine.add_transition
        add("title", [*AT_REST], Mode.TITLE)
        add("new_game", [*AT_REST], Mode.HERO_CHOICE)
        add("begin", [*AT_REST], Mode.MOVING)
        add("load", [*AT_REST], Mode.MOVING, unless=self._death_is_final)
        add("act", [*IN_PLAY], Mode.MOVING)
        add("start_game", Mode.GAME_OFFER, Mode.GAME)
        add("break_off", Mode.GAME, Mode.GAME_OFFER)
        add("end_game", Mode.GAME, Mode.MOVING)
        add("save", [*IN_PLAY, Mode.ENDING], None)
        # The first whose guard holds is taken.
        add("arrive", Mode.MOVING, Mode.DEATH, conditions=session.is_dead)
        for mode in (*IN_PLAY, Mode.ENDING):
            add("arrive", Mode.MOVING, mode, conditions=partial(self._scene_calls_for, mode))

    def allows(self, move: Move) -> bool:
        return move in self.machine.get_triggers(self.state) and not (move == "load" and self._death_is_final())

    def require(self, move: Move) -> None:
        if not self.allows(move):
            refusal = "A fight is under way." if self.state is Mode.GAME else _REFUSALS.get(move)
            raise IllegalAction(refusal or "That cannot be done here.")

    def make(self, move: Move, *result: StepResult) -> None:
        """A move into MOVING carries the step that the story has taken."""
        self.require(move)
        self.trigger(move, *result)

    def _move_on(self, result: StepResult) -> None:
        self._session.apply_step(result)
        self.trigger("arrive")

    def _death_is_final(self, *_: StepResult) -> bool:
        return self.state is Mode.DEATH and self._session.is_classic()

    def _scene_calls_for(self, mode: Mode) -> bool:
        match way := self._session.way_out():
            case scenes.Menu() | scenes.Jump() | scenes.Branch() | scenes.Chance() | scenes.Call() | scenes.Return():
                return mode is Mode.MENU
            case scenes.Shop() | scenes.Hiring():
                return mode is Mode.FORM
            case scenes.Riddle() | scenes.Ask():
                return mode is Mode.ANSWER
            case scenes.Fight() | scenes.Match():
                return mode is Mode.GAME_OFFER
            case scenes.Ending():
                return mode is Mode.ENDING
            case _:
                assert_never(way)
