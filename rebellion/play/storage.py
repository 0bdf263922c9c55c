from rebellion.characters import without_controls as printable  # noqa: F401
from rebellion.play.saving.storage import *  # noqa: F403
