"""The screen that runs a game. A terminal never says that a key has been let go, so each press is a tap."""

import time
from collections.abc import Callable, Sequence
from typing import Any

from textual import events
from textual.app import App, ComposeResult
from textual.screen import Screen

from rebellion.frontends.tui.games.view import DrawingView
from rebellion.games.controls import MouseButton
from rebellion.games.pilots import Pilot
from rebellion.games.runner import Runner
from rebellion.graphics.sprite_cache import SpriteCache
from rebellion.graphics.theme import theme_of
from rebellion.rules.game_options import GameOptions
from rebellion.rules.game_setup import GameResult, GameSetup

FRAMES_A_SECOND = 34
"""A few over thirty, since a busy machine drops some."""
QUIET_SECONDS = 0.7
"""Longer than a keyboard waits before it repeats, so that a key still held cannot pick the story's next choice."""
_MOUSE: dict[int, MouseButton] = {1: "left", 2: "middle", 3: "right"}


class RunnerScreen(Screen[GameResult | None]):
    """Dismissed with None if the player leaves before the end."""

    DEFAULT_CSS = "RunnerScreen { layout: vertical; overflow: hidden; padding: 0; background: #1c1420; }"

    def __init__(
        self,
        setup: GameSetup,
        options: GameOptions,
        effect: Callable[[str], None] | None = None,
        pilots: Sequence[Pilot] = (),
    ) -> None:
        super().__init__()
        self.runner = Runner(setup, options, *pilots, terminal=True)
        self.runner.effect = effect or self.runner.effect
        self._view = DrawingView(SpriteCache(options.story_folder), theme_of(options.frame), setup.KIND.noun)
        self._scheme = self.runner.game.controls
        self._keys = self._scheme.bindings(options.keys)
        self._dragging: str | None = None
        self._last_frame = time.monotonic()
        self._last_key = 0.0

    def compose(self) -> ComposeResult:
        yield self._view

    def on_mount(self) -> None:
        self._timer = self.set_interval(1 / FRAMES_A_SECOND, self._frame)
        self.watch(self.app, "app_focus", self._focus_changed, init=False)

    def on_unmount(self) -> None:
        self.runner.keep_recording()

    def on_screen_suspend(self) -> None:
        self.runner.pause()

    def on_key(self, event: events.Key) -> None:
        self._last_key = time.monotonic()
        control = self._control(event.key.lower())
        if control or event.is_printable:
            event.stop()
            event.prevent_default()
        if control:
            self.runner.input_state.use_device("keys", control)
            self.runner.tap(control)

    def _control(self, key: str) -> str | None:
        if not self._scheme.wasd:
            return self._keys.get(key) or {"question_mark": "pause"}.get(key)
        # AZERTY has Z and Q where others have W and A. Q leaves only a game that is standing still.
        if key == "q" and self.runner.running and self._keys.get(key) == "leave":
            return "left"
        return self._keys.get(key) or {"question_mark": "pause", "z": "up"}.get(key)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.runner.input_state.pointer = self._view.on_field(event.screen_offset)
        if control := self._view.slid_to(self._dragging, event.screen_offset):
            self.runner.tap(control)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.runner.input_state.pointer = self._view.on_field(event.screen_offset)
        control = self._view.control_at(event.screen_offset)
        if not control and event.button in _MOUSE and self._view.field.contains(*event.screen_offset):
            control = self._scheme.mouse.get(_MOUSE[event.button]) if self.runner.running else "go"
        if control:
            self.runner.input_state.use_device("mouse", control)
            self.on_mouse_up()
            self._dragging = control if self._scheme.drags else None
            (self.runner.press if self._dragging else self.runner.tap)(control)

    def on_mouse_up(self) -> None:
        if self._dragging:
            self.runner.release(self._dragging)
        self._dragging = None

    def on_mouse_scroll_up(self) -> None:
        self._turn_wheel("wheel_up")

    def on_mouse_scroll_down(self) -> None:
        self._turn_wheel("wheel_down")

    def _turn_wheel(self, way: MouseButton) -> None:
        if control := self._scheme.mouse.get(way):
            self.runner.tap(control)

    def _focus_changed(self, focused: bool) -> None:
        if not focused:
            self.runner.pause()

    def _frame(self) -> None:
        now = time.monotonic()
        if self._view.too_small:
            self.runner.pause()
        self.runner.advance(now - self._last_frame)
        self._last_frame = now
        if self.runner.done and self.is_active and (not self.runner.result or now - self._last_key > QUIET_SECONDS):
            self._timer.stop()
            self.dismiss(self.runner.result)
        elif not unsent_writes(self.app):
            self.runner.input_state.cell = self._view.cell
            self._view.show(self.runner.drawing())


def unsent_writes(app: App[Any]) -> int:
    """What a slow link has yet to take. Frames are skipped until it has, or the picture would run late."""
    # Textual has no public measure of this. With no terminal there is no writer.
    writer = getattr(app._driver, "_writer_thread", None)
    return int(writer._queue.qsize()) if writer else 0
