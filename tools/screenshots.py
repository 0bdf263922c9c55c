"""Makes the pictures in docs/pictures from the real game: `python -m tools.screenshots`.

It needs Xvfb, xdotool, xterm and the DejaVu fonts.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from rebellion import walkthrough
from rebellion.check.budget import Budget
from rebellion.check.solver import route_to
from rebellion.cli.commands.balance import staged_setup
from rebellion.frontends.window.screenshots import save_still
from rebellion.games.battle import STEPS_A_SECOND
from rebellion.games.runner import Runner
from rebellion.loader import load_story
from rebellion.paths import CAMPAIGN, ROOT
from rebellion.rules.battle.battle_setup import BattleSetup
from rebellion.rules.game_options import GameOptions
from rebellion.story.story import Story
from tools.harness.display import Display, Window

FOLDER = ROOT / "docs" / "pictures"
SCREENS = {
    "title": ("80x24", None, ()),
    "town": ("120x34", ("countess", "hf_squire"), ("1",)),
    "shop": ("80x24", ("knight", "hf_shop"), (*["Down"] * 5, "2", "Home")),
}
"""The terminal's size, the hero and scene to start at, and the keys to press there."""
FIGHTS = {"battle": ("yeoman", "stair_guard"), "boss": ("countess", "gunnora")}
SECONDS_TO_START = 8


def _screen(story: Story, display: Display, name: str, scratch: Path) -> None:
    size, start, keys = SCREENS[name]
    # xterm takes COLORTERM out of the environment.
    game = ["env", "COLORTERM=truecolor", sys.executable, "-m", "rebellion"]
    if start:
        walk = scratch / f"{name}.walk.yaml"
        way = route_to(story, [start[0]], start[1], None, Budget(60))
        walkthrough.write(walk, story, start[0], 0, way.actions if way else [])
        game += ["--from", str(walk)]
    environment = {**os.environ, "DISPLAY": display.name, "REBELLION_HOME": str(scratch / name)}
    environment |= {"LC_ALL": "C.UTF-8", "SDL_AUDIODRIVER": "dummy"}
    xterm = ["xterm", "-fa", "DejaVu Sans Mono", "-fs", "10", "-b", "0", "-bw", "0", "-geometry", size, "-e", *game]
    with subprocess.Popen(xterm, env=environment) as terminal:
        time.sleep(SECONDS_TO_START)
        window = Window(display, display.xdotool("search", "--onlyvisible", "--class", "xterm").split()[0])
        window.focus()
        for key in keys:
            window.tap(key)
            time.sleep(1)
        window.picture().quantize(255).save(FOLDER / f"{name}.png", optimize=True)
        terminal.terminate()


def _busiest_second(setup: BattleSetup) -> float:
    runner, moments = Runner(setup, GameOptions(shake=False), "average"), []
    battle = runner.state
    while battle.result is None:
        runner.advance(1 / STEPS_A_SECOND)
        figures = sum(0 < foe.x < 320 and foe.y > 20 for foe in battle.foes)
        moments.append(figures + len(battle.foe_shots) + len(battle.hero_shots))
    return (moments.index(max(moments)) + 1) * (1 / STEPS_A_SECOND)


def main() -> None:
    story, display = load_story(CAMPAIGN), Display((1400, 900))
    FOLDER.mkdir(exist_ok=True)
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            for name in SCREENS:
                _screen(story, display, name, Path(scratch))
    finally:
        display.close()
    for name, (hero, encounter) in FIGHTS.items():
        setup = staged_setup(story, hero, encounter, 1)
        save_still(setup, _busiest_second(setup), FOLDER / f"{name}.png")


if __name__ == "__main__":
    main()
