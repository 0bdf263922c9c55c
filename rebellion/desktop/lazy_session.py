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
    session: "Session | None" = None

    def __post_init__(self) -> None:
        self.settings, self._note = load_settings(DiskStorage(home()))

    def open(self) -> "Session":
        from rebellion.desktop.desktop_session import open_session

        if self.session is None:
            self.session = open_session(self.story_path or CAMPAIGN, self.settings, self.seed)
            self.session.output.notices.extend(filter(None, [self._note]))
        return self.session

    def close(self) -> None:
        if self.session:
            self.session.close()
