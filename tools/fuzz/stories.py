"""Feeds damaged stories and expressions to the loader: `python -m tools.fuzz.stories [ROUNDS] [SEED]`.

A story must load or raise StoryError, soon, and with no control character in a message. One that loads must play.
"""

import random
import re
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from rebellion.engine import Engine, actions
from rebellion.engine.errors import EndlessJumps, IllegalAction
from rebellion.loader import StoryError, load_story, parse_condition
from rebellion.loader.model.known_keys import every_key
from rebellion.paths import ROOT
from rebellion.story.story import Story

SAMPLES = ("tests/loader/toll_bridge.yaml", "rebellion/writer/starter/story.yaml", "examples/lost_property/story.yaml")
SCRAPS = (
    *"{}[]:,#&*!|>'\"%@`-?\\\t\n =()“\xa0\x1b\x00\u2028²٣",
    *(": ", "- ", "\n---\n", "[]", "{}", "{{", '"\\e[2J"', '""', "9" * 30, "-1", "0", "1e9", "nan", "true", "null"),
)
TERMS = (
    *("warned", "trust", "gold", "hero", "level", "knight", "has", "count", "visited", "bread", "home", "give", "take"),
    *(
        "and",
        "or",
        "not",
        "true",
        "1",
        "0451",
        "²",
        "٣",
        "(",
        ")",
        "+",
        "-",
        "==",
        "=",
        "+=",
        "<",
        ">=",
        "&&",
        "!",
        ",",
    ),
)
MOVES = (
    *(actions.Choose(index) for index in range(6)),
    *(actions.Continue(), actions.Roll(), actions.Leave(), actions.Settle(True), actions.Answer("echo")),
)


def expression(dice: random.Random) -> str:
    return dice.choice(("", " ", " ")).join(dice.choices(TERMS, k=dice.randint(1, 7)))


def damaged(text: str, dice: random.Random) -> str:
    lines = text.split("\n")
    index = dice.randrange(len(lines))
    line = lines[index]
    cut = dice.randint(0, len(line))
    word = dice.choice(list(re.finditer(r"\w+|$", line)))
    other = dice.choice((dice.choice(sorted(every_key())), dice.choice(re.findall(r"\w+", text)), dice.choice(SCRAPS)))
    lines[index] = dice.choice(
        (
            line[:cut] + dice.choice(SCRAPS) + line[cut:],
            line[:cut] + line[cut + dice.randint(1, 4) :],
            line[: word.start()] + other + line[word.end() :],
            line.partition(":")[0] + ": " + dice.choice((other, expression(dice), "")),
            " " * dice.randint(0, 10) + line.lstrip(),
            line + "\n" + dice.choice(lines),
            "",
        )
    )
    return "\n".join(lines)


def play(story: Story, dice: random.Random) -> None:
    engine = Engine(story)
    with suppress(EndlessJumps):
        state, _ = engine.start(dice.choice(list(story.heroes)))
        for move in dice.choices(MOVES, k=80):
            with suppress(IllegalAction):
                state, _ = engine.step(state, move)


def trial(file: Path, known: Story, dice: random.Random) -> None:
    with suppress(StoryError):
        parse_condition(known, expression(dice))
    start = time.process_time()
    try:
        play(load_story(file), dice)
    except StoryError as error:
        assert error.diagnostics
        assert not re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f]", str(error))
    assert time.process_time() - start < 2


def main(rounds: int = 20_000, seed: int = 0) -> int:
    samples = [(ROOT / name).read_text(encoding="utf-8") for name in SAMPLES]
    known, faults = load_story(ROOT / SAMPLES[0]), set()
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "story.yaml"
        for number in range(seed, seed + rounds):
            dice = random.Random(number)
            text = dice.choice(samples)
            for _ in range(dice.randint(1, 3)):
                text = damaged(text, dice)
            file.write_text(text, encoding="utf-8")
            try:
                trial(file, known, dice)
            except Exception as error:
                if (where := traceback.extract_tb(error.__traceback__)[-1][:2]) not in faults:
                    faults.add(where)
                    print(f"Seed {number}:\n{traceback.format_exc(-3)}", flush=True)
    print(f"{rounds} stories and conditions, {len(faults)} kinds of fault.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
