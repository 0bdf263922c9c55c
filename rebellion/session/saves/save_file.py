"""What a save holds, and writing and reading its file."""

import json
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import get_args

from rebellion.emphasis import map_text
from rebellion.safe_text import without_controls
from rebellion.session.narration import Entry, Kind
from rebellion.session.progress.game import Checkpoint, Game
from rebellion.session.progress.history import Deed, steps_in
from rebellion.session.progress.snapshot import Glossary, Snapshot, glossary_for, snapshot
from rebellion.session.saves.save_migrations import from_version_1, seal
from rebellion.stored_json import Format, structured, to_json
from rebellion.story.story import Story

FORMAT = Format("rebellion save", [from_version_1])
UNPLAYED = json.dumps({"played": False})[1:-1].encode()
"""Found in the bytes of every save in which nothing has been chosen."""


@dataclass(frozen=True, kw_only=True)
class Save:
    name: str
    story: str
    edition: str
    """A digest of the story's files. While it is the same, nothing can have made the save unwinnable."""
    game: str
    saved: datetime
    summary: str
    played: bool
    state: Snapshot
    page: tuple[tuple[str, str, str], ...]
    checkpoints: tuple[Checkpoint, ...]
    history: tuple[Deed, ...]
    glossary: Glossary

    # These come from the reading, and are not written.
    file: str = ""
    version: int = FORMAT.version
    edited: bool = False

    @property
    def entries(self) -> tuple[Entry, ...]:
        kinds: dict[str, Kind] = {kind: kind for kind in get_args(Kind)}
        return tuple(Entry(kinds.get(kind, "story"), _safe(text), _safe(speaker)) for kind, text, speaker in self.page)

    @property
    def date(self) -> str:
        return f"{self.saved:%d %b %Y, %H:%M}"

    @property
    def steps(self) -> int:
        return steps_in(self.history)

    @property
    def description(self) -> str:
        return f"{self.summary}, step {self.steps} ({self.date})"

    def leads_to(self, later: "Save") -> bool:
        """Whether `later` is this position, or one reached by playing on from it."""
        return self.game == later.game and later.history[: len(self.history)] == self.history


def _safe(text: str) -> str:
    return map_text(partial(without_controls, whole_codes=False), text)


def save_of(story: Story, edition: str, game: Game, name: str, summary: str = "") -> Save:
    state = game.state
    shot = snapshot(story, state, game.leftovers)
    return Save(
        name=name,
        story=story.about.id,
        edition=edition,
        game=game.id,
        saved=datetime.now().astimezone(),
        summary=summary,
        played=game.played,
        state=shot,
        page=game.page,
        checkpoints=game.checkpoints,
        history=game.history,
        glossary=glossary_for(story, [shot, *(each.state for each in game.checkpoints)], game.glossary),
    )


def encode_save(save: Save) -> bytes:
    body = {key: value for key, value in to_json(save).items() if key not in ("file", "version", "edited")}
    return FORMAT.encode({**body, "seal": "" if save.edited else seal(save.state)})


def decode_save(data: bytes, file: str) -> Save:
    """Raises StorageError."""
    table = FORMAT.parse(data, file)
    save = structured(table, Save, file)
    return replace(
        save,
        name=without_controls(save.name),
        story=without_controls(save.story),
        summary=without_controls(save.summary),
        file=file,
        edited=table.get("seal") != seal(table["state"]),
    )
