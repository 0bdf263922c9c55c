"""`rebellion lsp`: the language server."""

import os
import signal
from pathlib import Path

import click

from rebellion.cli.search_progress import budget_option


@click.command("lsp")
@click.option(
    "--story",
    type=click.Path(exists=True, path_type=Path),
    help="The story's file or folder. If left out, it is worked out for each file that is opened.",
)
@click.option("--check/--no-check", default=True, help="Whether saving runs the checker. It does if left out.")
@budget_option
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False, help="Some editors always pass this.")
def command(story: Path | None, check: bool, budget: float) -> None:
    """Help an editor with a story: errors, completion, renaming and proofs.

    This is a language server, for an editor to start. It talks on standard input and output.
    """
    # `rebellion --help` imports every command, and pygls is slow to import.
    from rebellion.editing.server.protocol import bind
    from rebellion.editing.server.story_server import StoryServer

    server = bind(StoryServer(Path(os.path.abspath(story)) if story else None, check, budget))

    def stop(number: int, _: object) -> None:
        server.clear_up()
        # A thread is waiting on standard input, and would hold up an ordinary exit.
        os._exit(128 + number)

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), stop)
    try:
        server.start_io()
    finally:
        server.clear_up()
