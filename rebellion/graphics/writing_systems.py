"""Splits text into whole letters, and finds their writing systems and display order."""

import re
import unicodedata
from itertools import groupby

from rebellion import wrapping

_SCRIPTS = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MONGOLIAN": "Mong",
    "MYANMAR": "Mymr",
    "NKO": "Nkoo",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAANA": "Thaa",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
    "CJK": "Hani",
    "IDEOGRAPHIC": "Hani",
    "FULLWIDTH": "Hani",
    "HIRAGANA": "Hani",
    "KATAKANA": "Hani",
    "HANGUL": "Hang",
}
"""ISO 15924 codes, by the first word of a letter's name in Unicode."""
_WAYS = {"L": "L", "R": "R", "AL": "R", "EN": "1", "AN": "1", "CS": ",", "ES": ",", "ET": "%"}


def script_of(cluster: str) -> str:
    """Whatever needs neither rules nor a font of its own counts as Latin."""
    return _SCRIPTS.get(re.split("[ -]", unicodedata.name(cluster[0], ""))[0], "Latn")


def directed_runs(text: str) -> list[tuple[str, bool]]:
    """The stretches of a line from left to right, each in reading order, with whether it is read leftwards."""
    letters = wrapping.letters(text)
    ways = "".join(_WAYS.get(unicodedata.bidirectional(letter[0]), " ") for letter in letters)
    leftwards = re.match("[^L]*R", ways) is not None
    levels = [int(leftwards)] * len(letters)
    # A phrase in the other direction takes in the spaces and numbers inside it. Numbers always read rightwards.
    phrases = [("L([^R]*[L1])?", 2), ("%*1+(,1+)*%*", 2)] if leftwards else [("R([^L]*[R1])?", 1)]
    for pattern, level in phrases:
        for phrase in re.finditer(pattern, ways):
            levels[phrase.start() : phrase.end()] = [level] * len(phrase[0])
    for number in re.finditer("1+(,1+)*", ways):
        if levels[number.start()]:
            levels[number.start() : number.end()] = [2] * len(number[0])
    runs = [
        ("".join(letter for letter, _ in run), level)
        for level, run in groupby(zip(letters, levels, strict=True), lambda pair: pair[1])
    ]
    ordered = []
    for turned, group in groupby(runs, lambda run: run[1] > 0):
        ordered += list(group)[:: -1 if turned else 1]
    return [(run, level == 1) for run, level in ordered]
