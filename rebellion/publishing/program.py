"""Gathers the Python that the page runs: our own packages, and the libraries that they import."""

from collections.abc import Iterator
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

from rebellion.paths import PACKAGE

OWN_PACKAGES = (
    "arcade",
    "browser",
    "check/model",
    "engine",
    "frontends/web",
    "games",
    "graphics",
    "lobby",
    "rules",
    "session",
    "story",
)
OWN_FILES = (
    *(f"{package}/**/*.{suffix}" for package in OWN_PACKAGES for suffix in ("py", "txt")),
    *(f"check/{name}.py" for name in ("__init__", "budget", "plain_search", "report/__init__", "report/results")),
    "frontends/__init__.py",
    "*.py",
)
LIBRARIES = {
    "attrs": ("attr", "attrs"),
    "cattrs": ("cattrs",),
    "six": ("six",),
    "transitions": ("transitions",),
    "typing_extensions": ("typing_extensions",),
    "unicode-rbnf": ("unicode_rbnf",),
}
"""By distribution, its modules. All are pure Python."""
_UNUSED = ("cattrs/preconf/", "transitions/extensions/", "transitions/experimental/")


def sources() -> dict[str, bytes]:
    """By their paths under a folder on `sys.path`."""
    own = (file for pattern in OWN_FILES for file in PACKAGE.glob(pattern))
    paths = {file.relative_to(PACKAGE.parent).as_posix(): file for file in own}
    for module in (module for modules in LIBRARIES.values() for module in modules):
        top = _location(module)
        paths |= {
            file.relative_to(top.parent).as_posix(): file for file in (top.rglob("*.py") if top.is_dir() else [top])
        }
    files = {name: paths[name].read_bytes() for name in sorted(paths) if not name.startswith(_UNUSED)}
    # It asks for its own version as it is imported.
    version = distribution("unicode-rbnf").version
    return files | {f"unicode_rbnf-{version}.dist-info/METADATA": f"Name: unicode-rbnf\nVersion: {version}\n".encode()}


def number_words(language: str) -> dict[str, bytes]:
    """The rules by which riddles read numbers, for the story's language alone."""
    top, tongue = _location("unicode_rbnf"), language.lower().replace("-", "_").partition("_")[0]
    files = (file for file in sorted((top / "rbnf").glob("*.xml")) if file.stem.lower().partition("_")[0] == tongue)
    return {file.relative_to(top.parent).as_posix(): file.read_bytes() for file in files}


def licences() -> Iterator[tuple[str, str]]:
    """Each library with its version, and its licence as it was installed."""
    for name in LIBRARIES:
        found = distribution(name)
        texts = [file.read_text("utf-8") for file in found.files or () if file.name.upper().startswith("LICEN")]
        named = ", ".join(found.metadata.get_all("License-Expression") or found.metadata.get_all("License") or ())
        yield f"{name} {found.version}", "\n\n".join(texts) or named


def _location(module: str) -> Path:
    spec = find_spec(module)
    assert spec and spec.origin, f"{module} is a declared dependency"
    origin = Path(spec.origin)
    return origin.parent if spec.submodule_search_locations else origin
