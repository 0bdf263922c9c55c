"""Finds a story's saves among those of every story on the same host.

A story with an `id` is known by it. One without is known by two of these: its address, its title and its scenes.
So it keeps its saves when it is retitled, and when a host gives each new edition a new address.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count

from rebellion.browser.local_storage import BrowserStorage, LocalStore, folders
from rebellion.session.progress.former_ids import FormerIds
from rebellion.session.saves.save_folder import SaveFolder
from rebellion.session.saves.storage import file_stem
from rebellion.stored_json import Format, StorageError
from rebellion.story.story import Story

FORMAT = Format("rebellion browser label")
LABEL = "story.json"
_SCENES_LISTED = 200
_FEWEST_TELLING_SCENES = 3


@dataclass(frozen=True)
class Label:
    id: str
    """Empty unless the writer gave one."""
    title: str
    address: str
    edition: str
    scenes: list[str]
    saved_as: list[str]
    """Every id that its saves have carried."""


def saves_for(store: LocalStore, address: str, story: Story, edition: str) -> SaveFolder:
    about = story.about
    scenes = sorted(story.scenes)[:_SCENES_LISTED]
    ours = Label(about.id * about.id_given, about.title, address, edition, scenes, [about.id])
    labels = {folder: label for folder in folders(store) if (label := _label_in(BrowserStorage(store, folder)))}
    claims = {folder: claim for folder, theirs in labels.items() if (claim := _claim(story, ours, theirs))}
    if claims:
        folder = max(claims, key=claims.__getitem__)
        ours = replace(ours, saved_as=list(dict.fromkeys([*labels[folder].saved_as, about.id])))
    else:
        spare = (f"story-{file_stem(about.id)}-{number}" for number in count(1))
        folder = next(each for each in spare if each not in labels)
    storage = BrowserStorage(store, folder)
    # Where nothing can be written, the first autosave says so.
    with suppress(StorageError):
        if labels.get(folder) != ours:
            storage.write(LABEL, FORMAT.encode(ours))
    return SaveFolder(storage, ours.saved_as)


def _claim(story: Story, ours: Label, theirs: Label) -> int:
    """How sure it is that they are one story, or 0."""
    if ours.id and theirs.id:
        return 9 * (ours.id == theirs.id)
    here, titled, unedited = ours.address == theirs.address, ours.title == theirs.title, ours.edition == theirs.edition
    ids = FormerIds(story)
    alike = 2 * sum(bool(ids.find("scenes", scene)) for scene in theirs.scenes) > len(theirs.scenes)
    if here:
        return 4 * (titled or alike) + titled + unedited
    return unedited + (titled and alike and len(theirs.scenes) >= _FEWEST_TELLING_SCENES and not theirs.id)


def _label_in(storage: BrowserStorage) -> Label | None:
    """Read without cattrs, which a first visit can start without."""
    with suppress(StorageError, KeyError, TypeError):
        if data := storage.read(LABEL):
            found = FORMAT.parse(data, LABEL)
            words = (str(found[key]) for key in ("id", "title", "address", "edition"))
            return Label(*words, *(list(map(str, found[key])) for key in ("scenes", "saved_as")))  # type: ignore[arg-type]
    return None
