"""Reads the recording that is kept beside a score."""

from rebellion.games.recording import Recording, RecordingError
from rebellion.session.saves.storage import Storage
from rebellion.stored_json import StorageError


def stored_recording(storage: Storage, name: str) -> Recording:
    """Raises StorageError, also if it does not replay."""
    if (data := storage.read(name)) is None:
        raise StorageError(f"The recording, {name}, is no longer there.")
    try:
        recording = Recording.decode(data, name)
        recording.verify()
    except RecordingError as error:
        raise StorageError(str(error)) from None
    return recording
