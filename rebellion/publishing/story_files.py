"""Packs what the page needs of a story: the built story and its pictures, without the writer's notes or paths."""

import io
import pickle
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path, PurePath
from typing import Any

from rebellion.browser.edition import FILE, Edition
from rebellion.browser.packed_sprites import PackedSprite, rgba
from rebellion.graphics.sprite_library import SpriteLibrary
from rebellion.lobby.offers import offers_of
from rebellion.publishing.program import number_words
from rebellion.rules.yaml_keys import Position
from rebellion.story.lazy_section import LazySection
from rebellion.story.story import Story

_PROTOCOL = 5


class _WithoutPaths(pickle.Pickler):
    keeps_positions = False

    def reducer_override(self, value: object) -> Any:
        if isinstance(value, PurePath):
            return Path, ()
        return (Position, ()) if isinstance(value, Position) and not self.keeps_positions else NotImplemented


def story_files(story: Story, digest: str, pictures: Collection[str], for_writer: bool) -> dict[str, bytes]:
    """`pictures` are those that it names. The writer's own page says where each scene was written."""
    sprites = _sprites(story, pictures)

    def pickled(value: object) -> bytes:
        pickler = _WithoutPaths(file := io.BytesIO(), _PROTOCOL)
        pickler.keeps_positions = for_writer
        pickler.dump(value)
        return file.getvalue()

    unexplained = {name: replace(each, help="") for name, each in story.vars.items()}
    shown = replace(story, rules={}, vars=unexplained, scenes=LazySection(story.scenes, pickled))
    return {FILE: pickled(Edition(shown, digest, sprites)), **number_words(story.about.language)}


def _sprites(story: Story, named: Collection[str]) -> dict[str, PackedSprite]:
    """A game may draw any bundled picture, or the story's own in its place."""
    library, wanted = SpriteLibrary(story.folder), set(named)
    if offers_of(story):
        wanted |= {*SpriteLibrary().names(), *story.enemies}
        wanted |= {f"face_{name}" for name in wanted}
    return {
        name: PackedSprite(sprite.width, tuple(map(rgba, sprite.frames)), library.is_bundled(name))
        for name in sorted(wanted)
        if (sprite := library.get(name))
    }
