"""Holds a session back until it is needed, so that the title can be painted before the story is read."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from rebellion.desktop.disk_storage import DiskStorage, home
from rebellion.paths import CAMPAIGN
from rebellion.session.settings import load_settings

if TYPE_CHECKING:
    from rebellion.session.session import Session


@dataclass
class LazySession:
    story_path: Path | None
    seed: int | None
    opens_windows: bool
    session: "Session | None" = None

    def __post_init__(self) -> None:
        self.settings, self._note = load_settings(DiskStorage(home()))

    def open(self) -> "Session":
        from rebellion.loader import load_story
        from rebellion.session.session import Session

        if self.session is None:
            self.session = Session(load_story(self.story_path or CAMPAIGN), self.settings, self.seed)
            self.session.standby.enabled = self.opens_windows
            self.session.notices.extend(filter(None, [self._note]))
        return self.session

    def close(self) -> None:
        if self.session:
            self.session.close()
