"""A game on the canvas: a runner, with the page's devices and its drawings."""

import json

from rebellion.browser.packed_sprites import PackedCache, PackedLibrary
from rebellion.frontends.web.games.devices import Devices
from rebellion.frontends.web.games.drawings import DrawingEncoder
from rebellion.frontends.web.navigation import Json
from rebellion.games.controls import DIRECTIONS
from rebellion.games.recording import Recording
from rebellion.games.runner import Runner
from rebellion.graphics import draw_list
from rebellion.graphics.theme import Theme, theme_of
from rebellion.lobby.launcher import Showing
from rebellion.rules.game_setup import GameResult
from rebellion.session.views.palette import legible

KEEPING_SECONDS = 0.5


class ShownGame:
    def __init__(self, showing: Showing, gallery: PackedLibrary, by_touch: bool) -> None:
        self.runner = Runner(showing.setup, showing.options, showing.pilot, *showing.rivals)
        self.recording = self.runner.recording = self.runner.recording or Recording(showing.setup)
        self._so_far, self._passed_on, self._kept = showing.so_far, 0.0, ""
        self._devices = Devices(self.runner, by_touch)
        self._encoder = DrawingEncoder(PackedCache(gallery))

    @property
    def result(self) -> GameResult | None:
        return self.runner.result

    def describe(self) -> Json:
        scheme, theme = self.runner.game.controls, theme_of(self.runner.options.frame)
        has_stick = any(way in scheme.keys for way in DIRECTIONS)
        return {
            "title": self.runner.view.title,
            "size": (draw_list.WIDTH, draw_list.HEIGHT),
            "ornament": theme.ornament,
            "colours": _colours(theme),
            "has_stick": has_stick,
            "drag_steers": has_stick and not scheme.drags,
            "has_thumbs": not scheme.pointing_suffices,
            "primary": scheme.primary,
        }

    def tick(self, seconds: float) -> str:
        runner = self.runner
        runner.advance(seconds)
        if runner.view.now - self._passed_on >= KEEPING_SECONDS:
            self._keep()
        frame = self._encoder.encode(runner.drawing()) | {"done": runner.done, "running": runner.running}
        return json.dumps(frame, check_circular=False)

    def take(self, event: str) -> str:
        if (given := json.loads(event)) == ["away"]:
            self._keep()
        return self._devices.take(given) or ""

    def _keep(self) -> None:
        """Only what is new, so that a game left open in one tab does not write over what another has played."""
        self._passed_on = self.runner.view.now
        if self._so_far and (text := self.recording.encode().decode()) != self._kept:
            self._kept = text
            self._so_far(text)


def _colours(theme: Theme) -> dict[str, str]:
    named = {name: f"#{bytes(colour).hex()}" for name, colour in theme._asdict().items() if name != "ornament"}
    for name in ("ink", "heading", "detail"):
        named[name] = legible(legible(named[name], named["bright"]), named["paper"])
    return named | {
        "on_accent": legible(named["on_accent"], named["accent"]),
        "on_button": legible(named["on_button"], named["button"]),
    }
