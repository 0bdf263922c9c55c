"""Writes the autosave, replacing only a position from which the game being played has come.

So each line of play keeps an autosave of its own, whether it forks by loading, by dying or in a second terminal.
"""

import contextlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rebellion.session.progress.game import Game
from rebellion.session.saves.profile import Profile
from rebellion.session.saves.save_file import UNPLAYED, Save, encode_save, save_of
from rebellion.session.saves.save_folder import AUTOSAVE, SaveFolder, file_of
from rebellion.session.saves.storage import WriteQueue
from rebellion.stored_json import StorageError
from rebellion.story.story import Story


class Autosaver:
    def __init__(self, saves: SaveFolder, profile: Profile, queue: WriteQueue, tell: Callable[[str], None]) -> None:
        self._saves, self._profile, self._queue, self._tell = saves, profile, queue, tell
        self._related: dict[str, tuple[bytes, Save]] | None = None
        """By file, the autosaves that this game might replace, as they were last seen."""
        self._written: Save | None = None
        self.trouble: str | None = None
        """Why the last autosave failed."""

    def keep(self, story: Story, edition: str, game: Game, summary: str) -> None:
        self._queue.put(partial(self._attempt, partial(self._write, story, edition, game, summary)))

    def keep_profile(self) -> None:
        self.flush()
        self._attempt(self._profile.write)

    def flush(self) -> None:
        self._queue.flush()

    def leave_line(self) -> None:
        """The next game to be kept does not follow from the last."""
        self.flush()
        self._related = None

    def _attempt(self, write: Callable[[], None]) -> None:
        try:
            write()
        except StorageError as error:
            if self.trouble != str(error):
                self._tell(f"The autosave failed. {error} Earlier saves are unharmed.")
            self.trouble = str(error)
        else:
            self.trouble = None

    def _write(self, story: Story, edition: str, game: Game, summary: str) -> None:
        save, storage = save_of(story, edition, game, AUTOSAVE, summary), self._saves.storage
        with storage.locked():
            continuing, related = self._related is not None, self._look_again(game)
            outdated = [old for old in related if self._is_outdated(old, save, related)]
            name = outdated[0].name if outdated else self._saves.free_autosave()
            save = replace(save, name=name, file=file_of(name))
            storage.write(save.file, data := encode_save(save))
            for old in outdated[1:]:
                storage.delete(old.file)
        if continuing and not outdated and any(old.game == game.id for old in related):
            self._tell(f"This game has also been played on elsewhere. This line of it is kept apart, as “{name}”.")
        self._related, self._written = {**(self._related or {}), save.file: (data, save)}, save
        self._profile.write()

    def _look_again(self, game: Game) -> list[Save]:
        """Another running game may have changed any of them."""
        known, found = self._related or {}, {}
        for file in self._saves.autosave_files() if self._related is None else known:
            # A file that cannot be read is never touched.
            with contextlib.suppress(StorageError):
                data = self._saves.storage.read(file) or b""
                if file in known and known[file][0] == data:
                    found[file] = known[file]
                elif game.id.encode(errors="replace") in data or UNPLAYED in data:
                    found[file] = (data, self._saves.decode(data, file))
        self._related = found
        return [save for _, save in found.values()]

    def _is_outdated(self, old: Save, new: Save, related: list[Save]) -> bool:
        if old.leads_to(new):
            return True
        if not old.played and old.state.hero == new.state.hero:
            # Nothing was chosen in it, so starting again gives it back.
            return old.state.scene == new.state.scene or replace(old, game=new.game).leads_to(new)
        # Going back step by step must not leave an autosave at each step.
        ours = self._written and (old.file, old.saved) == (self._written.file, self._written.saved)
        return bool(ours) and any(old.leads_to(other) and other.history != old.history for other in related)
