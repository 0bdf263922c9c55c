"""Puts a game's Drawing in the form that the page paints. Pixels, backdrops, terrains and panels are sent once each."""

import base64
from collections.abc import Iterable
from typing import Any

from rebellion.browser.packed_sprites import rgba
from rebellion.frontends.web.navigation import Json
from rebellion.graphics import font, vista
from rebellion.graphics.backdrop import backdrop_marks, ground_colour
from rebellion.graphics.draw_list import Crowd, Label, Mark, Picture, SpriteVariant, Still
from rebellion.graphics.panels import Drawing, Panel
from rebellion.graphics.sprite_cache import SpriteCache

FAINT = 150


class DrawingEncoder:
    def __init__(self, sprites: SpriteCache) -> None:
        self._sprites = sprites
        self._looks: dict[SpriteVariant, int] = {}
        self._lettered: set[str] = set()
        self._last: Drawing | None = None
        self._terrain: vista.Terrain | None = None

    def encode(self, drawing: Drawing) -> Json:
        frame: Json = {"looks": {}, "lettering": []}
        last, self._last = self._last, drawing
        frame["marks"] = self._marks(drawing.marks, frame)
        if not last or last.backdrop != drawing.backdrop:
            marks = self._marks(backdrop_marks(self._sprites, drawing.backdrop), frame)
            frame["backdrop"] = {"colour": ground_colour(self._sprites, drawing.backdrop), "marks": marks}
        if drawing.vista:
            frame["vista"] = self._vista(drawing.vista, frame)
        if not last or last.panel != drawing.panel:
            frame["panel"] = self._panel(drawing.panel)
        if not last or last.notice != drawing.notice:
            frame["notice"] = _plain(drawing.notice)
        return frame | {name: getattr(drawing, name) for name in ("caption", "shake", "border", "pulse", "scroll")}

    def _marks(self, marks: Iterable[Mark], frame: Json) -> list[tuple[Any, ...]]:
        """Each is its class's name and then its fields, but a picture has the number of its pixels."""
        encoded: list[tuple[Any, ...]] = []
        for mark in marks:
            if isinstance(mark, Picture):
                encoded.append(("Picture", self._looks.get(mark.look) or self._add(mark.look, frame), mark.x, mark.y))
                continue
            if isinstance(mark, Still):
                encoded += self._marks(mark.marks, frame)
                continue
            if isinstance(mark, Crowd):
                for group, x, y in mark.groups:
                    number = self._looks.get(group.look) or self._add(group.look, frame)
                    encoded += [("Picture", number, x + across, y + down) for across, down in group.places]
                continue
            if isinstance(mark, Label) and mark.text not in self._lettered:
                self._lettered.add(mark.text)
                text = font.tidy(mark.text)
                rows = font.rows(text) if font.covers(text) else None
                frame["lettering"].append((mark.text, {"text": text, "rows": rows, "width": font.width(text)}))
            encoded.append((type(mark).__name__, *mark))
        return encoded

    def _vista(self, given: vista.Vista, frame: Json) -> Json:
        def number(look: SpriteVariant) -> int:
            return self._looks.get(look) or self._add(look, frame)

        figures = [([(number(look), *at) for look, *at in layers], *rest) for layers, *rest in given.figures]
        encoded: Json = {"camera": given.camera, "figures": figures}
        if (terrain := given.terrain) is not self._terrain:
            self._terrain = terrain
            blocks = [
                {
                    name: number(part) if isinstance(part, SpriteVariant) else part
                    for name, part in block._asdict().items()
                }
                for block in terrain.blocks
            ]
            encoded["terrain"] = vars(terrain) | {
                "blocks": blocks,
                "sky": number(terrain.sky),
                "texels": vista.TEXELS,
                "side_light": vista.SIDE_LIGHT,
                "sky_zoom": vista.SKY_ZOOM,
                "sky_turn": vista.SKY_TURN,
            }
        return encoded

    def _add(self, look: SpriteVariant, frame: Json) -> int:
        number = self._looks[look] = len(self._looks) + 1
        pixels = self._sprites.pixels(look)
        data = base64.b64encode(rgba(pixels, FAINT if look.faint else 255)).decode()
        frame["looks"][number] = {"width": len(pixels[0]), "pixels": data}
        return number

    def _panel(self, panel: Panel) -> Json:
        plain: Json = _plain(panel)
        if panel.portrait and self._sprites.library.get(close_up := f"face_{panel.portrait.sprite}"):
            plain["portrait"]["sprite"] = close_up
        return plain


def _plain(value: Any) -> Any:
    """Named tuples become mappings."""
    if not isinstance(value, tuple):
        return value
    parts = [_plain(part) if isinstance(part, tuple) else part for part in value]
    return dict(zip(value._fields, parts, strict=True)) if hasattr(value, "_fields") else parts
