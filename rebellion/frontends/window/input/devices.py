"""Keyboard, mouse and gamepad, turned into presses and releases of a game's controls."""

import contextlib
from typing import Any

import pygame

from rebellion.frontends.window.drawing.compositor import FIELD, Compositor
from rebellion.frontends.window.input.keyboard import KeyMap
from rebellion.frontends.window.screen import Screen
from rebellion.games.controls import MouseButton, PadButton
from rebellion.games.runner import Runner
from rebellion.graphics.panels import slid_to

STICK_PUSHED = 12000
_MOUSE: dict[int, MouseButton] = {
    pygame.BUTTON_LEFT: "left",
    pygame.BUTTON_MIDDLE: "middle",
    pygame.BUTTON_RIGHT: "right",
}
_PAD_CONTROLS = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_START: "pause",
}
_PAD_BUTTONS: dict[int, PadButton] = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_BACK: "Back",
}
_STICK = {pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"), pygame.CONTROLLER_AXIS_LEFTY: ("up", "down")}
_TRIGGERS: dict[int, PadButton] = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "LT", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "RT"}
_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)


class InputDevices:
    def __init__(self, runner: Runner, screen: Screen, page: Compositor) -> None:
        self._runner, self._screen, self._page = runner, screen, page
        scheme = self._scheme = runner.game.controls
        self._pad_controls = _PAD_CONTROLS | {code: scheme.pad.get(name) for code, name in _PAD_BUTTONS.items()}
        self._axes = _STICK | {axis: (scheme.pad.get(name),) * 2 for axis, name in _TRIGGERS.items()}
        self._read_layout()
        self._down: dict[tuple[str, int], str | None] = {}
        """Each key, button or stick that is held, with its control."""
        self._pads: list[Any] = []

    @property
    def key_held(self) -> bool:
        return any(device == "keys" for device, _ in self._down)

    def find_pads(self) -> None:
        from pygame._sdl2 import controller

        with contextlib.suppress(pygame.error):
            controller.init()
            indexes = filter(controller.is_controller, range(controller.get_count()))
            self._pads = [controller.Controller(index) for index in indexes]

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.KEYDOWN if event.key in _ENTER and event.mod & pygame.KMOD_ALT:
                self._screen.toggle_full()
            case pygame.KEYDOWN:
                self._hold("keys", event.scancode, self._keyboard.control(event))
            case pygame.KEYMAPCHANGED | pygame.WINDOWFOCUSGAINED:
                self._read_layout()
            case pygame.KEYUP:
                self._let_go("keys", event.scancode)
            case pygame.MOUSEMOTION:
                self._slide(self._point(event.pos)[0])
            case pygame.MOUSEBUTTONDOWN if event.button in _MOUSE:
                self._click(event)
            case pygame.MOUSEBUTTONUP:
                self._let_go("mouse", event.button)
            case pygame.MOUSEWHEEL if event.y:
                if control := self._scheme.mouse.get("wheel_up" if event.y > 0 else "wheel_down"):
                    self._runner.tap(control)
            case pygame.CONTROLLERBUTTONDOWN:
                self._hold("pad", event.button, self._pad_controls.get(event.button))
            case pygame.CONTROLLERBUTTONUP:
                self._let_go("pad", event.button)
            case pygame.CONTROLLERAXISMOTION if event.axis in self._axes:
                self._tilt(event.axis, event.value)
            case pygame.CONTROLLERDEVICEADDED:
                self.find_pads()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED | pygame.CONTROLLERDEVICEREMOVED:
                for device, number in list(self._down):
                    self._let_go(device, number)
                self._runner.pause()

    def _read_layout(self) -> None:
        self._keyboard = KeyMap(self._scheme, self._runner.options.keys)
        self._runner.input_state.key_names = self._scheme.key_names(self._keyboard.bindings)

    def _hold(self, device: str, number: int, control: str | None) -> None:
        if (device, number) in self._down:
            return
        self._down[device, number] = control
        if control == "full":
            self._screen.toggle_full()
        elif control:
            self._runner.input_state.use_device(device, control)
            self._runner.press(control)

    def _let_go(self, device: str, number: int) -> None:
        control = self._down.pop((device, number), None)
        if control and control not in self._down.values():
            self._runner.release(control)

    def _point(self, position: tuple[int, int]) -> tuple[float, float]:
        x, y = self._screen.on_page(position)
        self._runner.input_state.pointer = (x - FIELD.left, y - FIELD.top) if x <= FIELD.right + 6 else None
        return x, y

    def _slide(self, x: float) -> None:
        held = self._down.get(("mouse", pygame.BUTTON_LEFT))
        if control := slid_to(held, ((area.centerx, each) for area, each in self._page.hotspots), x):
            self._runner.tap(control)

    def _click(self, event: pygame.Event) -> None:
        spot = self._point(event.pos)
        control = self._page.control_at(spot) if event.button == pygame.BUTTON_LEFT else None
        if not control and FIELD.collidepoint(spot):
            control = self._scheme.mouse.get(_MOUSE[event.button]) if self._runner.running else "go"
        self._hold("mouse", event.button, control)

    def _tilt(self, axis: int, value: int) -> None:
        number = -1 - axis
        control = self._axes[axis][value > 0] if abs(value) > STICK_PUSHED else None
        if control != self._down.get(("pad", number)):
            self._let_go("pad", number)
            if control:
                self._hold("pad", number, control)
