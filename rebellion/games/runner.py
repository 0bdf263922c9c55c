"""Runs a battle for a player: ready page, fixed steps, pauses, recording and closing banner.

The window and the terminal both pass it presses and time, and paint the drawing that it gives back.
"""

from collections.abc import Callable, Mapping
from enum import Enum, auto

from rebellion.games.autopilot import Pilot, steering
from rebellion.games.battle import STEPS_A_SECOND, Battle
from rebellion.games.battle.simulation.objects import Event
from rebellion.games.battle.view import notices
from rebellion.games.battle.view.control_names import MOUSE, PAD, bindings, key_names
from rebellion.games.battle.view.layers import draw_list
from rebellion.games.battle.view.status_panel import StatusPanel, title_of
from rebellion.games.battle.view.tutorial import Tutorial
from rebellion.games.battle.view.visual_effects import VisualEffects
from rebellion.games.input_state import InputState
from rebellion.graphics import colours
from rebellion.graphics.panels import Drawing, Notice
from rebellion.rules.battle_options import BattleOptions
from rebellion.rules.battle_setup import BattleResult, BattleSetup

STEP = 1 / STEPS_A_SECOND
LONGEST_FRAME = 0.15
"""After a longer stall the fight loses time, rather than run on unseen."""
FREEZES = {("hurt", "hero"): 0.07, ("critical", "boss"): 0.05, ("stun", "foe"): 0.08, ("fell", "boss"): 0.1}
FREEZE_REST = 0.6
FAINT_HEALTH = 0.1
BANNER_FROM = 0.6
BANNER_UNTIL = 2.6
LONGEST_NEWS = 6
_SOUNDS = {
    "heal": "food",
    "unmask": "warn",
    "lost": "refuse",
    "steal": "refuse",
    "yield": "select",
    "order": "select",
    "break": "fell",
}


class RunnerPhase(Enum):
    READY = auto()
    FIGHTING = auto()
    PAUSED = auto()
    FLEEING = auto()
    CLOSING = auto()
    DONE = auto()


