"""Keeps the autosave, on a thread, so that no screen waits for the disk.

Each game has a slot of its own, locked while it is played. So neither a new game nor a second one running at the same
time writes over another's autosave, and a file that cannot be read is never touched.
"""

import os
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from rebellion.play.game import Game
from rebellion.play.saving.profile import Profile
from rebellion.play.saving.save_file import save_of, write_save
from rebellion.play.saving.save_folder import AUTOSAVE, SaveFolder
from rebellion.play.saving.storage import StorageError, reason, sweep
from rebellion.story.story import Story

if TYPE_CHECKING:
    from filelock import BaseFileLock

GAMES_KEPT = 6
DELAY_SECONDS = 0.1
"""Lets the screen be painted first."""
_MOST_SLOTS = 99


class Autosaver:
    def __init__(self, saves: SaveFolder, profile: Profile, tell: Callable[[str], None]) -> None:
        self._saves, self._profile, self._tell = saves, profile, tell
        self._waiting: tuple[Story, str, Game] | None = None
        self._handing_over = threading.Lock()
        self._writing = threading.RLock()
        self._lock: BaseFileLock | None = None
        self._game_id = self._slot = ""
        self.trouble: str | None = None
        """Why the last autosave failed."""

    def keep(self, story: Story, edition: str, game: Game) -> None:
        if self._waiting and self._waiting[2].id != game.id:
            self.flush()
        with self._handing_over:
            timer_set, self._waiting = self._waiting is not None, (story, edition, game)
        if not timer_set:
            timer = threading.Timer(DELAY_SECONDS, self.flush)
            timer.daemon = True
            timer.start()

    def flush(self) -> None:
        with self._writing:
            with self._handing_over:
                waiting, self._waiting = self._waiting, None
            if waiting is None:
                return
            try:
                self._write(*waiting)
            except StorageError as error:
                if self.trouble != str(error):
                    self._tell(f"The autosave failed. {error} Earlier saves are unharmed.")
                self.trouble = str(error)
            else:
                self.trouble = None

    def close(self) -> None:
        with self._writing:
            self.flush()
            self._release()

    def _write(self, story: Story, edition: str, game: Game) -> None:
        if game.id != self._game_id:
            self._release()
            try:
                self._slot = self._claim(game.id)
            except OSError as error:
                raise StorageError(f"Nothing could be written in {self._saves.folder}: {reason(error)}.") from None
            self._game_id = game.id
        write_save(self._saves.path(self._slot), save_of(story, edition, game, self._slot))
        self._profile.write()

    def _claim(self, game_id: str) -> str:
        """This game's own slot; else a free one; else, once enough are kept, that of the game played longest ago."""
        from filelock import FileLock, Timeout

        self._saves.folder.mkdir(parents=True, exist_ok=True)
        sweep(self._saves.folder)
        free, used = [], []
        for slot in (f"{AUTOSAVE} {number}" for number in range(1, _MOST_SLOTS + 1)):
            if not self._saves.exists(slot):
                free.append(slot)
                continue
            try:
                save = self._saves.read(slot)
            except StorageError:
                continue
            used.append((save.game != game_id, save.saved, slot))
        wanted = [slot for other, _, slot in sorted(used) if not other or len(used) >= GAMES_KEPT]
        taken = False
        for slot in [*wanted, *free]:
            if not _fit_to_lock(path := self._lock_file(slot)):
                continue
            lock = FileLock(path, blocking=False, thread_local=False)
            try:
                lock.acquire()
            except Timeout:
                taken = True
                continue
            self._lock = lock
            if taken or self._others_running(slot):
                self._tell(f"Another game of this story is running. This one is kept apart, as “{slot}”.")
            return slot
        raise StorageError(f"Every autosave slot in {self._saves.folder} is in use or damaged.")

    def _others_running(self, slot: str) -> bool:
        from filelock import FileLock

        for path in self._saves.folder.glob(f".{AUTOSAVE}-*.lock"):
            if path != self._lock_file(slot) and _fit_to_lock(path):
                try:
                    with FileLock(path, blocking=False):
                        continue
                except TimeoutError:
                    return True
        return False

    def _lock_file(self, slot: str) -> Path:
        return self._saves.folder / f".{slot.replace(' ', '-')}.lock"

    def _release(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock, self._game_id = None, ""


def _fit_to_lock(path: Path) -> bool:
    """A stranger's story may bring its own `saves` folder, with a link in the place of a lock."""
    return not os.path.lexists(path) or (path.is_file() and not path.is_symlink())
