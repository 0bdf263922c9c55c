"""Sends random keys, clicks and resizes to the real game in a pseudo-terminal.

python -m tools.fuzz.terminal [--events N] [--seed N] [--story PATH]
"""

import os
import random
import sys
import tempfile
from pathlib import Path

import click

from tools.harness.terminal import Terminal

KEYS = (
    *("\r",) * 14,
    *"112233456789 0",
    *("\x1b[A", "\x1b[B", "\x1b[B", "\x1b[C", "\x1b[C", "\x1b[D", "\x1b[5~", "\x1b[6~", "\x1b[H", "\x1b[F"),
    *("\x1b", "\x1b", "\x1b", "\t", "\x1b[Z", "\x7f", "\x1bOP", "\x1bOQ", "\x1bOR", "\x1b[I", "\x1b[O"),
    *"ijms?ocxprr[/é家",
    "\x1b[200~[/]pasted\n\x1b[201~",
)
SIZES = ((80, 24), (80, 24), (81, 25), (107, 30), (108, 24), (120, 40), (120, 40), (200, 60), (40, 10), (2, 2))
EVENTS_A_GAME = 2000


def poke(terminal: Terminal, chance: random.Random, size: tuple[int, int]) -> tuple[int, int]:
    roll = chance.random()
    if roll < (0.01 if size[0] >= 80 else 0.3):
        size = chance.choice(SIZES)
        terminal.resize(*size)
    elif roll < 0.2:
        button, at = (
            chance.choice((0, 0, 0, 2, 35, 64, 65)),
            f"{chance.randint(1, size[0])};{chance.randint(1, size[1])}",
        )
        terminal.type(f"\x1b[<{button};{at}M" + f"\x1b[<{button};{at}m" * (button < 3))
    else:
        terminal.type(chance.choice(KEYS))
    # Some come in bursts, faster than the screen can follow.
    terminal.read(chance.choice((0, 0.01, 0.05)))
    for _ in range(50):
        terminal.read(0)
    return size


@click.command()
@click.option("--events", default=20_000)
@click.option("--seed", default=1)
@click.option("--story", type=click.Path(exists=True))
def main(events: int, seed: int, story: str | None) -> None:
    chance, sent, games, faults = random.Random(seed), 0, 0, 0
    command = [sys.executable, "-P", "-m", "rebellion", "--debug", *(["--story", story] if story else [])]
    with tempfile.TemporaryDirectory() as home:
        # With no display, fights are played in the terminal, and get their share.
        os.environ |= {"REBELLION_HOME": home, "SDL_VIDEODRIVER": "offscreen", "SDL_AUDIODRIVER": "dummy"}
        while sent < events:
            games, size = games + 1, SIZES[0]
            with Terminal(command, size, emulate=False) as terminal:
                terminal.until(lambda: b"New game" in terminal.output, "the title")
                for _ in range(min(EVENTS_A_GAME, events - sent)):
                    if terminal.process.poll() is not None:
                        break
                    size, sent = poke(terminal, chance, size), sent + 1
                terminal.process.terminate()
                faults += terminal.exit_code() not in (0, 143, -15) or b"Traceback" in terminal.output
            for log in Path(home).glob("crash-*.log"):
                click.echo(log.read_text().partition("To reproduce")[0])
                log.unlink()
    click.echo(f"{sent} events over {games} starts of the game: {faults} faults.")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
