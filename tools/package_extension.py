"""Packages the VS Code extension. It needs npm, and works in a temporary folder, so that nothing lands in the checkout.

python -m tools.package_extension [--out FILE]
"""

import shutil
import subprocess
import tempfile
from pathlib import Path

import click

EXTENSION = Path(__file__).parents[1] / "editors" / "vscode"


@click.command()
@click.option("--out", default="dist/rebellion-story.vsix", type=click.Path(dir_okay=False, path_type=Path))
def main(out: Path) -> None:
    if not (npm := shutil.which("npm")):
        raise click.ClickException("This needs npm, which comes with Node.js 20 or later.")
    out.parent.mkdir(parents=True, exist_ok=True)
    package = ("vsce", "package", "--allow-missing-repository", "--skip-license", "--out", str(out.absolute()))
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(EXTENSION, Path(scratch) / "extension")
        for step in (("install", "--ignore-scripts", "--no-audit", "--no-fund"), ("exec", "--no", "--", *package)):
            if subprocess.run([npm, *step], cwd=folder).returncode:
                raise click.ClickException(f"`npm {step[0]}` failed, for the reason above.")
    click.echo(f"Install it with: code --install-extension {out}")


if __name__ == "__main__":
    main()
