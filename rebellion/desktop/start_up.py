"""The short cuts that bring the title's menu up sooner. docs/measurements.md says what each one saves."""

import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from rebellion import gc_pause
from rebellion.desktop.caches.generated_code import GeneratedCode
from rebellion.paths import CAMPAIGN

if TYPE_CHECKING:
    from rebellion.story.about import About


class StartUp:
    """Lasts from before the heavy imports until the session is open."""

    def __init__(self, story_path: Path) -> None:
        gc_pause.pause()
        self._code: GeneratedCode | None = GeneratedCode(story_path)
        self._code.install()

    def finish(self) -> None:
        if self._code:
            self._code.finish()
            self._code = None
            gc_pause.resume()


def campaign_cover() -> "About":
    """Enough of the bundled campaign to paint its title while the rest is read, without importing a YAML parser."""
    from rebellion.story.about import About

    # The loader will say what is wrong in a moment.
    with suppress(OSError, UnicodeError):
        section = (CAMPAIGN / "story.yaml").read_text(encoding="utf-8").partition("story:\n")[2].partition("\n\n")[0]
        return About(**dict(re.findall(r"(?m)^  (id|title|subtitle|picture): (\w.*)$", section)))
    return About()
