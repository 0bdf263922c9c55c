"""`rebellion publish`: writes a story as a static site."""

from pathlib import Path

import click

from rebellion.cli.common import open_story, runtime_option, story_option, tell
from rebellion.cli.output_files.writing import force_option
from rebellion.paths import CAMPAIGN
from rebellion.safe_text import one_line


@click.command("publish")
@story_option
@click.option(
    "--out",
    "-o",
    required=True,
    type=click.Path(path_type=Path),
    help="The folder to write, or a zip for itch.io if the name ends in .zip.",
)
@runtime_option
@force_option
def command(story_path: Path | None, out: Path, runtime: Path | None, force: bool) -> None:
    """Make a web site on which anyone can play a story, with nothing installed."""
    # These bring in numpy, for which `rebellion --help` should not wait.
    from rebellion.cli.output_files.site_output import SiteOutput
    from rebellion.desktop.story_reload import edition_of
    from rebellion.publishing.errors import PublishError
    from rebellion.publishing.site import SiteBuilder

    edition = edition_of(story_path or CAMPAIGN)
    story, output = open_story(story_path), SiteOutput(out, force, story_path)
    output.check()
    try:
        site = SiteBuilder(runtime, tell).build(story, edition)
    except PublishError as error:
        raise click.ClickException(str(error)) from None
    output.write(site)
    next_step = "Upload it to itch.io as an HTML game" if output.is_zip else "Put that folder on any web host"
    size = f"A player fetches {site.bytes_before_play / 1e6:.1f} MB before playing."
    click.echo(one_line(f"Published in {out}. {size} {next_step}.", "?"))
