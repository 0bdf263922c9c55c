"""The window itself, which shows the page enlarged by a whole number so that its pixels stay square and sharp."""

import os
import sys

import pygame

from rebellion.art import colours
from rebellion.window.ornament import initial
from rebellion.window.page import SIZE

TITLE = "Rebellion"
UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
NO_DISPLAY = "There is no display to open a battle window on."


class NoScreenError(Exception):
    pass


def fit(window: tuple[int, int]) -> pygame.Rect:
    """Where the page goes in a window of this size. Only a window smaller than the page gets a fraction."""
    most = min(window[0] / SIZE[0], window[1] / SIZE[1])
    times = int(most) or most
    width, height = (max(1, int(side * times)) for side in SIZE)
    return pygame.Rect((window[0] - width) // 2, (window[1] - height) // 2, width, height)


class Screen:
    def __init__(self, title: str) -> None:
        if sys.platform == "linux":
            # The page is painted in software, and passing it through OpenGL only costs time.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0" if "WAYLAND_DISPLAY" not in os.environ else "1")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            pygame.display.init()
            # With no display, SDL quietly falls back on a driver that shows nothing.
            if pygame.display.get_driver() in UNSEEN_DRIVERS:
                raise NoScreenError(NO_DISPLAY)
            desktop = pygame.display.get_desktop_sizes()[0]
            self._windowed = fit((desktop[0] * 9 // 10, desktop[1] * 9 // 10)).size
            pygame.display.set_caption(f"{TITLE}: {''.join(filter(str.isprintable, title))}")
            pygame.display.set_icon(_icon())
            pygame.display.set_mode(self._windowed, pygame.RESIZABLE)
        except pygame.error as error:
            raise NoScreenError(f"The battle window could not be opened: {error}.") from None
        # An input method would take the letter keys for composing text.
        pygame.key.stop_text_input()
        self._full = False
        self._area = fit(self._windowed)

    def show(self, page: pygame.Surface) -> None:
        window = pygame.display.get_surface()
        assert window
        area = self._area = fit(window.size)
        for cover in (
            (0, 0, window.width, area.top),
            (0, area.bottom, window.width, window.height),
            (0, area.top, area.left, area.height),
            (area.right, area.top, window.width, area.height),
        ):
            window.fill(colours.OAK, cover)
        if window.get_masks() != page.get_masks():
            page = page.convert(window)
        pygame.transform.scale(page, area.size, window.subsurface(area))
        pygame.display.flip()

    def on_page(self, spot: tuple[int, int]) -> tuple[float, float]:
        area = self._area
        return (spot[0] - area.left) * SIZE[0] / area.width, (spot[1] - area.top) * SIZE[1] / area.height

    def toggle_full(self) -> None:
        self._full = not self._full
        if self._full:
            self._windowed = pygame.display.get_window_size()
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self._windowed, pygame.RESIZABLE)


def _icon() -> pygame.Surface:
    icon = pygame.Surface((24, 24))
    initial(icon, TITLE[0], 0, 0)
    return pygame.transform.scale_by(icon, 2)
