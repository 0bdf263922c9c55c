"""What `check` and `solve` share: a budget, progress on a terminal, and a clean stop."""

import math
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from rebellion.check import DEFAULT_SECONDS

UNDECIDED = 3
INTERRUPTED = 130


def _seconds(_context: click.Context, _option: click.Parameter, value: float) -> float:
    if math.isnan(value) or value <= 0:
        raise click.BadParameter("give a number of seconds above 0.")
    return value


budget_option = click.option(
    "--budget",
    type=float,
    default=DEFAULT_SECONDS,
    show_default=True,
    callback=_seconds,
    metavar="SECONDS",
    help="Seconds of processor time to search for before giving up as undecided.",
)


@contextmanager
def progress() -> Iterator[Callable[[str], None] | None]:
    """Gives something to tell of progress, on a terminal only, and turns Ctrl+C into a plain stop."""
    try:
        if sys.stderr.isatty():
            from rich.console import Console
            from rich.text import Text

            with Console(stderr=True).status("Reading the story") as status:
                yield lambda doing: status.update(Text(doing))
        else:
            yield None
    except KeyboardInterrupt:
        click.echo("Stopped. Nothing has been proved.", err=True)
        raise SystemExit(INTERRUPTED) from None
