"""Puts a story's site together, in memory."""

import hashlib
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from rebellion.check.model.story_contents import contents_of
from rebellion.desktop.sound.synthesis.effects import CUES
from rebellion.engine import Engine
from rebellion.engine.expressions.labels import fill_labels_before_play
from rebellion.graphics.sprite_library import SpriteLibrary
from rebellion.publishing import bytecode, front_page, program, runtime, sound_files
from rebellion.publishing.bundles import bundle
from rebellion.publishing.cache import cached
from rebellion.publishing.notices import notices_page
from rebellion.publishing.story_files import story_files
from rebellion.story.story import Story

INDEX = "index.html"
NOTICES = "notices.html"
FOLDER = "files"


@dataclass(frozen=True)
class Site:
    pages: Mapping[str, str]
    files: Mapping[str, bytes]
    """Each is named after its contents, so a browser never has to ask for it twice."""
    contents: Mapping[str, Any]
    """What the page is told of them."""

    @property
    def bytes_before_play(self) -> int:
        return len(self.pages[INDEX].encode()) + sum(int(part["size"]) for part in self.contents["parts"].values())


def _stamp(data: bytes) -> str:
    return hashlib.sha256(b"rebellion publish" + data).hexdigest()[:16]


def is_own_file(name: str, data: bytes) -> bool:
    """Whether a file in FOLDER was published, and is unchanged."""
    return re.fullmatch(rf"[a-z]+-{_stamp(data)}\.(bin|ogg)", name) is not None


class SiteBuilder:
    def __init__(self, runtime_folder: Path | None, tell: Callable[[str], None]) -> None:
        self._runtime_folder, self._tell = runtime_folder, tell

    def build(self, story: Story, edition: str, options: Mapping[str, Any] | None = None) -> Site:
        """`options` are those of `play --web`. Raises PublishError."""
        files: dict[str, bytes] = {}

        def add(kind: str, data: bytes, suffix: str = "bin") -> dict[str, Any]:
            files[name := f"{FOLDER}/{kind}-{_stamp(data)}.{suffix}"] = data
            return {"name": name, "size": len(data)}

        parts = {kind: add(kind, data) for kind, data in self._common.items()}
        named, options = contents_of(story).named, options or {}
        packed = story_files(story, edition, named.get("sprites", {}), for_writer=bool(options.get("debug")))
        tunes = sound_files.tune_files(story, named.get("music", {}), self._tell)
        about = fill_labels_before_play(Engine(story, styled=True).reader).about
        contents = {
            "parts": {**parts, "story": add("story", bundle(packed))},
            "tunes": [(name, add("tune", data, "ogg")) for name, data in tunes.items()],
            "effects": add("effects", sound_files.effects_bundle(story)),
            "cues": list(CUES),
            "lock": runtime.LOCK_FILE,
            "options": options,
        }
        gallery = SpriteLibrary(story.folder)
        cover, face = gallery.get(about.picture), gallery.get(next(iter(story.heroes.values())).portrait)
        pages = {INDEX: front_page.front_page(about, cover, face or cover, contents), NOTICES: notices_page()}
        return Site(
            pages, files, {**contents, "colours": front_page.colour_rules(about), "look": front_page.look(about)}
        )

    @cached_property
    def _common(self) -> dict[str, bytes]:
        """What is the same for every story."""
        found = runtime.runtime(self._runtime_folder, self._tell)
        python = bytecode.program(found, program.sources(), self._tell)
        interpreter = {name: data for name, data in found.items() if not name.endswith(".zip")}
        return {
            "page": bundle(front_page.modules()),
            "pyodide": cached(interpreter.values(), lambda: bundle(interpreter)),
            "stdlib": python.stdlib,
            "game": python.own,
        }
