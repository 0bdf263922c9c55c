"""Choices a second through the engine, beside inkjs making the same choices in the same story. Needs npm."""

import json
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks.figure import Figure
from benchmarks.stories import hub
from rebellion.engine import Engine
from rebellion.engine.actions import Choose
from rebellion.loader import load_story

CHOICES = 20_000
ROUNDS = 4
INKJS = "inkjs@2"
_INK_PLAYER = """
const {Compiler} = require("inkjs/full");
const story = new Compiler(require("fs").readFileSync("hub.ink", "utf8")).Compile();
let seconds = Infinity;
for (let round = 0; round < ROUNDS; round++) {
  story.ResetState();
  const start = process.hrtime.bigint();
  for (let turn = 0, dice = 1; turn < CHOICES; turn++) {
    story.ContinueMaximally();
    dice = dice * 48271 % 2147483647;
    story.ChooseChoiceIndex(dice % story.currentChoices.map(choice => choice.text).length);
  }
  story.ContinueMaximally();
  seconds = Math.min(seconds, Number(process.hrtime.bigint() - start) / 1e9);
}
console.log(JSON.stringify([seconds, story.variablesState.gold]));
"""


def _ours(engine: Engine) -> tuple[float, int]:
    state, dice = engine.start("walker")[0], 1
    start = time.perf_counter()
    for _ in range(CHOICES):
        menu = [(index, engine.reader.fill(choice.text, state)) for index, choice in engine.offered(state).items()]
        dice = dice * 48271 % 2147483647
        state, _ = engine.step(state, Choose(menu[dice % len(menu)][0]))
    return time.perf_counter() - start, state.numbers["gold"]


def measure() -> list[Figure]:
    work, target = "Choices a second, ten-room hub", "at least 4 times inkjs"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "hub.yaml").write_text(hub.as_yaml())
        (folder / "hub.ink").write_text(hub.as_ink())
        engine = Engine(load_story(folder / "hub.yaml"))
        seconds, gold = min(_ours(engine) for _ in range(ROUNDS))
        if not (npm := shutil.which("npm")):
            return [Figure(work, f"{CHOICES / seconds:,.0f}", target, False, "not measured: npm is missing")]
        subprocess.run([npm, "install", "--silent", "--prefix", name, INKJS], check=True)
        script = f"const CHOICES = {CHOICES}, ROUNDS = {ROUNDS};{_INK_PLAYER}"
        ink_seconds, ink_gold = json.loads(subprocess.check_output(["node", "-e", script], cwd=folder))
    assert gold == ink_gold, "the two stories did not play alike"
    ratio = ink_seconds / seconds
    return [
        Figure(work, f"{CHOICES / seconds:,.0f} ({ratio:.1f}×)", target, ratio >= 4, f"{CHOICES / ink_seconds:,.0f}")
    ]
