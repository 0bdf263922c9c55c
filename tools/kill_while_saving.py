"""Kills the game at random moments while it saves: `python -m tools.kill_while_saving [TIMES]`."""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from rebellion.loader import load_story
from rebellion.session.saves.recovery import open_save
from rebellion.session.saves.save_file import decode_save

STORY = Path(__file__).parent.parent / "tools/harness/market_town.yaml"
THROW_AND_SAVE = b"7\nsave mine\n"


def survives_kills(times: int, home: Path) -> int:
    """How many kills left every save loadable, and the named one at least as new as the game had said it was."""
    story, dice, survived = load_story(STORY), random.Random(1), 0
    command = [sys.executable, "-P", "-u", "-m", "rebellion", "play", "--plain", "--story", str(STORY), "--hero=knight"]
    environment = {**os.environ, "REBELLION_HOME": str(home), "SDL_AUDIODRIVER": "none"}
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(
        '{"format": "rebellion settings", "version": 1, "music_volume": 0, "effects_volume": 0}'
    )
    for _ in range(times):
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as game:
            assert game.stdin and game.stdout
            game.stdin.write(THROW_AND_SAVE * 2000)
            game.stdin.flush()
            next(line for line in game.stdout if line.startswith(b"Saved as"))
            time.sleep(dice.random() / 20)
            game.kill()
            confirmed = 1 + game.stdout.read().count(b"Saved as")
        saves = [decode_save(path.read_bytes(), path.name) for path in home.glob("story-*/*save-*.json")]
        games = {save.name: open_save(story, save.edition, save).game for save in saves}
        mine = games["mine"]
        survived += all(games.values()) and mine is not None and confirmed <= mine.state.draws <= confirmed + 1
        # The game never drops another line of play, so a long run would spend its time reading them all.
        for path in [*home.glob("story-*/autosave-*"), *home.glob("story-*/save-mine_earlier*")]:
            path.unlink()
    return survived


if __name__ == "__main__":
    kills = int(sys.argv[1]) if sys.argv[1:] else 1000
    with tempfile.TemporaryDirectory() as folder:
        good = survives_kills(kills, Path(folder))
        interrupted = len(list(Path(folder).glob("*/.*.writing")))
    print(f"{good} of {kills} kills left every save whole. {interrupted} fell in the middle of writing a file.")
    sys.exit(good != kills)
