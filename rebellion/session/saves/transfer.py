"""Carries a save out of one game as a file, and into another: between the terminal and a browser, say."""

from dataclasses import replace

from rebellion.session.saves.save_file import Save, encode_save
from rebellion.session.saves.save_folder import AUTOSAVE, LONGEST_NAME, SaveFolder, file_of, is_autosave, tidy_name
from rebellion.stored_json import StorageError

LARGEST_FILE = 16 * 2**20


def carried_out(save: Save, story_id: str) -> tuple[str, bytes]:
    """Under a name that the game also finds in its folder of saves."""
    name = _lasting_name(save)
    return file_of(name), encode_save(replace(save, name=name, story=story_id))


def carried_in(folder: SaveFolder, data: bytes, file: str) -> Save:
    """It is not yet stored. Raises StorageError."""
    if len(data) > LARGEST_FILE:
        raise StorageError(f"{file} is too large to be a save.")
    save = folder.decode(data, file)
    name = _lasting_name(save)
    return replace(save, name=name, file=file_of(name))


def _lasting_name(save: Save) -> str:
    """An autosave's own name would be taken for one of the other game's."""
    name = tidy_name(save.name or AUTOSAVE)[:LONGEST_NAME]
    return f"Copy of {save.saved:%d %b %H.%M}" if not name or is_autosave(name) else name
