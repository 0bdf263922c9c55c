"""Breaks text of any script into lines, for whatever can measure its width."""

import re
import unicodedata
from collections.abc import Callable, Iterator

Measure = Callable[[str], float]

_SPACES = " \t\u2000-\u2006\u2008-\u200b\u3000"
_WORD = re.compile(f"[^{_SPACES}]+")
_NO_BREAK_SPACES = "\u00a0\u2007\u202f"
_GLUE = _NO_BREAK_SPACES + "\u2060\u2011"
_OPENING = "([{«‹“‘¿¡$£¥（［｛「『【〔〈《〖〘〝｢＄￡￥"
_CLOSING = (
    ")]}»›”’.,;:!?%…‥）］｝」』】〕〉》〗〙〟｣、。，．・：；！？％‼⁇⁈⁉､｡〜～ーｰ々〻ゝゞヽヾ"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ"
)
# Chinese and Japanese, which may break between any two letters. Korean has spaces, and breaks at those.
# It is compiled only when it is needed, which takes some milliseconds.
_UNSPACED = "[\u2e80-\u312f\u3190-\u9fff\uf900-\ufaff\uff01-\uff0f\uff1a-\uff20\uff5b-\uff9f\U00020000-\U0003ffff]"
# Joiners, skin tones, the tags of flags, half-width voicing marks, Thai and Lao AM, and the tails of Korean syllables.
_ATTACHED = re.compile("[\u200c\u200d\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f\uff9e\uff9f\u0e33\u0eb3\u1160-\u11ff]")
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
_VIRAMA = 9


def letters(text: str) -> list[str]:
    """What a reader takes for single letters: each with its marks, and each emoji or flag whole."""
    found: list[str] = []
    for character in text:
        if found and _joins(found[-1], character):
            found[-1] += character
        else:
            found.append(character)
    return found


def wrap(text: str, room: float, measure: Measure) -> list[str]:
    return [text[start:end] for start, end in line_ranges(text, room, measure)]


def line_ranges(text: str, room: float, measure: Measure) -> list[tuple[int, int]]:
    """Where each line starts and ends in `text`, so that styled text can be cut at the same places.

    Only line breaks, and the spaces at which lines end, fall between the ranges. An empty text is one empty line.
    """
    ranges: list[tuple[int, int]] = []
    offset = 0
    for paragraph in text.split("\n"):
        ranges += [(offset + start, offset + end) for start, end in _fill(paragraph, room, measure)]
        offset += len(paragraph) + 1
    return ranges


def _fill(text: str, room: float, measure: Measure) -> Iterator[tuple[int, int]]:
    start = end = 0
    used: float = 0
    for first, last in _pieces(text, room, measure):
        used += measure(text[end:last])
        if used > room:
            if end > start:
                yield start, end
            start, used = first, measure(text[first:last])
        end = last
    yield start, end


def _pieces(text: str, room: float, measure: Measure) -> Iterator[tuple[int, int]]:
    """The runs that stay together. One too wide for any line parts at its spaces, and failing that anywhere."""
    for start, end in _unbreakable(text):
        if measure(text[start:end]) <= room:
            yield start, end
            continue
        for word in re.finditer(f"[^{_SPACES}{_NO_BREAK_SPACES}]+", text[start:end]):
            first = start + word.start()
            for part in [word[0]] if measure(word[0]) <= room else _chopped(word[0], room, measure):
                yield first, first + len(part)
                first += len(part)


def _chopped(word: str, room: float, measure: Measure) -> list[str]:
    parts: list[str] = []
    for letter in letters(word):
        if parts and letter[0] in _CLOSING and measure(parts[-1] + letter) <= room:
            parts[-1] += letter
        else:
            parts.append(letter)
    return parts


def _unbreakable(text: str) -> list[tuple[int, int]]:
    runs: list[tuple[int, int]] = []
    opened = False
    for word in _WORD.finditer(text):
        start = word.start()
        # Punctuation that is set off by a space, as in French, still belongs to its word.
        if runs and (opened or not word[0].strip(_CLOSING)):
            start = runs.pop()[0]
        opened = not word[0].strip(_OPENING)
        for place in _breaks_within(word[0]):
            runs.append((start, word.start() + place))
            start = word.start() + place
        runs.append((start, word.end()))
    return runs


def _breaks_within(word: str) -> Iterator[int]:
    if word.isascii() or not re.search(_UNSPACED, word):
        return
    place, before = 0, ""
    for letter in letters(word):
        held = not before or before[0] in _OPENING + _GLUE or letter[0] in _CLOSING + _GLUE
        if not held and (re.match(_UNSPACED, before) or re.match(_UNSPACED, letter)):
            yield place
        place, before = place + len(letter), letter


def _joins(letter: str, character: str) -> bool:
    return bool(
        unicodedata.category(character).startswith("M")
        or _ATTACHED.match(character)
        or letter[-1] == "\u200d"
        or (unicodedata.combining(letter[-1]) == _VIRAMA and character.isalpha())
        or _FLAG.fullmatch(letter + character)
    )
