"""Damages a siege's map at random. It must be refused with a place, or else play and survive being written again.

python -m tools.fuzz.siege_maps [--cases N] [--seed N]
"""

import random
import re
from pathlib import Path

import click

from rebellion.games.registry import game_of
from rebellion.loader.lone_section import read_section
from rebellion.lobby.siege.map_yaml import yaml_of
from rebellion.rules.siege.siege_map import SiegeSetup
from rebellion.stored_json import StorageError
from tools.fuzz.sprites import damage
from tools.fuzz.walkthroughs import reworded

SAMPLE = Path(__file__).parents[2] / "tests" / "games" / "siege" / "samples" / "ford.yaml"
STEPS = 150


def fuzz(cases: int, seed: int) -> int:
    """How many of the damaged maps still played."""
    sample, played = SAMPLE.read_text(encoding="utf-8"), 0
    for case in range(cases):
        chance = random.Random(f"{seed}/{case}")
        data = reworded(sample, chance).encode()
        try:
            charts = read_section("sieges", damage(data, chance) if chance.random() < 0.3 else data, "case.yaml")
        except StorageError as error:
            assert re.fullmatch("case.yaml[^\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]+", str(error)), (case, str(error))
            continue
        assert read_section("sieges", yaml_of(charts.values()).encode(), "again.yaml") == charts, case
        for chart in charts.values():
            setup = SiegeSetup(map=chart.twisted(chart.twists), difficulty="hard", seed=case)
            game = game_of(setup)
            war, bot = game.start(setup), game.bot("hard", setup, 0)
            while war.now < STEPS and not war.result:
                game.step(war, {0: bot(war)})
        played += 1
    return played


@click.command()
@click.option("--cases", default=20_000)
@click.option("--seed", default=1)
def main(cases: int, seed: int) -> None:
    click.echo(f"{cases} damaged maps: {fuzz(cases, seed)} played, and the rest were refused. No fault.")


if __name__ == "__main__":
    main()
