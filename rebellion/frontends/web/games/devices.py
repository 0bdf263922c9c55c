"""Turns the page's keys, mouse, gamepad and touches into presses and releases of a game's controls."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from rebellion.games.controls import DIRECTIONS
from rebellion.games.runner import Runner

_WALKING = {"KeyA": "a", "KeyD": "d", "KeyW": "w", "KeyS": "s"}
_PAD_ARROWS = dict(zip(("Numpad4", "Numpad6", "Numpad8", "Numpad2"), DIRECTIONS, strict=True))
_PAD_CONTROLS = {"Start": "pause", **{way: way for way in DIRECTIONS}}


def key_name(code: str, key: str) -> str:
    """Letters go by what they type. Digits, and the letters of a layout with no Latin ones, go by their places."""
    if re.fullmatch("[a-zA-Z]", key):
        return key.lower()
    if place := re.fullmatch("(?:Key|Digit)(.)", code):
        return place[1].lower() if code.startswith("Digit") or not key.isascii() else key
    return "space" if key == " " else key.lower().removeprefix("arrow")


class Devices:
    def __init__(self, runner: Runner, by_touch: bool) -> None:
        self._runner, self._scheme = runner, runner.game.controls
        self._walking, self._by_touch = dict(_WALKING), by_touch
        self._down: dict[tuple[str, object], str] = {}
        """Each key, button or finger that is held, with its control."""
        self._bind()

    def take(self, event: list[Any]) -> str | None:
        """Gives the control that was pressed."""
        runner = self._runner
        mouse: Mapping[Any, str] = self._scheme.mouse
        match event:
            case ["key", code, key, repeated]:
                control = self._control_of(code, key)
                # A key that was already down when the game began must not close its first page.
                return control if repeated and not runner.running else self._hold("keys", code, control)
            case ["point", x, y]:
                runner.input_state.pointer = None if x is None else (x, y)
            case ["click", device, button]:
                return self._hold(device, button, mouse.get(button) if runner.running else "go")
            case ["wheel", way] if way in mouse:
                runner.tap(mouse[way])
            case ["hold", device, source, control]:
                return self._hold(device, source, control)
            case ["release", device, source]:
                self._let_go(device, source)
            case ["pad", buttons]:
                controls: Mapping[Any, str] = self._scheme.pad
                self._hold_only("pad", filter(None, (controls.get(each, _PAD_CONTROLS.get(each)) for each in buttons)))
            case ["stick", ways]:
                self._hold_only("stick", ways)
            case ["away"]:
                for device, source in list(self._down):
                    self._let_go(device, source)
                runner.pause()
        return None

    def _bind(self) -> None:
        scheme = self._scheme
        self._bindings = scheme.bindings(self._runner.options.keys, list(self._walking.values()))
        names = dict(scheme.key_names(self._bindings))
        if self._by_touch and not scheme.pointing_suffices:
            # The other controls keep their keys' names, which their buttons show.
            names |= dict.fromkeys(("move", *DIRECTIONS), "the stick") | {scheme.primary: scheme.primary.capitalize()}
        self._runner.input_state.key_names = names

    def _control_of(self, code: str, key: str) -> str | None:
        name = key_name(code, key)
        # A page cannot ask about the layout, so it learns of the four walking keys as they are pressed.
        if self._walking.get(code, name) != name:
            self._walking = {place: f"place {place}" if had == name else had for place, had in self._walking.items()}
            self._walking[code] = name
            self._bind()
        return self._bindings.get(name) or _PAD_ARROWS.get(code)

    def _hold(self, device: str, source: object, control: str | None) -> str | None:
        if control and control != "full" and (device, source) not in self._down:
            self._down[device, source] = control
            self._use(device, control)
            self._runner.press(control)
        return control

    def _use(self, device: str, control: str) -> None:
        by_touch, state = device in ("touch", "stick"), self._runner.input_state
        if by_touch != self._by_touch:
            self._by_touch = by_touch
            self._bind()
        if by_touch:
            state.device = "keys"
        else:
            state.use_device(device, control)

    def _let_go(self, device: str, source: object) -> None:
        control = self._down.pop((device, source), None)
        if control and control not in self._down.values():
            self._runner.release(control)

    def _hold_only(self, device: str, controls: Iterable[str]) -> None:
        wanted = list(controls)
        for held_on, control in list(self._down):
            if held_on == device and control not in wanted:
                self._let_go(device, control)
        for control in wanted:
            self._hold(device, control, control)
