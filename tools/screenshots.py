"""Makes the pictures in docs/pictures from the real game: `python -m tools.screenshots`.

It needs Xvfb, xdotool, xterm, Chromium and the DejaVu fonts. Name pictures, such as `web cards`, to make only those.
"""

import io
import os
import pickle
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import pygame
from PIL import Image

from rebellion import walkthrough
from rebellion.check.budget import Budget
from rebellion.check.solver import route_to
from rebellion.cli.commands.balance import staged_setup
from rebellion.cli.output_files.site_output import SiteOutput
from rebellion.frontends.window.screenshots import picture_of, save_still
from rebellion.games.battle import STEPS_A_SECOND
from rebellion.games.cards.game import GAME as CARDS
from rebellion.games.recording import Recording
from rebellion.games.runner import Runner
from rebellion.loader import load_story
from rebellion.loader.bundled_cards import bundled_pack
from rebellion.lobby.launcher import recorded_by_bot
from rebellion.paths import CAMPAIGN, ROOT
from rebellion.publishing.site import SiteBuilder
from rebellion.rules.battle.battle_setup import BattleSetup
from rebellion.rules.cards.setup import YOU, dealt, seat_of
from rebellion.rules.game_options import GameOptions
from rebellion.rules.siege.campaign import FAIR_MAPS
from rebellion.rules.siege.siege_map import SiegeSetup
from rebellion.rules.tourney.ground import Company, TourneySetup
from rebellion.session.prompts.replies import Begin
from rebellion.session.session import Session
from rebellion.story.story import Story
from tools.harness.browser import PATIENCE_MS, PHONE, WIDE, Player, StaticHost, chromium
from tools.harness.display import Display, Window

FOLDER = ROOT / "docs" / "pictures"
SCREENS = {
    "title": ("80x24", None, ()),
    "town": ("120x34", ("countess", "hf_squire"), ("1",)),
    "shop": ("80x24", ("knight", "hf_shop"), (*["Down"] * 6, "2", "Home")),
}
"""The terminal's size, the hero and scene to start at, and the keys to press there."""
FIGHTS = {"battle": ("yeoman", "gate_watch"), "boss": ("countess", "gunnora")}
SECONDS_TO_START = 20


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


def _web_page(story: Story) -> None:
    """The town on a wide screen, beside the boss on a phone."""
    hero, scene = SCREENS["town"][1]
    way, session = route_to(story, [hero], scene, None, Budget(60)), Session(story)
    session.reply(Begin(hero, 0, tuple(way.actions if way else ())))
    site = SiteBuilder(None, print).build(story, "", {"opening": session.save_as_file()[1].decode()})
    setup = staged_setup(story, *FIGHTS["boss"], 1)
    fight = f"""
import pickle
from rebellion.lobby.launcher import Showing
from rebellion.rules.game_options import GameOptions
presenter.games.note_player(True, True)
setup, inputs = pickle.loads({pickle.dumps((setup, recorded_by_bot(setup, "average").inputs()[0]))!r})
presenter.games.show(Showing(setup, GameOptions(), inputs), lambda *_: None)
runner = presenter.games.current.runner
while runner.view.now < {_busiest_second(setup)}:
    runner.advance(1 / 60)
runner.advance = lambda seconds: None"""
    sheet = Image.new("RGBA", (1280 + 24 + 390, 800))
    with tempfile.TemporaryDirectory() as scratch, StaticHost(Path(scratch)) as host, chromium() as browser:
        SiteOutput(host.folder, False, None).write(site)
        for left, device in ((0, WIDE), (1304, {**PHONE, "viewport": {"width": 390, "height": 800}})):
            player = Player(page := browser.new_page(**device, reduced_motion="reduce"))
            page.goto(host.address)
            page.get_by_role("log").wait_for(timeout=PATIENCE_MS)
            if left:
                player.in_python(fight, shows=True)
                page.locator(".slot").first.wait_for()
            else:
                page.locator(".choice").first.click()
                player.pass_splashes()
            sheet.paste(Image.open(io.BytesIO(page.screenshot())), (left, 0))
    sheet.save(FOLDER / "web.png", optimize=True)


def _siege() -> None:
    save_still(SiegeSetup(map=FAIR_MAPS["autumn"], seed=2), 38.1, FOLDER / "siege.png", bot="normal")


def _tourney(story: Story) -> None:
    ground = story.grounds["butts_field"]
    red, blue = Company(size=3), Company(size=4)
    setup = TourneySetup(name=ground.name, plan=ground.plan, red=red, blue=blue, rival="normal", seed=2)
    save_still(setup, 9.28, FOLDER / "tourney.png", bot="hard")


def _cards() -> None:
    """The table as a player finds it, once bots have played the first turns."""
    pack = bundled_pack()
    setup = dealt(pack, seat_of(YOU, pack.houses["wolf"]), seat_of("The Eel", pack.houses["eel"], bot="normal"), 3)
    table, so_far = CARDS.start(setup), Recording(setup)
    bots = [CARDS.bot("normal", setup, side) for side in (0, 1)]
    for _ in range(4):
        orders = {side: bot(table) for side, bot in enumerate(bots)}
        CARDS.step(table, orders)
        so_far.add(orders, table)
    runner = Runner(setup, GameOptions(), resume=so_far)
    if not runner.running:
        runner.tap("go")
    for _ in range(30):
        runner.advance(0.1)
    pygame.image.save(picture_of(runner, 2), FOLDER / "cards.png")


def _fight(story: Story, name: str) -> None:
    setup = staged_setup(story, *FIGHTS[name], 1)
    save_still(setup, _busiest_second(setup), FOLDER / f"{name}.png")


def _terminal(story: Story, name: str) -> None:
    with closing(Display((1400, 900))) as display, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        _screen(story, display, name, Path(scratch))


def main(names: list[str]) -> None:
    story = load_story(CAMPAIGN)
    makers = {name: partial(_terminal, story, name) for name in SCREENS}
    makers |= {name: partial(_fight, story, name) for name in FIGHTS}
    makers |= {"siege": _siege, "tourney": partial(_tourney, story), "cards": _cards, "web": partial(_web_page, story)}
    if unknown := [name for name in names if name not in makers]:
        sys.exit(f"There is no picture called {unknown[0]}. They are {', '.join(makers)}.")
    FOLDER.mkdir(exist_ok=True)
    for name in names or makers:
        makers[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
