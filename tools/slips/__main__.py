"""`python -m tools.slips`: how often the first finding names a planted slip."""

from contextlib import suppress
from pathlib import Path

import click

from rebellion.paths import CAMPAIGN
from tools.slips.tally import Tally
from tools.slips.trials import trials


@click.command()
@click.option("--story", type=click.Path(exists=True, file_okay=False, path_type=Path), default=CAMPAIGN)
@click.option("--seed", default=0)
@click.option("--found", "wanted", default=100, help="Stop when `check` has found this many.")
@click.option("--kind", default="", help="Plant only the kinds whose name has these words.")
@click.option("--number", "numbers", type=int, multiple=True, help="Plant only this one of the seed's slips.")
@click.option("--budget", default=60.0, help="Seconds for each check.")
def main(story: Path, seed: int, wanted: int, kind: str, numbers: tuple[int, ...], budget: float) -> None:
    """Plant slips one at a time. Exits with 1 if fewer than 95 in 100 of those that are found are named first."""
    tally = Tally()
    with suppress(KeyboardInterrupt):
        for trial in trials(story, seed, budget, kind, numbers):
            click.echo(tally.add(trial))
            if tally.found == wanted:
                break
    click.echo(tally.summary())
    raise SystemExit(tally.missed * 20 > tally.found)


main()
