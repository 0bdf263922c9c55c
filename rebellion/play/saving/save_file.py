"""What a save holds, and how it is written down."""

import json
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import get_args

from rebellion.characters import without_controls
from rebellion.play.game import Checkpoint, Game
from rebellion.play.history import Deed
from rebellion.play.narration import Entry, Kind
from rebellion.play.saving.shapes import Misshapen, require
from rebellion.play.saving.snapshot import SHAPE, snapshot
from rebellion.play.saving.storage import Format, Json, StorageError, digest
from rebellion.story.story import Story

FORMAT = Format("rebellion save")

_SHAPE = {
    **dict.fromkeys(("name", "story", "edition", "game", "saved", "summary", "seal"), str),
    "state": SHAPE,
    "page": [{"kind": str, "text": str, "speaker": str}],
    "checkpoints": [{"step": int, "state": SHAPE}],
    "history": [list],
}


@dataclass(frozen=True, kw_only=True)
class Save:
    name: str
    story: str
    edition: str
    """A digest of the story's files. While it is the same, nothing can have made the save unwinnable."""
    game: str
    saved: datetime
    summary: str
    state: Json
    page: tuple[Entry, ...]
    checkpoints: tuple[Checkpoint, ...]
    history: tuple[Deed, ...]
    edited: bool = False

    @property
    def date(self) -> str:
        return f"{self.saved:%d %b %Y, %H:%M}"

    @property
    def description(self) -> str:
        return f"{self.summary} ({self.date})"


def save_of(story: Story, edition: str, game: Game, name: str) -> Save:
    state = game.state
    where = story.places[state.place].name if state.place else state.scene
    return Save(
        name=name,
        story=story.about.id,
        edition=edition,
        game=game.id,
        saved=datetime.now().astimezone(),
        summary=f"{story.heroes[state.hero].name}, level {state.level}, {where}",
        state=snapshot(story, state),
        page=game.page,
        checkpoints=game.checkpoints,
        history=game.history,
    )


def write_save(path: Path, save: Save) -> None:
    body = {
        "name": save.name,
        "story": save.story,
        "edition": save.edition,
        "game": save.game,
        "saved": save.saved.isoformat(),
        "summary": save.summary,
        "state": save.state,
        "seal": _seal(save.state),
        "page": [entry._asdict() for entry in save.page],
        "checkpoints": [{"step": each.step, "state": each.snapshot} for each in save.checkpoints],
        "history": save.history,
    }
    FORMAT.write(path, body)


def read_save(path: Path) -> Save:
    data = FORMAT.read(path)
    try:
        require(data, _SHAPE)
        saved = datetime.fromisoformat(data["saved"]).astimezone()
    except Misshapen as error:
        raise StorageError(f"{path.name} is damaged: {without_controls(str(error))}.") from None
    except (ValueError, OverflowError, OSError):
        raise StorageError(f"{path.name} is damaged: its date cannot be read.") from None
    return Save(
        name=without_controls(data["name"]),
        story=without_controls(data["story"]),
        edition=data["edition"],
        game=data["game"],
        saved=saved,
        summary=without_controls(data["summary"]),
        state=data["state"],
        page=tuple(
            Entry(
                entry["kind"] if entry["kind"] in get_args(Kind) else "story",
                without_controls(entry["text"], whole_codes=False),
                without_controls(entry["speaker"]),
            )
            for entry in data["page"]
        ),
        checkpoints=tuple(Checkpoint(each["step"], each["state"]) for each in data["checkpoints"]),
        history=tuple(data["history"]),
        edited=data["seal"] != _seal(data["state"]),
    )


def _seal(state: Json) -> str:
    """Notices an edit by hand. It forbids nothing."""
    return digest(json.dumps(state, sort_keys=True).encode())
