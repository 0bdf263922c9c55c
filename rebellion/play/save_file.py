from rebellion.play.saving.save_file import *  # noqa: F403
