"""`rebellion schema`: prints the story format's JSON Schema."""

import click

from rebellion.writer.schema import schema_text


@click.command("schema")
def command() -> None:
    """Print the JSON Schema that gives an editor completion and help for story files."""
    click.echo(schema_text(), nl=False)
