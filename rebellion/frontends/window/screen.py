"""The pygame window, which enlarges each frame by a whole number so that its pixels stay square and sharp."""

import contextlib
import os
import sys

import pygame

from rebellion.frontends.window.drawing.compositor import SIZE
from rebellion.frontends.window.drawing.decoration import initial
from rebellion.frontends.window.drawing.text_rendering import Layer, draw_smooth_text
from rebellion.frontends.window.enlarger import Enlarger
from rebellion.graphics.theme import Theme
from rebellion.safe_text import one_line

TITLE = "Rebellion"
UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_HINTS = {
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
}
if sys.platform == "linux":
    # No text is typed here, and X's table of accented letters takes longer to read than the rest of its start.
    _HINTS["XCOMPOSEFILE"] = os.devnull
if sys.platform == "linux" and "WAYLAND_DISPLAY" not in os.environ:
    # The page is painted in software, and under X passing it through OpenGL only costs time.
    _HINTS["SDL_FRAMEBUFFER_ACCELERATION"] = "0"


class NoScreenError(Exception):
    pass


def fit(window: tuple[int, int]) -> pygame.Rect:
    """Where the page goes in a window of this size. Only a window smaller than the page gets a fraction."""
    most = min(window[0] / SIZE[0], window[1] / SIZE[1])
    times = int(most) or most
    width, height = (max(1, int(side * times)) for side in SIZE)
    return pygame.Rect((window[0] - width) // 2, (window[1] - height) // 2, width, height)


class Screen:
    def __init__(self, title: str, theme: Theme) -> None:
        os.environ.update(SDL_VIDEO_X11_WMCLASS="rebellion", SDL_VIDEO_WAYLAND_WMCLASS="rebellion")
        for hint, value in _HINTS.items():
            os.environ.setdefault(hint, value)
        pygame.display.init()
        desktops = pygame.display.get_desktop_sizes()
        # With no display, SDL quietly falls back on a driver that shows nothing.
        if pygame.display.get_driver() in UNSEEN_DRIVERS or not desktops:
            raise NoScreenError
        size = fit((desktops[0][0] * 9 // 10, desktops[0][1] * 9 // 10)).size
        self.window = pygame.Window(f"{TITLE}: {one_line(title)}", size, resizable=True)
        self.window.set_icon(_icon(theme))
        self._surround = theme.surround
        # An input method would take the letter keys for composing text.
        pygame.key.stop_text_input()
        self._full = False
        self._area = fit(size)
        self._enlarger: Enlarger | None = None

    def show(self, page: Layer) -> None:
        window = self.window.get_surface()
        area = self._area = fit(window.size)
        for cover in (
            (0, 0, window.width, area.top),
            (0, area.bottom, window.width, window.height),
            (0, area.top, area.left, area.height),
            (area.right, area.top, window.width, area.height),
        ):
            window.fill(self._surround, cover)
        pixels = page if window.get_masks() == page.get_masks() else page.convert(window)
        if area.height <= page.height:
            pygame.transform.scale(pixels, area.size, window.subsurface(area))
            self._enlarger = None
        else:
            if not self._enlarger or self._enlarger.area != area:
                self._enlarger = Enlarger(window, area)
            self._enlarger.enlarge(pixels, window)
        if page.smooth_text:
            draw_smooth_text(window.subsurface(area), page)
            self.spoil()
        self.window.flip()

    def spoil(self) -> None:
        """The next frame is shown whole."""
        if self._enlarger:
            self._enlarger.spoil()

    def on_page(self, spot: tuple[int, int]) -> tuple[float, float]:
        area = self._area
        return (spot[0] - area.left) * SIZE[0] / area.width, (spot[1] - area.top) * SIZE[1] / area.height

    def toggle_full(self) -> None:
        self._full = not self._full
        with contextlib.suppress(pygame.error):
            if self._full:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()


def _icon(theme: Theme) -> pygame.Surface:
    icon = pygame.Surface((24, 24))
    if theme.illuminated:
        initial(icon, TITLE[0], 0, 0, theme)
    else:
        icon.fill(theme.paper)
        pygame.draw.rect(icon, theme.accent, icon.get_rect(), 3)
    return pygame.transform.scale_by(icon, 2)
