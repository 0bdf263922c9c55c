"""All that a session keeps of one story: named saves, autosaves and the profile, and which of them can be loaded."""

from collections.abc import Callable

from rebellion.engine import IllegalAction
from rebellion.session.saves.autosave import Autosaver
from rebellion.session.saves.profile import Profile
from rebellion.session.saves.save_file import Save
from rebellion.session.saves.save_folder import AUTOSAVE, SaveFolder, UnreadableSave, is_autosave, tidy_name
from rebellion.session.saves.storage import WriteQueue
from rebellion.stored_json import StorageError


class SaveLibrary:
    def __init__(self, folder: SaveFolder, writes: WriteQueue, tell: Callable[[str], None]) -> None:
        self.folder = folder
        self.profile = Profile(folder.storage)
        self.autosaver = Autosaver(folder, self.profile, writes, tell)
        if self.profile.note:
            tell(self.profile.note)

    def listing(self) -> list[Save | UnreadableSave]:
        self.autosaver.flush()
        return list(self.folder.listing())

    def exists(self, name: str) -> bool:
        return self.folder.exists(name)

    def called(self, typed: str, idle_game: str | None = None) -> Save:
        """Plain "autosave" means the newest, other than that of a game in which nothing has been done yet."""
        self.autosaver.flush()
        if (name := tidy_name(typed)) != AUTOSAVE:
            return self.folder.read(name)
        kept = [save for save in self.listing() if isinstance(save, Save) and is_autosave(save.name)]
        if not kept:
            raise StorageError("There is no autosave that can be read.")
        return next((save for save in kept if save.played and save.game != idle_game), kept[0])

    def latest(self, classic: bool) -> Save | None:
        """What Continue loads. A game in which nothing was chosen never stands in the way of one that was played."""
        self.autosaver.flush()
        unplayed = None
        for save in self.folder.listing():
            if isinstance(save, Save) and not (classic and self.has_fallen(save.game)):
                if save.played:
                    return save
                unplayed = unplayed or save
        return unplayed

    def has_fallen(self, game_id: str) -> bool:
        return game_id in self.profile.record.fallen

    def require_living(self, save: Save) -> None:
        self.profile.refresh()
        if self.has_fallen(save.game):
            raise IllegalAction("The hero of that game has died. In Classic play, the only way on is to begin again.")
