"""Writes index.html, which holds the title, the styles and the script that fetches the rest."""

import base64
import io
import json
import re
from collections.abc import Mapping
from html import escape
from string import Template
from typing import Any

from PIL import Image

from rebellion.browser.packed_sprites import rgba
from rebellion.emphasis import bare
from rebellion.graphics.sprite import Sprite
from rebellion.paths import PACKAGE
from rebellion.session.views.own_look import has_own_look
from rebellion.session.views.palette import Palette, legible, mixed, palettes_for
from rebellion.story.about import About

PAGE = PACKAGE / "frontends" / "web" / "page"


def modules() -> dict[str, bytes]:
    """By the names under which they import each other."""
    files = (file for file in sorted(PAGE.rglob("*.js")) if file.parent.name != "boot")
    return {f"page/{file.relative_to(PAGE).as_posix()}": file.read_bytes() for file in files}


def front_page(about: About, cover: Sprite | None, icon: Sprite | None, site: Mapping[str, Any]) -> str:
    def joined(*patterns: str) -> str:
        return "\n".join(file.read_text("utf-8") for pattern in patterns for file in sorted(PAGE.glob(pattern)))

    words = {name: escape(bare(getattr(about, name))) for name in ("title", "subtitle", "author")}
    picture = f'<img class="picture" alt="" src="{_data_url(cover)}" style="{_size(cover)}">' if cover else ""
    return Template(joined("index.html")).substitute(
        words,
        language=escape(about.language.replace("_", "-")) if re.fullmatch(r"[\w-]+", about.language) else "en",
        look=look(about),
        picture=picture,
        icon=_data_url(icon) if icon else "data:,",
        colours=colour_rules(about),
        styles=joined("styles/base.css", "styles/*/*.css"),
        site=json.dumps(site).replace("<", "\\u003c"),
        boot=joined("boot/downloads.js", "boot/boot.js"),
    )


def look(about: About) -> str:
    return "own" if has_own_look(about) else "manuscript"


def colour_rules(about: About) -> str:
    rules = (
        f"[data-theme={theme}] {{ color-scheme: {'dark' if palette.is_dark else 'light'}; {_variables(palette)} }}"
        for theme, palette in palettes_for(about.colours).items()
    )
    return "\n".join(rules)


def _variables(palette: Palette) -> str:
    """Each colour of text is made legible on the ground that differs most from the page's."""
    ground = palette.background
    raised = mixed(ground, palette.text, 0.11)
    inks = {
        name: legible(getattr(palette, name), raised)
        for name in ("text", "faint", "accent", "good", "bad", "voice", "own")
    }
    grounds = {"ground": ground, "surface": mixed(ground, palette.text, 0.05), "raised": raised, "rule": palette.rule}
    named = {**grounds, **inks, "on-accent": legible(ground, inks["accent"])}
    return " ".join(f"--{name}: {colour};" for name, colour in named.items())


def _size(sprite: Sprite) -> str:
    return f"--across: {sprite.width}; --down: {sprite.height}"


def _data_url(sprite: Sprite) -> str:
    file = io.BytesIO()
    Image.frombytes("RGBA", (sprite.width, sprite.height), rgba(sprite.frames[0])).save(file, "PNG", optimize=True)
    return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"
