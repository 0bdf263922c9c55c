"""Which of several texts a typed one is most like, among those that mean the same."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from rebellion.story.answers.letters import lowered, tidy, tones_differ
from rebellion.story.answers.tokens import plain_form, readings, without_units, words_of


def closest(text: str, candidates: Sequence[str], language: str) -> list[str]:
    """Those that mean the same and are spelt most nearly like it."""
    for alike in _LIKENESSES:
        if found := [each for each in candidates if alike(text, each, language)]:
            return found
    return []


@lru_cache(maxsize=1024)
def _accented_words(text: str) -> list[str]:
    return re.findall(r"[^\s.,;:!?\"“”«»]+", lowered(text))


def same_but_for_article(one: str, other: str, language: str) -> bool:
    """The same with their accents, leaving aside a leading article."""
    a, b = _accented_words(one), _accented_words(other)
    return (a in (b, b[1:]) or a[1:] in (b, b[1:] or None)) and plain_form(one, language) == plain_form(other, language)


def _tone_changed(one: str, other: str, language: str) -> bool:
    """A story that names no language of its own may be in Vietnamese."""
    return language == "en" and any(map(tones_differ, _accented_words(one)[::-1], _accented_words(other)[::-1]))


def _same_meaning(one: str, other: str, language: str) -> bool:
    a, b = readings(one, language), readings(other, language)
    same = a & b or _is_form_of(one, other, language) or _is_form_of(other, one, language)
    return bool(same) and not _tone_changed(one, other, language)


def _is_form_of(one: str, other: str, language: str) -> bool:
    """Only one side may be changed, or £5 would be $5 and 3/4 would be 6/8."""
    forms = readings(one, language)
    changed = without_units(forms) | {_as_decimal(form) for form in forms}
    return bool(changed & readings(other, language)) or _is_year(one, other, language)


def _as_decimal(form: str) -> str:
    if not (fraction := re.fullmatch(r"(-?)(?:(\d{1,6}) )?(\d{1,6})/(2|4|5|8|10|100)", form)):
        return form
    sign, whole, above, below = fraction.groups()
    return f"{sign}{int(whole or 0) + int(above) / int(below):.15g}"


def _is_year(spoken: str, written: str, language: str) -> bool:
    """As “thirteen eighty-one” is 1381."""
    halves = re.fullmatch(r"(1\d|20) (\d\d)", plain_form(spoken, language))
    return bool(halves and not re.search(r"\d", spoken) and words_of(written, language) == [halves[1] + halves[2]])


_LIKENESSES: tuple[Callable[[str, str, str], bool], ...] = (
    lambda one, other, _: tidy(one) == tidy(other),
    lambda one, other, _: lowered(one) == lowered(other),
    lambda one, other, language: (
        _accented_words(one) == _accented_words(other) and words_of(one, language) == words_of(other, language)
    ),
    same_but_for_article,
    _same_meaning,
)
"""From the strictest to the most lenient."""
