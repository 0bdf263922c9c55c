"""Tells a typing mistake from a different answer."""

import re
import unicodedata

from rebellion.story.answers.languages import small_words
from rebellion.story.answers.letters import is_mark, without_marks
from rebellion.story.answers.numbers import leading_number
from rebellion.story.answers.tokens import plain_form, without_article, words_of

# Shorter words are too often one letter away from another word.
_SHORTEST_FORGIVEN = 5
_ROMAN = re.compile(r"(?=.)m{0,4}(?:cm|cd|d?c{0,4})(?:xc|xl|l?x{0,4})(?:ix|iv|v?i{0,4})")


def is_slip(typed: str, answer: str, language: str) -> bool:
    """One letter added, dropped or changed, or two neighbours swapped, where that makes no other number or sign."""
    given, meant = plain_form(typed, language), plain_form(answer, language)
    if re.fullmatch(r"-?\d\d?", meant):
        return False
    given_words, meant_words = (without_article(words_of(text, language), language) for text in (typed, answer))
    if re.search(r"\d", "".join(given_words + meant_words)):
        # Beside figures, a short word is a unit or part of a code.
        given_words, meant_words = given.split(), meant.split()
        if any(len(word) < _SHORTEST_FORGIVEN for word in set(meant_words) - set(given_words)):
            return False
    return _one_letter_apart(" ".join(given_words), " ".join(meant_words)) and not _means_another(
        given_words, meant_words, answer, language
    )


def _one_letter_apart(typed: str, answer: str) -> bool:
    if sum(not is_mark(c) for c in answer) < _SHORTEST_FORGIVEN or without_marks(typed) == without_marks(answer):
        return False
    start = _shared(typed, answer)
    a, b = typed[start:], answer[start:]
    end = _shared(a[::-1], b[::-1])
    a, b = a[: len(a) - end], b[: len(b) - end]
    return (max(len(a), len(b)) == 1 or (len(a) == 2 and a == b[::-1])) and all(map(_may_slip, a + b))


def _shared(one: str, other: str) -> int:
    """How many characters at the start are the same."""
    return next((i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))


def _may_slip(character: str) -> bool:
    """A wide character is a whole syllable or word."""
    return character == " " or (character.isalpha() and unicodedata.east_asian_width(character) != "W")


def _means_another(given: list[str], meant: list[str], answer: str, language: str) -> bool:
    if "".join(given) == "".join(meant):
        return False
    new, lost = set(given) - set(meant), set(meant) - set(given)
    if any(re.fullmatch(small_words(language).negations, word) for word in new):
        return True
    if any(leading_number([word], language) for word in new):
        return True
    # A lone letter names something, as in “vitamin C”, unless it is an article.
    if new and lost and all(len(word) == 1 for word in new | lost) and "a" not in lost & set(meant[:-1]):
        return True
    # In small letters a numeral may be a word, such as “mix”.
    numerals = [word for word in lost if _ROMAN.fullmatch(word)]
    return any(
        word.upper() in re.findall(r"\w+", unicodedata.normalize("NFKC", answer))
        or [word] == meant
        or (set(word) <= set("ivxl") and any(map(_ROMAN.fullmatch, new)))
        for word in numerals
    )
