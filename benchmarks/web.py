"""The campaign's page in Chromium: its start against bare Pyodide's, its size, its heaviest fight and the tourney.

The host is on loopback and there is no GPU. Each start is the least of three, each in a new profile.
"""

import json
import os
import tempfile
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import Browser, Page

from benchmarks.figure import Figure
from benchmarks.simulation import CROWDED
from rebellion.cli.commands.balance import staged_setup
from rebellion.cli.output_files.site_output import SiteOutput
from rebellion.games.recording import Recording
from rebellion.games.runner import Runner
from rebellion.loader import load_story
from rebellion.paths import CAMPAIGN
from rebellion.publishing import runtime
from rebellion.publishing.site import SiteBuilder
from rebellion.rules.battle.battle_setup import Ally
from rebellion.rules.game_options import GameOptions
from rebellion.rules.tourney.ground import TourneySetup
from rebellion.story.story import Story
from tools.harness.browser import PATIENCE_MS, WIDE, Player, StaticHost, chromium

RUNS = 3
FRAMES = 600
BARE = f"""<!doctype html><script type="module">
import {{ loadPyodide }} from "./pyodide.mjs";
(await loadPyodide({{ lockFileContents: {json.dumps(runtime.LOCK_FILE)} }})).runPython("1");
window.ready = performance.now();
</script>"""
TO_THE_FIRST_CHOICE = """
new MutationObserver(async (_, observer) => {
  if (!document.querySelector(".choice")) return;
  observer.disconnect();
  for (let button; (button = document.querySelector(".as-splash[open] button, .title .choice, .hero button")); ) {
    button.click();
  }
  requestAnimationFrame(() => (window.ready = performance.now()));
}).observe(document, { childList: true, subtree: true });"""
COUNT_FRAMES = """(frames) => new Promise((resolve) => {
  const times = [];
  const note = (now) => (times.push(now) > frames ? resolve(now - times[0]) : requestAnimationFrame(note));
  requestAnimationFrame(note);
})"""


def _metric(page: Page, name: str) -> float:
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable")
    return float(
        next(each["value"] for each in tools.send("Performance.getMetrics")["metrics"] if each["name"] == name)
    )


def _start(browser: Browser, address: str) -> tuple[float, float, float]:
    """Seconds to the first paint, seconds until it is ready, and the processor time of its process."""
    with browser.new_context(**WIDE) as context:
        page = context.new_page()
        page.add_init_script(TO_THE_FIRST_CHOICE)
        page.goto(address)
        ready = page.wait_for_function("window.ready", polling=50, timeout=PATIENCE_MS).json_value()
        painted = page.evaluate("performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? 0")
        return painted / 1000, ready / 1000, _metric(page, "ProcessTime")


def _heaviest(story: Story) -> tuple[str, Recording, int]:
    """The fight with the most marks in any ten seconds, and the frame at which those begin."""
    found = []
    for name in CROWDED:
        company = tuple(Ally(each) for each in list(story.companions.values())[:3])
        setup = replace(staged_setup(story, "countess", name), allies=company, difficulty="hard", invulnerable=True)
        runner, marks = Runner(setup, GameOptions(), "average"), []
        runner.recording = Recording(setup)
        while runner.result is None:
            runner.advance(1 / 60)
            marks.append(len(runner.drawing().marks))
        starts = range(0, len(marks) - 2 * FRAMES, 60)
        found += [(sum(marks[at : at + FRAMES]), name, at, runner.recording) for at in starts]
    _, name, at, recording = max(found, key=lambda each: each[0])
    return name, recording, at


def _most_running(story: Story) -> tuple[Recording, int]:
    """A tourney between bots, and the frame that begins the ten seconds in which its camera moves most often."""
    ground = next(iter(story.grounds.values()))
    setup = TourneySetup(name=ground.name, plan=ground.plan, rival=None, seed=1)
    runner, cameras = Runner(setup, GameOptions(), "easy", "easy"), []
    runner.recording = Recording(setup)
    while runner.result is None and len(cameras) < 5 * FRAMES:
        runner.advance(1 / 60)
        cameras.append((vista := runner.drawing().vista) and vista.camera)
    moved = [one != other for one, other in pairwise(cameras)]
    return runner.recording, max(range(0, len(moved) - 2 * FRAMES, 60), key=lambda at: sum(moved[at : at + FRAMES]))


def _frame_rate(player: Player, work: str, recording: Recording, start: int, target: int) -> Figure:
    """Each frame is given a sixtieth of a second, so that a slow machine draws the same frames."""
    code = f"""
from rebellion.games.recording import Recording
from rebellion.lobby.launcher import Showing
from rebellion.rules.game_options import GameOptions
recording = Recording.decode({recording.encode()!r}, "")
first, *rivals = recording.inputs()
presenter.games.show(Showing(recording.setup, GameOptions(), first, rivals=rivals), lambda *_: None)
runner = presenter.games.current.runner
runner.advance = lambda _, advance=runner.advance: advance(1 / 60)
for _ in range({start}):
    runner.advance(0)"""
    player.in_python(code, shows=True)
    page = player.page
    assert isinstance(page, Page)
    before = _metric(page, "ProcessTime")
    rate = 1000 * FRAMES / page.evaluate(COUNT_FRAMES, FRAMES)
    cost = 1000 * (_metric(page, "ProcessTime") - before) / FRAMES
    player.in_python("runner.phase = type(runner.phase).DONE")
    player.wait_for_title()
    measured = f"{rate:.1f} frames/s; {cost:.1f} ms of CPU a frame"
    return Figure(f"Web: {work}", measured, f"{target} frames/s", round(rate) >= target, _load())


def _load() -> str:
    return f"load average {os.getloadavg()[0]:.1f}"


def measure() -> list[Figure]:
    story = load_story(CAMPAIGN)
    with tempfile.TemporaryDirectory() as scratch, StaticHost(Path(scratch)) as host, chromium() as browser:
        site = SiteBuilder(None, lambda news: None).build(story, "")
        SiteOutput(host.folder / "game", False, None).write(site)
        for name, data in {**runtime.runtime(None, lambda news: None), "index.html": BARE.encode()}.items():
            (host.folder / name).write_bytes(data)
        runs = [(_start(browser, host.address), _start(browser, f"{host.address}game/")) for _ in range(RUNS)]
        (_, bare, bare_cpu), (painted, ready, cpu) = (
            map(min, zip(*each, strict=True)) for each in zip(*runs, strict=True)
        )
        load, player = _load(), Player(browser.new_page(**WIDE))
        for _ in range(2):
            host.asked.clear()
            player.page.goto(f"{host.address}game/")
            player.wait_for_title()
        again, size = sum("files/" in path for path in host.asked), site.bytes_before_play / 1e6
        name, *fight = _heaviest(story)
        return [
            Figure("Web: paint the title", f"{painted:.2f} s", "1 s", painted <= 1, load),
            Figure(
                "Web: reach the first choice",
                f"{ready:.2f} s ({ready / bare:.2f}×); {cpu:.2f} s of CPU ({cpu / bare_cpu:.2f}×)",
                "1.3×",
                ready <= 1.3 * bare,
                f"bare Pyodide: {bare:.2f} s; {bare_cpu:.2f} s of CPU",
            ),
            Figure("Web: fetched before play", f"{size:.1f} MB", "9 MB", size <= 9),
            Figure("Web: files fetched again on a second visit", str(again), "0", not again),
            _frame_rate(player, f"the heaviest ten seconds of any fight ({name})", *fight, 60),
            _frame_rate(player, "ten seconds of a tourney", *_most_running(story), 30),
        ]
