"""Finds the things that a typed name, or a part of one, can stand for."""

import re
from collections.abc import Mapping
from enum import IntEnum
from functools import partial

from rebellion.story.answers.letters import lowered
from rebellion.story.answers.similarity import closest
from rebellion.story.answers.tokens import plain_form, words_of


class Fit(IntEnum):
    """The best comes first."""

    NAME = 0
    ID = 1
    PART = 2


def candidates(typed: str, names: Mapping[str, str], language: str = "en") -> tuple[Fit, list[str]]:
    """The ids that fit best. There are none if nothing fits."""
    if not typed.strip():
        return Fit.PART, []
    ids = [key for key in names if lowered(key) == lowered(typed)]
    if alike := set(closest(typed, list(names.values()), language)):
        found = [key for key, name in names.items() if name in alike]
        # Only an id can tell apart things of one name.
        return Fit.NAME, ids if len(alike) == 1 and len(ids) == 1 and ids[0] in found else found
    if ids := ids or [key for key in names if plain_form(key, language) == plain_form(typed, language)]:
        return Fit.ID, ids
    forms = (lowered, lambda text: " ".join(words_of(text, language)), partial(plain_form, language=language))
    # Whole words come before parts of words, and a part of a number is no match.
    for before, after in ((r"(?<!\w)", r"(?!\w)"), (r"(?!(?<=\d)\d)", r"(?!(?<=\d)\d)")):
        for form in forms:
            part = re.compile(before + re.escape(form(typed)) + after)
            if form(typed) and (found := [key for key, name in names.items() if part.search(form(name))]):
                return Fit.PART, found
    return Fit.PART, []
