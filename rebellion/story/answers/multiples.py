"""Reads counted units as figures: “1.5 million”, “half a dozen”, “four score and seven”."""

import re
from collections.abc import Sequence
from fractions import Fraction

from rebellion.story.answers.languages import small_words
from rebellion.story.answers.numbers import SCALES, leading_number

_FIGURES = re.compile(r"-?\d{1,12}(?:\.\d{1,9})?")
_MOST_WORDS = 8
"""In a count, or in what is added after its unit."""
_HALF = Fraction(1, 2)


def with_multiples(words: Sequence[str], language: str) -> list[str]:
    """The words, with each counted unit among them as one word of figures."""
    result: list[str] = []
    at = 0
    while at < len(words):
        found = _multiple(words[at : at + 3 * _MOST_WORDS], language)
        result.append(f"{float(found[0]):.15g}" if found else words[at])
        at += found[1] if found else 1
    return result


def _multiple(words: Sequence[str], language: str) -> tuple[Fraction, int] | None:
    """The amount that the first words make, and how many of them it takes."""
    small = small_words(language)
    for at, word in enumerate(words[:_MOST_WORDS]):
        if not (unit := _unit(word, language)):
            continue
        count = _count(words[:at], language) if at else Fraction(1) if unit == 12 else None
        if count is None:
            continue
        amount, used = count * unit, at + 1
        if half := re.match(rf"(?:{small.and_a_half})(?: |$)", " ".join(words[used:])):
            return amount + _HALF * unit, used + len(half[0].split())
        joined = list(words[used : used + 1]) == [small.conjunction]
        rest = _multiple(words[used + joined :], language) or _number(words[used + joined :], language)
        if rest and 0 < rest[0] < unit and amount > 0 and (joined or unit in SCALES):
            return amount + rest[0], used + joined + rest[1]
        return amount, used
    return None


def _unit(word: str, language: str) -> int | None:
    for spelling, size in small_words(language).bundles:
        if re.fullmatch(spelling, word):
            return size
    number = leading_number([word], language)
    return next((scale for scale in SCALES if number and number[0] == str(scale)), None)


def _count(words: Sequence[str], language: str) -> Fraction | None:
    """None unless all the words make one."""
    small, phrase = small_words(language), " ".join(words)
    if re.fullmatch(small.half, phrase):
        return _HALF
    if re.fullmatch(small.one, phrase):
        return Fraction(1)
    if not (number := _number(words, language)):
        return None
    if number[1] == len(words):
        return number[0]
    return number[0] + _HALF if re.fullmatch(small.and_a_half, " ".join(words[number[1] :])) else None


def _number(words: Sequence[str], language: str) -> tuple[Fraction, int] | None:
    figures, used = leading_number(words, language) or ("".join(words[:1]), 1)
    return (Fraction(figures), used) if _FIGURES.fullmatch(figures) else None
