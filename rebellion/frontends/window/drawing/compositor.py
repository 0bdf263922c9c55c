"""Composes a frame at one pixel to a pixel: the field in its border, the side panel, and any notice."""

from functools import cached_property
from typing import TYPE_CHECKING

import pygame

from rebellion.frontends.window.drawing import decoration
from rebellion.frontends.window.drawing.notice import draw_notice
from rebellion.frontends.window.drawing.page_part import PagePart
from rebellion.frontends.window.drawing.painter import Painter
from rebellion.frontends.window.drawing.side_panel import PANEL, SidePanel
from rebellion.frontends.window.drawing.text_rendering import Layer, write
from rebellion.frontends.window.drawing.widgets import Hotspots, bar
from rebellion.graphics import colours, font
from rebellion.graphics.backdrop import Backdrop, backdrop_marks, ground_colour
from rebellion.graphics.draw_list import HEIGHT, WIDTH
from rebellion.graphics.panels import Drawing, Gauge
from rebellion.graphics.sprite import Colour
from rebellion.graphics.sprite_cache import SpriteCache
from rebellion.graphics.theme import Theme

if TYPE_CHECKING:
    from rebellion.frontends.window.drawing.vista_painter import VistaPainter

SIZE = (480, 270)
"""A quarter of 1920 by 1080, so that a full screen is usually filled by whole pixels."""
FIELD = pygame.Rect(18, 16, WIDTH, HEIGHT)
HEAD = pygame.Rect(0, 0, FIELD.right, FIELD.top)
CAPTION_TOP = 140


class Compositor:
    def __init__(self, sprite_cache: SpriteCache, theme: Theme) -> None:
        self.surface = Layer(SIZE)
        self.hotspots: Hotspots = []
        self._painter = Painter(sprite_cache)
        self._field = Layer(FIELD.size)
        self._ground = Layer(FIELD.size)
        self._backdrop: Backdrop | None = None
        self._theme = theme
        self._blank = _blank_page(theme)
        self._head = PagePart(self.surface, self._blank)
        self._side = SidePanel(self.surface, self._blank, self._painter, theme)
        self._overlaid = True
        """A tall notice reaches past the field, so the page has to be begun again."""
        self._headline_paper = pygame.Surface((FIELD.width - 12, 11))
        decoration.paper(self._headline_paper, self._headline_paper.get_rect().inflate(8, 8), theme)

    def draw(self, drawing: Drawing) -> None:
        page, field = self.surface, self._field
        if drawing.backdrop != self._backdrop:
            self._paint_ground(drawing.backdrop)
        page.smooth_text, field.smooth_text = [], []
        if self._overlaid:
            page.blit(self._blank, (0, 0))
            self._head.spoil()
            self._side.spoil()
        self._overlaid = drawing.notice is not None
        if drawing.vista:
            self._vistas.paint(field, drawing.vista)
        else:
            rolled = round(drawing.scroll) % HEIGHT
            field.blit(self._ground, (0, rolled))
            field.blit(self._ground, (0, rolled - HEIGHT))
        # Beneath the marks, so that words never hide one.
        for count, line in enumerate(font.wrap(drawing.caption, WIDTH - 60)[:4]):
            middle, top = WIDTH // 2 - font.width(line) % 2, CAPTION_TOP + 1 + count * (font.LINE + 1)
            write(field, line, middle, top, colours.GOLD, 0.5, rim=colours.INK)
        self._painter.paint(field, drawing.marks)
        if drawing.shake != (0, 0):
            field.scroll(*drawing.shake)
        if drawing.pulse:
            _heartbeat(field, drawing.pulse)
        if drawing.border:
            _toothed_border(field, drawing.border)
        if drawing.notice:
            field.smooth_text = []
        page.paste(field, FIELD)
        self._head.show(HEAD, self._headline, drawing.panel.headline)
        self.hotspots = self._side.draw(drawing.panel, drawing.backdrop)
        if drawing.notice:
            self.hotspots += draw_notice(page, FIELD, drawing.notice, self._theme)

    def control_at(self, spot: tuple[float, float]) -> str | None:
        return next((control for area, control in self.hotspots if area.collidepoint(spot)), None)

    @cached_property
    def _vistas(self) -> "VistaPainter":
        """Only a game that has a vista waits for numpy."""
        from rebellion.frontends.window.drawing.vista_painter import VistaPainter

        return VistaPainter(self._painter.sprite_cache)

    def _paint_ground(self, backdrop: Backdrop) -> None:
        self._backdrop, sprite_cache = backdrop, self._painter.sprite_cache
        self._ground.fill(ground_colour(sprite_cache, backdrop))
        self._painter.paint(self._ground, backdrop_marks(sprite_cache, backdrop))

    def _headline(self, gauge: Gauge | None) -> Hotspots:
        if gauge:
            self.surface.blit(self._headline_paper, (FIELD.left + 6, 1))
            name = font.shorten(gauge.label, 130)
            write(self.surface, name, FIELD.left + 9, 3, self._theme.heading)
            left = FIELD.left + 14 + font.width(name)
            bar(self.surface, pygame.Rect(left, 3, FIELD.right - 9 - left, 8), gauge)
        return []


def _blank_page(theme: Theme) -> pygame.Surface:
    page = pygame.Surface(SIZE)
    decoration.paper(page, page.get_rect(), theme)
    if theme.illuminated:
        decoration.ivy(page, 7, FIELD.top + 4, HEIGHT - 8, upright=True)
        decoration.ivy(page, FIELD.left + 10, 6, WIDTH - 20, upright=False)
        decoration.ivy(page, FIELD.left + 10, SIZE[1] - 6, WIDTH - 20, upright=False)
        decoration.ivy(page, PANEL.left, SIZE[1] - 6, PANEL.width, upright=False)
    decoration.border(page, FIELD, theme)
    return page


def _heartbeat(field: pygame.Surface, pulse: float) -> None:
    for depth in (3, 7, 12):
        veil = pygame.Surface((WIDTH, depth))
        side = pygame.Surface((depth, HEIGHT - 2 * depth))
        for strip, spots in ((veil, ((0, 0), (0, HEIGHT - depth))), (side, ((0, depth), (WIDTH - depth, depth)))):
            strip.fill(colours.VERMILION)
            strip.set_alpha(round(90 * pulse))
            field.fblits([(strip, spot) for spot in spots])


def _toothed_border(field: pygame.Surface, colour: Colour) -> None:
    pygame.draw.rect(field, colours.INK, field.get_rect(), 5)
    for along in range(0, WIDTH, 10):
        for tooth in ((along, 0, 5, 4), (along, HEIGHT - 4, 5, 4), (0, along, 4, 5), (WIDTH - 4, along, 4, 5)):
            field.fill(colour, tooth)
