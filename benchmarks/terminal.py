"""The real command in a 120x40 pseudo-terminal, beside bare Textual apps. Reads /proc, so it needs Linux."""

import os
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from unittest import mock

from benchmarks.figure import Figure
from benchmarks.stories import hub
from rebellion import walkthrough
from rebellion.desktop.disk_storage import DiskStorage
from rebellion.loader import load_story
from rebellion.paths import CAMPAIGN
from rebellion.session.prompts.replies import Begin
from rebellion.session.settings import Settings, save_settings
from tools.harness.sample_session import new_session
from tools.harness.terminal import Terminal

STARTS = 11
KEYS = 60
SCENES_OF_SCROLLBACK = 2000
IDLE_SECONDS = 10
GAME = [sys.executable, "-P", "-m", "rebellion"]
BARE_APP = """
from textual.app import App
from textual.widgets import Static
class Bare(App):
    def compose(self): yield Static("Painted")
Bare().run()
"""
BARE_LIST = """
from textual.app import App
from textual.widgets import OptionList
class Bare(App):
    def compose(self): yield OptionList(*(f"Go to room {n}" for n in range(10)))
Bare().run()
"""
QUIET = Settings(music_volume=0, effects_volume=0, place_splashes=False)
DOWN = "\x1b[B"


def _open(command: list[str]) -> Terminal:
    return Terminal(command, (120, 40), emulate=False)


def _wait_for(terminal: Terminal, words: str, since: int = 0) -> float:
    while terminal.output.find(words.encode(), since) < 0:
        assert terminal.read(30), f"{words} never appeared: {terminal.output[-500:]!r}"
    return time.perf_counter()


def _settle(terminal: Terminal, quiet: float = 0.15) -> float:
    """When the last of the output came."""
    assert terminal.read(30)
    last = time.perf_counter()
    while terminal.read(quiet):
        last = time.perf_counter()
    return last


def _proc(terminal: Terminal, file: str) -> str:
    return Path(f"/proc/{terminal.process.pid}/{file}").read_text()


def _start(command: list[str], home: Path, *stages: str) -> tuple[float, ...]:
    """The CPU seconds spent by each stage, which other work on the machine changes little, and then the memory."""
    with Terminal(command, (120, 40), {"REBELLION_HOME": str(home)}, emulate=False) as terminal:
        times = []
        for words in stages:
            _wait_for(terminal, words)
            threads = Path(f"/proc/{terminal.process.pid}/task").glob("*/schedstat")
            times.append(sum(int(each.read_text().split()[0]) for each in threads) / 1e9)
        return (*times, int(_proc(terminal, "status").partition("VmHWM:")[2].split()[0]) / 1024)


def _key(terminal: Terminal, key: str) -> float:
    def once() -> float:
        start = time.perf_counter()
        terminal.type(key)
        return _settle(terminal) - start

    return 1000 * median(once() for _ in range(KEYS))


def _late_save(home: Path) -> list[float]:
    """Leaves an autosave from the end of the campaign, and gives the CPU seconds that each of the last ones took."""
    with mock.patch.dict(os.environ, REBELLION_HOME=str(home)):
        session = new_session(CAMPAIGN)
        hero, seed, taken = walkthrough.follow(session.play.story, min(CAMPAIGN.glob("walkthroughs/*.walk.yaml")))
        session.reply(Begin(hero, seed, tuple(taken[:-3])))
        session.flush()
        times = []
        for _ in range(STARTS):
            start = time.process_time()
            session.play.autosave()
            session.flush()
            times.append(time.process_time() - start)
        session.close()
    return times


