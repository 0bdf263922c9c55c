"""A part of the page that is left as it is for as long as it shows the same."""

from collections.abc import Callable
from typing import ParamSpec

import pygame

from rebellion.frontends.window.drawing.text_rendering import Layer, SmoothText
from rebellion.frontends.window.drawing.widgets import Hotspots

Contents = ParamSpec("Contents")


class PagePart:
    def __init__(self, page: Layer, blank: pygame.Surface) -> None:
        self._page, self._blank = page, blank
        self._shown: object = None
        self._smooth_text: list[SmoothText] = []
        self._hotspots: Hotspots = []

    def spoil(self) -> None:
        """Something else has been drawn over it."""
        self._shown = None

    def show(
        self, area: pygame.Rect, draw: Callable[Contents, Hotspots], *args: Contents.args, **kwargs: Contents.kwargs
    ) -> Hotspots:
        """What `draw` draws must follow from its arguments alone."""
        page = self._page
        if (area, args, kwargs) == self._shown:
            page.smooth_text += self._smooth_text
            return self._hotspots
        before = len(page.smooth_text)
        page.set_clip(area)
        page.blit(self._blank, area, area)
        self._hotspots = draw(*args, **kwargs)
        page.set_clip(None)
        self._shown, self._smooth_text = (area, args, kwargs), page.smooth_text[before:]
        return self._hotspots
