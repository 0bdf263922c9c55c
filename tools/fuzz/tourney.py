"""Damages the bundled grounds at random, and plays each that still loads with random presses, drawing as it goes.

python -m tools.fuzz.tourney [--cases N] [--seed N]
"""

import random

import click

from rebellion.games.recording import Recording
from rebellion.games.runner import Runner
from rebellion.games.tourney.control_scheme import SCHEME
from rebellion.games.tourney.simulation.yard import WALL_HEIGHT
from rebellion.loader.lone_section import read_section
from rebellion.paths import CAMPAIGN
from rebellion.rules.game_options import GameOptions
from rebellion.rules.tourney.ground import BotName, TourneySetup
from rebellion.rules.tourney.plan import LETTERS
from rebellion.stored_json import StorageError
from tools.fuzz.sprites import damage

RIVALS: tuple[BotName | None, ...] = (None, "hard")
CONTROLS = (*SCHEME.keys.keys() - {"pause"}, "point", "point", "health=0", "speed=100", "pick=3", "go", *["up"] * 9)


def mash(setup: TourneySetup, chance: random.Random, frames: int) -> None:
    """Nobody may end up in a wall, and the game must replay."""
    runner = Runner(setup, GameOptions(), terminal=chance.random() < 0.5)
    recording = runner.recording = Recording(setup)
    game, controls = runner.state, sorted(CONTROLS)
    for frame in range(frames):
        control = chance.choice(controls)
        if control != "fortify" or chance.random() < 0.2:
            runner.input_state.pointer = chance.choice((None, (chance.uniform(-20, 340), chance.uniform(-20, 260))))
            chance.choice((runner.tap, runner.tap, runner.press, runner.release))(control)
        runner.advance(0.1)
        if frame % 4 == 0:
            runner.drawing()
        for fighter in (*game.companies[0], *game.companies[1]):
            assert game.yard.heights[game.yard.square_at(fighter.x, fighter.y)] < WALL_HEIGHT
    assert runner.game.checksum(recording.verify()) == runner.game.checksum(game)


def fuzz(cases: int, seed: int, frames: int = 600) -> int:
    """How many loaded."""
    chance, loaded = random.Random(seed), 0
    original = (CAMPAIGN / "tourney" / "grounds.yaml").read_bytes()
    for case in range(cases):
        data = damage(original, chance) if case % 2 else original
        for _ in range(0 if case % 2 else chance.randint(1, 12)):
            at = chance.choice([at for at, byte in enumerate(data) if byte in b"._,"])
            data = data[:at] + chance.choice(sorted(LETTERS)).encode() + data[at + 1 :]
        try:
            try:
                grounds = read_section("grounds", data, "case.yaml")
            except StorageError as error:
                assert "case.yaml" in str(error)
                continue
            loaded += 1
            plan, rival = chance.choice(list(grounds.values())).plan, chance.choice(RIVALS)
            mash(TourneySetup(name="Case", plan=plan, rival=rival, seed=case), chance, frames)
        except Exception as fault:
            fault.add_note(f"Case {case} of seed {seed}")
            raise
    return loaded


@click.command(help=__doc__)
@click.option("--cases", default=200, show_default=True)
@click.option("--seed", default=0, show_default=True)
def main(cases: int, seed: int) -> None:
    click.echo(f"{cases} cases, {fuzz(cases, seed)} loaded and played, no fault.")


if __name__ == "__main__":
    main()
