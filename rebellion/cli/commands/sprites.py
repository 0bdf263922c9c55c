"""`rebellion sprites`: a contact sheet of pictures."""

from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path

import click

from rebellion.cli.output_files.checksums import is_own_sheet, sealed_sheet
from rebellion.cli.output_files.writing import Output, force_option
from rebellion.graphics.sprite_library import SpriteLibrary

MOST_ON_A_SHEET = 1000
DEFAULT_SHEET = Path("sheet.png")


@click.command("sprites")
@click.argument("names", nargs=-1)
@click.option("--story", type=click.Path(exists=True, path_type=Path), help="A story whose pictures to add.")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help=f"Else {DEFAULT_SHEET}.")
@click.option("--scale", type=click.IntRange(1, 12), default=4, show_default=True, help="How much to enlarge.")
@click.option("--on", "ground_name", metavar="NAME", help="A picture to tile behind them, such as snow_ground.")
@click.option("--grey", is_flag=True, help="Leave out colour, to see whether shapes alone tell them apart.")
@force_option
def command(
    names: tuple[str, ...],
    story: Path | None,
    out: Path | None,
    scale: int,
    ground_name: str | None,
    grey: bool,
    force: bool,
) -> None:
    """Draw a labelled contact sheet of pictures.

    NAMES are pictures (wolf), folders under sprites/ (bosses) or patterns ('item_*'). With none, all are drawn.
    """
    from rebellion.graphics.contact_sheet import contact_sheet

    output = Output(out or DEFAULT_SHEET, is_own_sheet, force, story, named_by_user=bool(out))
    output.check()
    library = SpriteLibrary(story.parent if story and story.is_file() else story)
    chosen = dict.fromkeys(name for wanted in names or ("*",) for name in _matching(library, wanted))
    if len(chosen) > MOST_ON_A_SHEET:
        raise click.UsageError(f"A sheet holds at most {MOST_ON_A_SHEET} pictures; name a folder or a pattern.")
    ground = library.get(_matching(library, ground_name)[0]) if ground_name else None
    sprites = {name: sprite for name in chosen if (sprite := library.get(name))}
    sheet = contact_sheet(sprites, scale, ground)
    output.write(sealed_sheet(sheet.convert("L") if grey else sheet))
    output.announce(f"Drew {len(sprites)} {'picture' if len(sprites) == 1 else 'pictures'} in {output.path}.")
    if problems := library.problems():
        click.echo("\n".join(map(str, problems)), err=True)
        raise SystemExit(1)


def _matching(library: SpriteLibrary, wanted: str) -> list[str]:
    files = {name: file for name in library.names() if (file := library.file(name))}
    if wanted in files:
        return [wanted]
    folder = Path(wanted).name
    found = [name for name, file in files.items() if fnmatchcase(name, wanted) or folder in file.parts]
    if not found:
        near = get_close_matches(wanted, files, n=1)
        hint = f" Did you mean {near[0]!r}?" if near else ""
        raise click.UsageError(f"No picture or folder is called {wanted!r}.{hint}")
    return sorted(found, key=files.__getitem__)
