"""Reads number words as figures, in any language that Unicode's spelling rules cover.

The library only spells numbers, so its words for the parts of a number are collected and read back.
"""

import re
from collections.abc import Sequence
from functools import cache

from rebellion.story.answers.languages import ORDINAL, small_words
from rebellion.story.answers.letters import folded, without_umlauts

SCALES = (100, 1000, 10**6, 10**9, 10**12)
_MOST_WORDS = 24


def is_supported(language: str) -> bool:
    """Whether number words are known for a code such as `fr` or `de-CH`."""
    return _library_code(language) is not None


@cache
def _library_code(language: str) -> str | None:
    from unicode_rbnf import RbnfEngine  # Slow to import, and most games start without it.

    known = {code.lower(): code for code in RbnfEngine.get_supported_languages()}
    code = language.lower().replace("-", "_")
    return known.get(code) or known.get(code.partition("_")[0])


class _Vocabulary:
    def __init__(self, language: str) -> None:
        from unicode_rbnf import FormatPurpose, RbnfEngine

        code = _library_code(language)
        if code is None:
            raise ValueError(f"No number words are known for the language “{language}”.")
        engine = RbnfEngine.for_language(code)

        def spelt(number: int, purpose: FormatPurpose = FormatPurpose.CARDINAL) -> list[str]:
            try:
                texts = engine.format_number(number, purpose).text_by_ruleset.values()
            except Exception:  # Its errors share no base. Some languages have no ordinals, or no large numbers.
                return []
            spellings = dict.fromkeys([*texts, *map(without_umlauts, texts)])
            return [word for text in spellings if (word := re.sub(r"[\s'-]", "", folded(text, language)))]

        self.ordinals = {word: n for n in range(1, 101) for word in spelt(n, FormatPurpose.ORDINAL)}
        self.values = {word: n for n in (*range(100), *range(100, 1001, 100), *SCALES) for word in spelt(n)}
        for scale in SCALES:
            for times in (1, 2, 5):
                for word in spelt(times * scale):
                    if count := max((c for c in spelt(times) if word.startswith(c)), key=len, default=""):
                        self.values.setdefault(word.removeprefix(count), scale)
        # Before another word, French drops the s of quatre-vingts.
        self.values |= {word[:-1]: 80 for word in spelt(80) if word.endswith("vingts")}
        self.values.pop("", None)
        self._part = re.compile("|".join(map(re.escape, sorted(self.values, key=len, reverse=True))))
        self._and = small_words(language).conjunction

    def value(self, letters: str) -> int | None:
        parts: list[int] = []
        at = 0
        while at < len(letters):
            found = self._part.match(letters, at)
            if not found and parts and parts[-1] >= 100 and letters.startswith(self._and, at):
                found = self._part.match(letters, at + len(self._and))
            if not found:
                return None
            parts.append(self.values[found[0]])
            at = found.end()
        return _total(parts)


def _total(parts: Sequence[int]) -> int | None:
    """None where they are several numbers, as in “four three eight”."""
    if len(parts) == 1:
        return parts[0]
    largest = max(parts)
    at = parts.index(largest)
    if largest < 100 or 0 in parts or (at and largest not in SCALES):
        return None
    times = _total(parts[:at]) if at else 1
    rest = _total(parts[at + 1 :]) if parts[at + 1 :] else 0
    if times is None or rest is None or rest >= (largest if largest in SCALES else 100):
        return None
    return times * largest + rest


_vocabulary = cache(_Vocabulary)


def in_figures(words: Sequence[str], language: str) -> list[str]:
    """The words, with each number among them as one word of figures."""
    result: list[str] = []
    at = 0
    while at < len(words):
        figures, used = leading_number(words[at : at + _MOST_WORDS], language) or (words[at], 1)
        result.append(figures)
        at += used
    return result


def leading_number(words: Sequence[str], language: str) -> tuple[str, int] | None:
    """The number that the first words spell, and how many of them it takes."""
    if not words or not words[0][:1].isalpha():
        return None
    vocabulary = _vocabulary(language)
    for used in range(min(len(words), _MOST_WORDS), 0, -1):
        letters = "".join(words[:used])
        if (value := vocabulary.value(letters)) is not None:
            return str(value), used
        if letters in vocabulary.ordinals:
            return f"{vocabulary.ordinals[letters]}{ORDINAL}", used
    return None
