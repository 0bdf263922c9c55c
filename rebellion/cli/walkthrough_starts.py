"""Walkthroughs that start from a save, which they carry under their `save` key."""

import json
from dataclasses import replace
from datetime import UTC, datetime

from rebellion.session.progress.game import Game
from rebellion.session.saves.recovery import open_save
from rebellion.session.saves.save_file import Save, decode_save, encode_save, save_of
from rebellion.stored_json import StorageError
from rebellion.story.story import Story
from rebellion.walkthrough import Replay, replay
from rebellion.walkthrough.document import Walkthrough, fault

_NO_EDITION = ""
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)


def carried_save(story: Story, game: Game) -> str:
    """One line of ASCII with the position alone, so that the same position gives the same bytes."""
    position = replace(game, id="walkthrough", history=(), checkpoints=(), page=())
    save = replace(save_of(story, _NO_EDITION, position, "walkthrough"), saved=_NO_DATE)
    return json.dumps(json.loads(encode_save(save)))


def start_of(story: Story, walkthrough: Walkthrough) -> tuple[Save, Game] | None:
    """None for one that starts a new game. Raises WalkthroughError."""
    head = walkthrough.head
    if "save" not in head:
        return None
    try:
        save = decode_save(head.text("save").encode(errors="replace"), "`save`")
    except StorageError as error:
        raise fault(head.values["save"], str(error)) from None
    opened = open_save(story, _NO_EDITION, save)
    if opened.game is None:
        raise fault(head.values["save"], opened.trouble or "")
    return save, opened.game


def replay_from_its_start(story: Story, walkthrough: Walkthrough) -> Replay:
    """Raises WalkthroughError."""
    start = start_of(story, walkthrough)
    return replay(story, walkthrough, start[1].state if start else None)
