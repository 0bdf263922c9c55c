"""Runs any game for its players: ready page, fixed steps, pauses, recording and closing banner.

A front end passes it presses and time, and paints the drawing that it gives back.
"""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

from rebellion.games.input_state import InputState
from rebellion.games.pilots import Pilot, seated
from rebellion.games.registry import game_of
from rebellion.graphics.panels import Button, Drawing, Notice
from rebellion.rules.game_options import GameOptions
from rebellion.rules.game_setup import GameResult, GameSetup, require_within

if TYPE_CHECKING:
    from rebellion.games.recording import Recording

LONGEST_FRAME = 0.15
"""After a longer stall the game loses time, rather than run on unseen."""
KEEPING_SECONDS = 0.2
"""About a reaction time, so that nobody can see a blow and quit before it is written."""
BANNER_FROM = 0.6


class RunnerPhase(Enum):
    READY = auto()
    PLAYING = auto()
    PAUSED = auto()
    ASKING = auto()
    CLOSING = auto()
    DONE = auto()


class Runner:
    def __init__(
        self,
        setup: GameSetup,
        options: GameOptions,
        *pilots: Pilot,
        terminal: bool = False,
        resume: "Recording | None" = None,
    ) -> None:
        """People play each place that has no pilot. `resume` is a game of this setup to go on with."""
        game = self.game = game_of(setup)
        self.setup, self.options = setup, options
        if options.resume:
            from rebellion.games.recording import Recording

            resume = Recording.decode(options.resume, "The game")
        self.state = resume.verify() if resume else game.start(setup)
        self._pilots = seated(game, setup, pilots)
        people = [player for player in range(game.players(setup)) if player not in self._pilots]
        self.input_state = InputState(game.controls, options.keys, terminal)
        self.view = game.view(self.state, options if people else replace(options, teach=False), self.input_state)
        self.effect: Callable[[str], None] = lambda name: None
        self.phase = RunnerPhase.READY if people and not game.begins_at_once(setup) else RunnerPhase.PLAYING
        self.player = next((player for player in (*game.to_move(self.state), *people) if player in people), 0)
        """Whom the screen is showing."""
        self.result: GameResult | None = None
        self.recording, self.recording_trouble = resume, ""
        self._inputs: dict[int, Any] = {}
        self._question: tuple[str, Notice] | None = None
        self._owed = self._ended = self._kept = 0.0
        if options.record_to and not resume:
            from rebellion.games.recording import Recording

            self.recording = Recording(setup)
        self._close_if_over()

    @property
    def running(self) -> bool:
        return self.phase in (RunnerPhase.PLAYING, RunnerPhase.CLOSING)

    @property
    def done(self) -> bool:
        return self.phase is RunnerPhase.DONE

    def press(self, control: str) -> None:
        scheme = self.game.controls
        begins = control in ("go", scheme.primary)
        match self.phase:
            case RunnerPhase.PLAYING if control == "pause" and self.view.back_out():
                pass
            case RunnerPhase.READY | RunnerPhase.PLAYING if control == "pause":
                self.phase = RunnerPhase.PAUSED
            case RunnerPhase.READY | RunnerPhase.PLAYING | RunnerPhase.PAUSED if control in scheme.confirmed:
                if notice := self.view.question(control):
                    self.phase, self._question = RunnerPhase.ASKING, (control, notice)
            case RunnerPhase.ASKING if self._question and control == self._question[0]:
                self.phase = RunnerPhase.PLAYING
                self._hold(control)
            case RunnerPhase.READY | RunnerPhase.PAUSED | RunnerPhase.ASKING if begins or control == "pause":
                self.phase = RunnerPhase.PLAYING
                if self.view.resume(control):
                    self._hold(control)
            case RunnerPhase.READY | RunnerPhase.PAUSED if control == "leave":
                self.phase = RunnerPhase.DONE
            case RunnerPhase.CLOSING if control in ("go", "pause") and self._banner_shown:
                self.phase = RunnerPhase.DONE
            case _:
                self._hold(control)
        self._play_sounds()

    def release(self, control: str) -> None:
        if control in self.input_state.held:
            self.input_state.held = [held for held in self.input_state.held if held != control]
            self.view.release(self.player, control)

    def tap(self, control: str) -> None:
        self.press(control)
        self.release(control)

    def pause(self) -> None:
        if self.phase is RunnerPhase.PLAYING:
            self.phase = RunnerPhase.PAUSED

    def advance(self, seconds: float) -> None:
        if not self.running:
            return
        view, step, seconds = self.view, 1 / self.game.steps_a_second, min(seconds, LONGEST_FRAME)
        view.now += seconds
        if self.phase is RunnerPhase.PLAYING:
            unfrozen = max(0, min(seconds, view.now - view.frozen_until))
            self._owed += unfrozen * max(50, min(100, self.options.speed)) / 100
            while self._owed > step * 0.999 and self.phase is RunnerPhase.PLAYING and view.now >= view.frozen_until:
                self._owed -= step
                if self.result or view.telling:
                    self._close_if_over()
                else:
                    self._step()
            if self.options.record_often and (self.result or view.now - self._kept >= KEEPING_SECONDS):
                self.keep_recording()
        elif view.now - self._ended > self.game.closing_seconds:
            self.phase = RunnerPhase.DONE
        view.advance(seconds)
        self._play_sounds()

    def drawing(self) -> Drawing:
        drawing = self.view.drawing(None if self.game.has_secrets and not self.running else self.player)
        if self.phase is RunnerPhase.PLAYING:
            return drawing
        return drawing._replace(shake=drawing.shake if self.running else (0, 0), caption="", notice=self._notice())

    def keep_recording(self) -> None:
        """A recording that cannot be written must not cost the player the game."""
        self._kept, self.recording_trouble = self.view.now, ""
        if self.recording and self.options.record_to:
            from rebellion.games.recording import RecordingError

            try:
                self.recording.save(self.options.record_to)
            except RecordingError as error:
                self.recording_trouble = str(error)

    @property
    def _banner_shown(self) -> bool:
        return self.result is not None and not self.view.telling and self.view.now - self._ended > BANNER_FROM

    def _hold(self, control: str) -> None:
        self.input_state.held.append(control)
        if self.phase is RunnerPhase.PLAYING:
            self.view.press(self.player, control)

    def _play_sounds(self) -> None:
        for name in self.view.sounds:
            self.effect(name)
        self.view.sounds.clear()

    def _step(self) -> None:
        """Inputs are kept until everyone who is to move has given one."""
        for player in self.game.to_move(self.state):
            if player in self._inputs:
                continue
            pilot = self._pilots.get(player)
            given = pilot(self.state) if pilot else self.view.take_input(player)
            if given is None:
                self._wait_for(player)
                return
            self._inputs[player] = given
        inputs, self._inputs = self._inputs, {}
        self.game.step(self.state, inputs)
        if self.recording:
            self.recording.add(inputs, self.state)
        self.view.stepped(inputs)
        self._close_if_over()

    def _wait_for(self, player: int) -> None:
        self._owed = 0
        if player in self._pilots:
            self.phase = RunnerPhase.DONE  # the recording has run out
        elif player != self.player:
            self.player = player
            if self.game.has_secrets:
                self.phase = RunnerPhase.READY

    def _close_if_over(self) -> None:
        if result := self.game.result(self.state):
            require_within(self.setup.bounds, result)
            self.result = result
            if not self.view.telling:
                self.phase, self._ended = RunnerPhase.CLOSING, self.view.now

    def _notice(self) -> Notice | None:
        view, keys = self.view, self.input_state.names
        full = () if self.input_state.terminal else (Button("full", keys.get("full", ""), "Full screen"),)
        match self.phase:
            case RunnerPhase.READY:
                buttons = (Button("go", keys["go"], "Begin"), *full)
                return Notice(view.title, tuple(view.briefing(self.player)), tuple(view.control_table()), buttons)
            case RunnerPhase.PAUSED:
                leave = Button("leave", keys.get("leave", ""), "Leave for now")
                buttons = (Button("go", keys["pause"], "Go on"), *full, leave)
                return Notice("Paused", tuple(view.reminder()), tuple(view.control_table()), buttons)
            case RunnerPhase.ASKING if self._question:
                return self._question[1]
        return view.closing() if self._banner_shown else None
