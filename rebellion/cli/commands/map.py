"""`rebellion map`: draws a story's graph."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from rebellion.check import check_story
from rebellion.cli.common import open_story
from rebellion.cli.output_files.checksums import is_own_text, sealed_text
from rebellion.cli.output_files.writing import Output, force_option
from rebellion.cli.search_progress import budget_option, progress
from rebellion.writer.map.graph_export import as_dot, as_mermaid
from rebellion.writer.map.web_page import map_page

DEFAULT_PAGE = Path("map.html")
_FORMS = {".mmd": "mermaid", ".dot": "dot", ".gv": "dot"}


@click.command("map")
@click.argument("path", required=False, type=click.Path(exists=True, path_type=Path))
@click.option("--out", "-o", type=click.Path(dir_okay=False, path_type=Path), help="The file to write.")
@click.option("--format", "form", type=click.Choice(["html", "mermaid", "dot"]), help="Else as the file's name ends.")
@click.option("--check/--no-check", default=True, help="Whether to mark the checker's findings on the page.")
@force_option
@budget_option
def command(path: Path | None, out: Path | None, form: str | None, check: bool, force: bool, budget: float) -> None:
    """Draw a story as a web page, or as Mermaid or DOT.

    PATH is a story file or folder; the bundled campaign if left out. Without --out, a page goes to map.html and the
    other formats are printed. A story too long for Mermaid becomes an overview, with a file for each region beside it.
    """
    if out and out.suffix.lower() in (".yaml", ".yml"):
        raise click.BadParameter("that is the name of a story file. Try map.html.", param_hint="--out")
    story = open_story(path)
    form = form or _FORMS.get(out.suffix.lower() if out else "", "html")
    output = None
    if out or form == "html":
        output = Output(out or DEFAULT_PAGE, partial(is_own_text, "map"), force, path, named_by_user=bool(out))
        output.check()
    parts: dict[str, str] = {}
    if form == "html":
        with progress() as tell:
            text = map_page(story, check_story(story, budget, tell) if check else None)
    else:
        text, parts = as_mermaid(story) if form == "mermaid" else (as_dot(story), {})
    if output is None:
        # The programs that read these formats expect UTF-8, whatever the terminal's encoding.
        click.echo(text.encode(), nl=False)
    else:
        _write(output, text, parts, form, len(story.scenes))
    if parts and (output is None or output.is_stream()):
        click.echo(
            f"The story is too long for one Mermaid diagram, so this is an overview of its {len(parts)} parts. "
            "`--out map.mmd` writes them all.",
            err=True,
        )


def _write(output: Output, text: str, parts: dict[str, str], form: str, scenes: int) -> None:
    beside = {
        replace(output, path=output.path.with_stem(f"{output.path.stem}-{name}"), named_by_user=False): part
        for name, part in parts.items()
        if not output.is_stream()
    }
    for each in beside:
        each.check()
    for each, contents in {output: text, **beside}.items():
        each.write(sealed_text("map", contents, form))
    if beside:
        output.announce(f"Drew an overview in {output.path}, since Mermaid would not open {scenes:,} scenes at once.")
        for each in beside:
            output.announce(f"Drew a part in {each.path}.")
    elif not parts:
        output.announce(f"Drew {scenes:,} scenes in {output.path}." + " Open it in a browser." * (form == "html"))
