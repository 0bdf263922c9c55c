"""Loads a story from text."""

import tempfile
import textwrap
from pathlib import Path

from rebellion.loader import load_story


def story_from(text):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "story.yaml"
        path.write_text(textwrap.dedent(text), encoding="utf-8")
        return load_story(path)
