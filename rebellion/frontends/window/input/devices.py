"""Keyboard, mouse and gamepad, turned into presses and releases of the battle's controls."""

import contextlib
from typing import Any

import pygame

from rebellion.frontends.window.drawing.compositor import FIELD, Compositor
from rebellion.frontends.window.input.keyboard import KeyMap
from rebellion.frontends.window.screen import Screen
from rebellion.games.battle.view.control_names import key_names
from rebellion.games.runner import Runner

STICK_PUSHED = 12000
_MOUSE = {pygame.BUTTON_LEFT: "skill", pygame.BUTTON_MIDDLE: "card2", pygame.BUTTON_RIGHT: "order"}
_PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_A: "attack",
    pygame.CONTROLLER_BUTTON_B: "skill",
    pygame.CONTROLLER_BUTTON_X: "card1",
    pygame.CONTROLLER_BUTTON_Y: "card2",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "card3",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "order",
    pygame.CONTROLLER_BUTTON_START: "pause",
    pygame.CONTROLLER_BUTTON_BACK: "flee",
}
_PAD_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("skill", "skill"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("attack", "attack"),
}
_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)


class InputDevices:
    def __init__(self, runner: Runner, screen: Screen, page: Compositor) -> None:
        self._bout, self._screen, self._page = runner, screen, page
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
                self._point(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button in _MOUSE:
                self._click(event)
            case pygame.MOUSEBUTTONUP:
                self._let_go("mouse", event.button)
            case pygame.MOUSEWHEEL if event.y:
                self._bout.tap("card1" if event.y > 0 else "card3")
            case pygame.CONTROLLERBUTTONDOWN:
                self._hold("pad", event.button, _PAD_BUTTONS.get(event.button))
            case pygame.CONTROLLERBUTTONUP:
                self._let_go("pad", event.button)
            case pygame.CONTROLLERAXISMOTION if event.axis in _PAD_AXES:
                self._tilt(event.axis, event.value)
            case pygame.CONTROLLERDEVICEADDED:
                self.find_pads()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED | pygame.CONTROLLERDEVICEREMOVED:
                for device, number in list(self._down):
                    self._let_go(device, number)
                self._bout.pause()

    def _read_layout(self) -> None:
        self._keyboard = KeyMap(self._bout.options)
        self._bout.key_names = key_names(self._keyboard.bindings)

    def _hold(self, device: str, number: int, control: str | None) -> None:
        if (device, number) in self._down:
            return
        self._down[device, number] = control
        if control == "full":
            self._screen.toggle_full()
        elif control:
            self._bout.input_state.take_up(device, control)
            self._bout.press(control)

    def _let_go(self, device: str, number: int) -> None:
        control = self._down.pop((device, number), None)
        if control and control not in self._down.values():
            self._bout.input_state.release(control)

    def _point(self, position: tuple[int, int]) -> tuple[float, float]:
        x, y = self._screen.on_page(position)
        self._bout.input_state.pointer = (x - FIELD.left, y - FIELD.top) if x <= FIELD.right + 6 else None
        return x, y

    def _click(self, event: pygame.Event) -> None:
        spot = self._point(event.pos)
        control = self._page.control_at(spot) if event.button == pygame.BUTTON_LEFT else None
        if not control and FIELD.collidepoint(spot):
            control = _MOUSE[event.button] if self._bout.running else "go"
        self._hold("mouse", event.button, control)

    def _tilt(self, axis: int, value: int) -> None:
        number = -1 - axis
        control = _PAD_AXES[axis][value > 0] if abs(value) > STICK_PUSHED else None
        if control != self._down.get(("pad", number)):
            self._let_go("pad", number)
            if control:
                self._hold("pad", number, control)
