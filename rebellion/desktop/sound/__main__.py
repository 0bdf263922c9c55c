"""`python -P -m rebellion.desktop.sound [MUSIC_FOLDER]`: the sound process, as started by `client.Sound`."""

import os
import signal
import sys
from pathlib import Path


def main() -> None:
    # Ctrl+C reaches every process on the terminal, and it is for the game to decide what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # pygame's banner and ALSA's complaints would land on the game's screen.
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 1)
    os.dup2(nowhere, 2)
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from rebellion.desktop.sound.server import serve

    serve(Path(sys.argv[1]) if sys.argv[1:] else None)
    # Leaves at once, even while a tune is being rendered.
    os._exit(0)


if __name__ == "__main__":
    main()
