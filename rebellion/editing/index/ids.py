"""An id is known by its path: `("scenes", "hall")`, or `("vars", "mood", "words", "calm")` for part of an entry."""

from collections.abc import Collection

from rebellion.loader.model import card_pack
from rebellion.loader.values.names import BUILT_IN, noun
from rebellion.loader.yaml.nodes import Map

Id = tuple[str, ...]
Scope = tuple[str, ...]
"""An id's path without its name. No two ids of one scope are alike."""

SCENES: Scope = ("scenes",)
VARS: Scope = ("vars",)
FILE_SCOPES = {("sprites",): "picture", ("music",): "tune"}
"""These name files, and nothing declares them."""


def built_in(scope: Scope) -> Collection[str]:
    """The ids that a story can name without declaring them."""
    section = scope[0] if len(scope) == 1 else ""
    bundled = card_pack.bundled().values.get(section)
    return bundled.keys if isinstance(bundled, Map) else BUILT_IN.get(section, ())


def words_of(variable: str) -> Scope:
    return ("vars", variable, "words")


def kind_of(scope: Scope) -> str:
    """As in `scene` or "word of `mood`"."""
    if scope in FILE_SCOPES:
        return FILE_SCOPES[scope]
    return noun(scope[-1]) + (f" of `{scope[1]}`" if len(scope) > 1 else "")


def in_words(id_: Id) -> str:
    return f"the {noun(id_[-2])} `{id_[-1]}`" + (f" of `{id_[1]}`" if len(id_) > 2 else "")