def _start_up(folder: Path) -> list[Figure]:
    subtitle = load_story(CAMPAIGN).about.subtitle
    fresh, played, cold = homes = [folder / name for name in ("fresh", "played", "cold")]
    for home in homes:
        save_settings(DiskStorage(home), QUIET)
    autosave = 1000 * median(_late_save(played))

    def one_of_each() -> tuple[float, ...]:
        shutil.rmtree(cold / "cache", ignore_errors=True)
        return (
            *_start([sys.executable, "-c", BARE_APP], fresh, "Painted"),
            *_start(GAME, fresh, subtitle, "New game"),
            _start(GAME, played, "Continue")[0],
            _start(GAME, cold, "New game")[0],
        )

    one_of_each()
    runs = [one_of_each() for _ in range(STARTS)]
    bare, bare_memory, first, menu, memory, going_on, uncached = map(median, zip(*runs, strict=True))

    def figure(work: str, taken: float, most: float | None = 1.5) -> Figure:
        target, met = (f"at most {most}×", taken <= most * bare) if most else ("none", True)
        return Figure(work, f"{taken:.2f} s of CPU ({taken / bare:.2f}×)", target, met, f"{bare:.2f} s")

    return [
        figure("Start to first screen", first),
        figure("Start to the title's menu", menu),
        figure("Start to the title's menu, with a late save to continue", going_on),
        figure("Start to the title's menu, with an empty cache", uncached, None),
        Figure("Peak memory at the menu", f"{memory:.0f} MB", "under 100 MB", memory < 100, f"{bare_memory:.0f} MB"),
        Figure("Autosave late in the campaign, on its own thread", f"{autosave:.1f} ms of CPU", "none", True),
    ]


def _keys(folder: Path) -> list[Figure]:
    with _open([sys.executable, "-c", BARE_LIST]) as terminal:
        _settle(terminal, 1)
        bare = _key(terminal, DOWN)

    def figure(work: str, taken: float) -> Figure:
        return Figure(work, f"{taken:.1f} ms ({taken / bare:.1f}×)", "at most 2×", taken <= 2 * bare, f"{bare:.1f} ms")

    story = shutil.copytree(CAMPAIGN, folder / "story")
    (story / "hub.yaml").write_text(hub.as_yaml(list(load_story(CAMPAIGN).places)))
    with _open([*GAME, "--story", str(story), "--hero", "walker"]) as terminal:
        _wait_for(terminal, "any key")
        terminal.type("z")
        _settle(terminal, 1)
        figures = [figure("Arrow key to painted screen", _key(terminal, DOWN))]
        figures.append(figure("Choice to painted scene, with a new place and menu", _key(terminal, "1")))
        for _ in range(SCENES_OF_SCROLLBACK):
            terminal.type("1")
            _settle(terminal, 0.002)
        terminal.type(DOWN)
        _settle(terminal, 1)
        figures.append(figure(f"Arrow key after {SCENES_OF_SCROLLBACK:,} scenes", _key(terminal, DOWN)))
        figures.append(figure(f"Choice after {SCENES_OF_SCROLLBACK:,} scenes", _key(terminal, "1")))
        time.sleep(1)
        before = _cpu_seconds(terminal)
        time.sleep(IDLE_SECONDS)
        idle = 100 * (_cpu_seconds(terminal) - before) / IDLE_SECONDS
    return [*figures, Figure("Idle at a menu, sound off", f"{idle:.1f}% of a core", "none to speak of", idle < 1)]


def _cpu_seconds(terminal: Terminal) -> float:
    return sum(map(int, _proc(terminal, "stat").rpartition(")")[2].split()[11:13])) / os.sysconf("SC_CLK_TCK")


def _reload(folder: Path) -> list[Figure]:
    file, times = folder / "story" / "hub.yaml", []
    text = file.read_text()
    with _open([*GAME, "--story", str(file.parent), "--hero", "walker", "--watch"]) as terminal:
        _wait_for(terminal, "any key")
        terminal.type("z")
        _settle(terminal, 1)
        for edit in range(STARTS):
            since, start = len(terminal.output), time.perf_counter()
            file.write_text(text.replace("Ten doors", f"Edit{edit} doors"))
            times.append(_wait_for(terminal, f"Edit{edit}", since) - start)
            time.sleep(0.5)
    return [
        Figure("File saved to screen with --watch, campaign", f"{median(times):.2f} s", "0.5 s", median(times) <= 0.5)
    ]


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["REBELLION_HOME"] = folder
        save_settings(DiskStorage(Path(folder)), QUIET)
        return [*_start_up(Path(folder)), *_keys(Path(folder)), *_reload(Path(folder))]
