"""The `rebellion` command. Each subcommand is a module in `commands`, imported only when it is needed."""

import io
import sys
from importlib import import_module
from typing import Any

import click

from rebellion.cli.common import NO_ROOM, drop_output

COMMANDS = (
    "play",
    "arcade",
    "siege",
    "tourney",
    "cards",
    "battle",
    "new",
    "publish",
    "check",
    "solve",
    "endings",
    "replay",
    "map",
    "stats",
    "schema",
    "rename",
    "lsp",
    "sprites",
    "balance",
)


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"rebellion.cli.commands.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("--help", "-h", "--version")):
            args = ["play", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        # On Windows, output sent to a file or a pipe is in an old encoding that lacks most letters.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8" if sys.platform == "win32" else None, errors="replace")
        try:
            return super().invoke(ctx)
        except OSError as error:
            if error.errno not in NO_ROOM:
                raise
            drop_output()
            raise click.ClickException(f"The output cannot be written: {error.strerror}.") from None


@click.group("rebellion", cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rebellion-rpg")
def main() -> None:
    """Play Rebellion, or write and test a story of your own. With no command, it plays."""
