"""A story as it is published: already built, with its pictures."""

import pickle
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from rebellion.browser.packed_sprites import PackedSprite
from rebellion.story.story import Story

FILE = "edition.pickle"


class Edition(NamedTuple):
    story: Story
    digest: str
    sprites: Mapping[str, PackedSprite]


def read_edition(folder: Path) -> Edition:
    """It comes from the same site as this code, so it is trusted as far as the code is."""
    edition: Edition = pickle.loads((folder / FILE).read_bytes())
    return edition
