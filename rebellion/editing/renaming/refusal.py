"""Why a renaming was not made."""

from rebellion.safe_text import without_controls


class Refused(Exception):
    """Nothing has been changed, and the message says why."""

    def __init__(self, message: str) -> None:
        super().__init__(without_controls(message))
