"""Damages a walkthrough at random; it must then replay, or be refused with a message that is safe to print.

python -m tools.fuzz.walkthroughs [--cases N] [--seed N]
"""

import random
import re
import tempfile
from pathlib import Path

import click

from rebellion import walkthrough
from rebellion.loader import load_story
from tools.fuzz.sprites import damage

SAMPLES = Path(__file__).parents[2] / "tests" / "walkthrough"
ODDITIES = (
    *("", "-1", "0", "1.5", "9" * 5000, "²", "true", "null", "[]", "{}", "[a, [b]]", "{a: {b: 1}}", "*a", "!x", "'"),
    *('"\\e[2J"', '"\\ud800"', "has(", "gold / 0", "win", "lose", "flee"),
)


def reworded(text: str, chance: random.Random) -> str:
    words = list(re.finditer(r"\w+|\{[^{}\n]*\}", text))
    victim = chance.choice(words)
    new = chance.choice(ODDITIES) if chance.random() < 0.6 else chance.choice(words)[0]
    return text[: victim.start()] + new + text[victim.end() :]


def fuzz(cases: int, seed: int, folder: Path) -> int:
    """How many of the damaged walkthroughs still replayed."""
    story, path, replayed = load_story(SAMPLES / "every_step.yaml"), folder / "case.walk.yaml", 0
    sample = (SAMPLES / "format_1.walk.yaml").read_text(encoding="utf-8")
    for case in range(cases):
        chance = random.Random(f"{seed}/{case}")
        data = reworded(sample, chance).encode()
        path.write_bytes(damage(data, chance) if chance.random() < 0.3 else data)
        try:
            walkthrough.follow(story, path)
        except walkthrough.WalkthroughError as error:
            assert not re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", str(error)), (case, str(error))
        else:
            replayed += 1
    return replayed


@click.command()
@click.option("--cases", default=20_000)
@click.option("--seed", default=1)
def main(cases: int, seed: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        replayed = fuzz(cases, seed, Path(folder))
    click.echo(f"{cases} damaged walkthroughs: {replayed} replayed, and the rest were refused. No fault.")


if __name__ == "__main__":
    main()
