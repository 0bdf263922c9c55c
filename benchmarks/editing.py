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

ROUNDS = 9
KEYSTROKES = {
    "in prose": ("    text:\n      - ", "a", 0),
    "that breaks a link": ("goto: ", "x", 1),
    "that breaks the YAML": ("    text:\n      - ", "'", 1),
    "that misspells a key": ("    choice", "x", 1),
}
"""What it is typed after, the letter, and whether it brings errors."""
PLACES = {"a scene": "goto: ", "a variable": "if: "}


def _figure(work: str, seconds: list[float], most: int) -> Figure:
    middle, worst = statistics.median(seconds) * 1000, max(seconds) * 1000
    return Figure(work, f"{middle:.0f} ms; {worst:.0f} ms at worst", f"within {most} ms", middle <= most)


async def _keystroke(editor: Editor, file: Path, after: str, letter: str, breaks: int) -> float:
    sound = editor.texts[file]
    start = time.perf_counter()
    errors = await editor.type(file, sound.replace(after, after + letter, 1))
    seconds = time.perf_counter() - start
    assert bool(errors) == bool(breaks), (after, errors)
    await editor.type(file, sound)
    return seconds


async def _completion(editor: Editor, file: Path, after: str) -> float:
    """Asked for with a keystroke, and so while the story is being loaded again."""
    sound = editor.texts[file]
    start = time.perf_counter()
    editor.send(file, sound.replace(after, after + "x", 1))
    offered = await editor.completions(file, position(sound, sound.index(after) + len(after)))
    seconds = time.perf_counter() - start
    assert len(offered) > 100
    await editor.until(lambda: editor.diagnostics(file))
    await editor.type(file, sound)
    return seconds


async def _measure(story: Path) -> list[Figure]:
    wanted = [*PLACES.values(), *(after for after, _, _ in KEYSTROKES.values())]
    texts = {file: file.read_text(encoding="utf-8") for file in story_files(story)}
    file = max(
        (file for file, text in texts.items() if all(map(text.__contains__, wanted))), key=lambda f: len(texts[f])
    )
    async with harness.editor() as editor:
        start = time.perf_counter()
        await editor.type(file)
        first = time.perf_counter() - start
        figures = [
            Figure(f"Open the campaign at a file of {len(texts[file]) // 1000} KB", f"{first:.1f} s", "none", True)
        ]
        await editor.outline(file)
        for name, keystroke in KEYSTROKES.items():
            seconds = [await _keystroke(editor, file, *keystroke) for _ in range(ROUNDS)]
            figures.append(_figure(f"Errors after a keystroke {name}", seconds, 300))
        for name, after in PLACES.items():
            figures.append(
                _figure(f"Complete {name}", [await _completion(editor, file, after) for _ in range(ROUNDS)], 100)
            )
    return figures


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        return asyncio.run(_measure(Path(shutil.copytree(CAMPAIGN, Path(scratch) / "story"))))
