"""`python -m tools.slips`: how often the first finding names a planted slip."""

from collections import Counter
from pathlib import Path

import click

from rebellion.paths import CAMPAIGN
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
    planted, alone, named = 0, 0, Counter[str]()
    for trial in trials(story, seed, budget, kind, numbers):
        planted += 1
        slip, findings = trial.slip, trial.report.findings
        outcome = f"{trial.named or 'MISSED'}, {trial.causes} of {len(findings)}" if findings else trial.report.verdict
        named[trial.named] += bool(findings)
        so_far = f"{named.total() - named['']} of {named.total()} named so far"
        click.echo(f"{trial.number} {slip.kind} at {slip.file}:{slip.line}: {outcome} ({so_far})")
        if not findings:
            continue
        alone += trial.causes == 1
        if not trial.named or trial.causes > 1:
            click.echo(f"    {slip.new[0].strip()[:200]} {slip.names}")
            for cause in findings[: min(3, trial.causes)]:
                click.echo(f"    {cause.at} [{cause.code}] {cause.message}")
        if named.total() == wanted:
            break
    found = named.total()
    click.echo(
        f"{planted} planted, {found} found. The first finding names the line in {named['line']}, else its variable,"
        f" item or target in {named['name']}, else its scene in {named['scene']}, and none in {named['']}."
        f" {alone} gave one cause."
    )
    raise SystemExit(named[""] * 20 > found)


main()
