from rebellion.play.saving.save_folder import *  # noqa: F403