class Runner:
    def __init__(self, setup: BattleSetup, options: BattleOptions, pilot: Pilot = None, terminal: bool = False) -> None:
        self.options = options
        self.battle = Battle(setup)
        self.title, self.scenery = title_of(self.battle), setup.encounter.scenery
        self.input_state = InputState(options.auto_fire, terminal)
        self.effect: Callable[[str], None] = lambda name: None
        self.phase = RunnerPhase.FIGHTING if pilot else RunnerPhase.READY
        self._steer = steering(pilot, self.battle) if pilot else lambda: self.input_state.controls(self.battle)
        self.key_names = key_names(bindings(options))
        self._status, self._flourishes = StatusPanel(self.battle), VisualEffects(options)
        self._lessons = Tutorial() if options.teach and not pilot else None
        self._now = self._owed = self._ended = 0.0
        self._frozen_until = self._beat = self._news_until = -1.0
        self._news = ""
        self.recording_trouble = ""
        self._recording = None
        if options.record_to:
            from rebellion.games.battle.recording import Recording

            self._recording = Recording(setup)

    @property
    def result(self) -> BattleResult | None:
        return self.battle.result

    @property
    def running(self) -> bool:
        return self.phase in (RunnerPhase.FIGHTING, RunnerPhase.CLOSING)

    @property
    def done(self) -> bool:
        return self.phase is RunnerPhase.DONE

    def press(self, control: str) -> None:
        match self.phase, control:
            case RunnerPhase.FIGHTING, "pause":
                self.pause()
            case RunnerPhase.READY | RunnerPhase.FIGHTING | RunnerPhase.PAUSED, "flee":
                self._ask_about_fleeing()
            case RunnerPhase.FLEEING, "flee":
                self.phase = RunnerPhase.FIGHTING
                self.input_state.press(control)
            case (RunnerPhase.READY, "go" | "attack") | (
                RunnerPhase.PAUSED | RunnerPhase.FLEEING,
                "go" | "attack" | "pause",
            ):
                self.phase = RunnerPhase.FIGHTING
                self.input_state.halt()
                if control == "attack" and not self.input_state.fires_itself:
                    self.input_state.press(control)
            case RunnerPhase.READY, "pause":
                self.phase = RunnerPhase.PAUSED
            case RunnerPhase.READY | RunnerPhase.PAUSED, "leave":
                self.phase = RunnerPhase.DONE
            case RunnerPhase.CLOSING, "go" | "pause" if self._now - self._ended > BANNER_FROM:
                self.phase = RunnerPhase.DONE
            case _:
                self.input_state.press(control)

    def tap(self, control: str) -> None:
        self.press(control)
        self.input_state.release(control)

    def pause(self) -> None:
        if self.phase is RunnerPhase.FIGHTING:
            self.phase = RunnerPhase.PAUSED

    def advance(self, seconds: float) -> None:
        if not self.running:
            return
        seconds = min(seconds, LONGEST_FRAME)
        self._now += seconds
        if self.phase is RunnerPhase.FIGHTING:
            thawed = max(0, min(seconds, self._now - self._frozen_until))
            self._owed += thawed * max(50, min(100, self.options.speed)) / 100
            while self._owed > STEP * 0.999 and self.phase is RunnerPhase.FIGHTING and self._now >= self._frozen_until:
                self._owed -= STEP
                self._step()
            if self._faint and self._now - self._beat >= 1:
                self._beat = self._now
                self.effect("heartbeat")
        elif self._now - self._ended > BANNER_UNTIL:
            self.phase = RunnerPhase.DONE
        self._status.advance(seconds)

    def drawing(self) -> Drawing:
        return Drawing(
            scenery=self.scenery,
            marks=draw_list(self.battle, self._flourishes, self._now, self.options.flashing),
            shake=self._flourishes.shake(self._now) if self.running else (0, 0),
            border=colours.GOLD if self.battle.hero.stunned and not self.result else None,
            caption=self._caption() if self.phase is RunnerPhase.FIGHTING else "",
            panel=self._status.panel(self._keys, self._pulse(), self.input_state.holding_fire),
            notice=self._notice(),
        )

    def keep_recording(self) -> None:
        """A recording that cannot be written must not cost the player the fight."""
        if self._recording is not None and self.options.record_to:
            from rebellion.games.battle.recording import RecordingError

            try:
                self._recording.save(self.options.record_to)
            except RecordingError as error:
                self.recording_trouble = str(error)

    @property
    def _keys(self) -> Mapping[str, str]:
        return PAD if self.input_state.device == "pad" else self.key_names

    @property
    def _faint(self) -> bool:
        return 0 < self.battle.hero.health < FAINT_HEALTH * self.battle.hero.max_health and not self.result

    def _ask_about_fleeing(self) -> None:
        if self.battle.setup.can_flee:
            self.phase = RunnerPhase.FLEEING
        else:
            self._announce("There is no way out of this one.")
            self.effect("refuse")

    def _step(self) -> None:
        controls = self._steer()
        if controls is None:
            self.phase = RunnerPhase.DONE
            return
        foes = list(self.battle.foes)
        self.battle.step(controls)
        for foe in foes:
            if foe.health <= 0:
                self._flourishes.topple(foe, self._now)
        if self._recording is not None:
            self._recording.add(controls, self.battle)
        if self._lessons:
            self._lessons.watch(controls)
        for event in self.battle.events:
            self._show(event)
        if self.result:
            self.phase, self._ended = RunnerPhase.CLOSING, self._now

    def _show(self, event: Event) -> None:
        self._flourishes.add(event, self._now)
        if event.kind in ("say", "wave"):
            self._announce(f"“{event.text}”" if event.kind == "say" and event.text else event.text)
        else:
            self.effect(_SOUNDS.get(event.kind, event.kind))
        freeze = FREEZES.get((event.kind, event.target))
        if freeze and self._now - self._frozen_until > FREEZE_REST:
            self._frozen_until = self._now + freeze

    def _announce(self, news: str) -> None:
        if news:
            self._news, self._news_until = news, self._now + min(LONGEST_NEWS, 1 + len(news) / 14)

    def _caption(self) -> str:
        if self._now < self._news_until:
            return self._news
        keys = MOUSE if self.input_state.device == "mouse" else self._keys
        return self._lessons.prompt(self.battle, self.input_state, keys) if self._lessons else ""

    def _pulse(self) -> float:
        """Two beats and a rest, or a steady glow with flashing off."""
        if not self._faint:
            return 0
        since = self._now - self._beat
        return max(0.2, 1 - 4 * since, 0.8 - 4 * abs(since - 0.3)) if self.options.flashing else 0.6

    def _notice(self) -> Notice | None:
        match self.phase:
            case RunnerPhase.READY:
                return notices.ready(self.battle, self.input_state, self._keys)
            case RunnerPhase.PAUSED:
                return notices.paused(self.battle, self.input_state, self._keys)
            case RunnerPhase.FLEEING:
                return notices.fleeing(self._keys)
        shown = self._now - self._ended > BANNER_FROM
        return notices.closing(self.battle, self.result) if self.result and shown else None
