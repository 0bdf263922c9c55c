"""Writes a crash log and a walkthrough when the game itself fails."""

import platform
import traceback
from datetime import datetime
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from rebellion.desktop.disk_storage import home, write_atomically
from rebellion.safe_text import without_controls
from rebellion.session.play import Play
from rebellion.session.progress.history import actions_leading_to, opening_dice
from rebellion.stored_json import StorageError


def walkthrough_text(play: Play, with_action_underway: bool = False) -> str:
    """The game so far."""
    from rebellion import walkthrough

    state = play.state
    actions = actions_leading_to(play.engine, state, play.playing.history)
    if actions is None:
        raise StorageError("No walkthrough can be written, because the story was edited during this game.")
    if with_action_underway and play.underway:
        actions.append(play.underway)
    return walkthrough.as_text(play.story, state.hero, state.seed, actions, dice=opening_dice(play.playing.history))


def report(play: Play | None, error: BaseException) -> str:
    """Write the log, and give the message for the player."""
    stem = home() / f"crash-{datetime.now():%Y%m%d-%H%M%S-%f}"
    log, walk = stem.with_suffix(".log"), stem.with_suffix(".walk.yaml")
    try:
        release = version("rebellion-rpg")
    except PackageNotFoundError:
        release = "unknown"
    parts = [
        f"Rebellion {release}, Python {platform.python_version()}, {platform.platform()}",
        "".join(traceback.format_exception(error)),
    ]
    if play and play.game:
        parts.append(f"Story: {play.story.path}\nMode: {play.mode.name}\nScene: {play.state.scene}")
        parts.append(_reproduction(play, walk))
    message = without_controls(f"The game has stopped because of a fault of its own ({type(error).__name__}: {error}).")
    if play and play.game and not play.saves.autosaver.trouble:
        message += "\nYour autosave is kept."
    try:
        write_atomically(log, "\n\n".join(parts).encode(errors="replace"))
    except StorageError as trouble:
        return f"{message}\n{trouble}"
    return f"{message}\nPlease send this log with your report: {log}"


def _reproduction(play: Play, walk: Path) -> str:
    for with_action_underway in (True, False):
        try:
            text = walkthrough_text(play, with_action_underway)
            write_atomically(walk, text.encode())
        except Exception as error:  # The fault being logged may be in the very code that writes walkthroughs.
            failure = f"No walkthrough: {error}"
        else:
            last = "" if with_action_underway else f"Then: {play.underway}\n"
            return f"To reproduce it: rebellion play --from {walk}\n{last}\n{text}"
    return failure
