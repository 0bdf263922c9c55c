"""What a game's pages are given: storage, a launcher, sound, settings and a reader of YAML."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from rebellion.lobby.launcher import Launcher, UnseenLauncher
from rebellion.session.host import Silence, Speakers
from rebellion.session.saves.storage import MemoryStorage, Storage
from rebellion.session.settings import Settings

ReadYaml = Callable[[str, bytes, str], Mapping[str, Any]]
"""Takes a section of the story format, a file that holds only that section, and its name. Gives the entries by id.

Raises StorageError, with the line of each fault.
"""


@dataclass(kw_only=True)
class LobbyHost:
    storage: Storage = field(default_factory=MemoryStorage)
    games: Launcher = field(default_factory=UnseenLauncher)
    sound: Speakers = field(default_factory=Silence)
    settings: Callable[[], Settings] = Settings
    today: Callable[[], date] = date.today
    read_yaml: ReadYaml | None = None
    """None in a browser, which has no loader."""
    offer_file: Callable[[str, bytes], None] | None = None
    """Only in a browser, whose player cannot look in the storage. Takes a name and the contents."""
    subject: object = None
    """What the command line asked for, such as a map."""
