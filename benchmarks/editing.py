"""How soon the language server answers on the campaign, by the clock, through a real client and real pipes."""

import asyncio
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.figure import Figure
from rebellion.loader import story_files
from rebellion.paths import CAMPAIGN
from tools.harness import editor as harness
from tools.harness.editor import Editor, position

ROUNDS = 7
KEYSTROKES = {
    "in prose": ("    text:\n      - You ", "a", 0),
    "that breaks a link": ("goto: ", "x", 1),
    "that breaks the YAML": ("    text:\n      - ", "'", 1),
    "that misspells a key": ("    choice", "x", 1),
}
"""What it is typed after, the letter, and whether it brings errors."""
PLACES = {"a scene": "goto: ", "a variable": "if: "}


class _Watch:
    """Times by the clock, and by the processor time of the server's threads, which other programs disturb less."""

    def __init__(self, editor: Editor) -> None:
        self._threads = Path(f"/proc/{editor.client._server.pid}/task")
        self._start = self._now()

    def _now(self) -> tuple[float, float]:
        nanoseconds = sum(int(file.read_text().split()[0]) for file in self._threads.glob("*/schedstat"))
        return time.perf_counter() * 1000, nanoseconds / 1e6

    def milliseconds(self) -> tuple[float, float]:
        return tuple(now - then for now, then in zip(self._now(), self._start, strict=True))


def _figure(work: str, times: list[tuple[float, float]], most: int | None = None) -> Figure:
    clock, cpu = (statistics.median(each) for each in zip(*times, strict=True))
    target = f"within {most} ms" if most else "none"
    return Figure(work, f"{clock:.0f} ms; {cpu:.0f} ms of CPU", target, not most or clock <= most)


async def _keystroke(editor: Editor, file: Path, after: str, letter: str, breaks: int) -> tuple[float, float]:
    sound = editor.texts[file]
    watch = _Watch(editor)
    errors = await editor.type(file, sound.replace(after, after + letter, 1))
    times = watch.milliseconds()
    assert bool(errors) == bool(breaks), (after, errors)
    await editor.type(file, sound)
    return times


async def _completion(editor: Editor, file: Path, after: str) -> tuple[float, float]:
    """Asked for with a keystroke, and so while the story is being loaded again."""
    sound = editor.texts[file]
    watch = _Watch(editor)
    editor.send(file, sound.replace(after, after + "x", 1))
    offered = await editor.completions(file, position(sound, sound.index(after) + len(after)))
    times = watch.milliseconds()
    assert len(offered) > 100
    await editor.until(lambda: editor.diagnostics(file))
    await editor.type(file, sound)
    return times


async def _measure(story: Path) -> list[Figure]:
    wanted = [*PLACES.values(), *(after for after, _, _ in KEYSTROKES.values())]
    texts = {file: file.read_text(encoding="utf-8") for file in story_files(story)}
    file = max(
        (file for file, text in texts.items() if all(map(text.__contains__, wanted))), key=lambda f: len(texts[f])
    )
    async with harness.editor() as editor:
        watch = _Watch(editor)
        await editor.type(file)
        figures = [_figure(f"Open the campaign at a file of {len(texts[file]) // 1000} KB", [watch.milliseconds()])]
        await editor.outline(file)
        for name, keystroke in KEYSTROKES.items():
            times = [await _keystroke(editor, file, *keystroke) for _ in range(ROUNDS)]
            figures.append(_figure(f"Errors after a keystroke {name}", times, 300))
        for name, after in PLACES.items():
            figures.append(
                _figure(f"Complete {name}", [await _completion(editor, file, after) for _ in range(ROUNDS)], 100)
            )
    return figures


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        return asyncio.run(_measure(Path(shutil.copytree(CAMPAIGN, Path(scratch) / "story"))))
