"""Every id of the campaign and the examples is renamed at once, which fails if any key that names one is missed."""

import re
from dataclasses import replace

import pytest

from rebellion.editing.drafts import Drafts
from rebellion.editing.index.story_index import StoryIndex, index_of
from rebellion.editing.renaming.sameness import first_difference
from rebellion.editing.typed_text import Edit
from rebellion.loader import Reloader
from rebellion.paths import CAMPAIGN
from rebellion.story.text import every_part


def prose(story):
    lines = (line for scene in story.scenes.values() for line in scene.text)
    parts = (part for line in lines for text in line.variants for part in every_part(text.parts))
    return [part for part in parts if isinstance(part, str)]


@pytest.mark.parametrize(
    "path", [CAMPAIGN, *sorted((CAMPAIGN.parent / "examples").iterdir())], ids=lambda path: path.name
)
def test_the_story_is_the_same_but_for_the_names(path):
    draft = Drafts(path).draft()
    index, files = StoryIndex(draft), {}
    for name, text in draft.files.items():
        found = (mention for _, spot in index_of(text).naming for mention in index.mentions_in(spot))
        own = (each for each in found if index.declaration(each.id) and each.id[-2] != "choices")
        files[name] = text.edited(Edit(each.span, each.spelling(f"{each.id[-1]}_zq")) for each in own)
        assert re.sub("(?i)_zq", "", files[name].typed) == text.typed
    before, after = draft.load(Reloader(path)), replace(draft, files=files).load(Reloader(path))
    assert all(name.endswith("_zq") for name in (*after.vars, *after.items, *after.heroes))
    assert first_difference(before, after, "", "_zq") is None
    assert prose(after) == prose(before)
