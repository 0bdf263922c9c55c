from rebellion.play.saving.recovery import *  # noqa: F403
