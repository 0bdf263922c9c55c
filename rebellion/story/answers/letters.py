"""Evens out the ways of typing one word, and keeps the marks that make another."""

import re
import unicodedata
from functools import cache, lru_cache

_ACCENT = "[\u0300-\u036f]"
_OPTIONAL_MARKS = re.compile(
    f"(?<=[\0-\u02ff\u0370-\u03ff]){_ACCENT}+"  # Latin and Greek accents
    "|(?<=[аеиоуыэюяіє])[\u0300\u0301]|(?<=е)\u0308"  # Cyrillic stress, and ё
    "|[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u065f\u0670]"  # Hebrew and Arabic pointing
)
_ONLY_VIETNAMESE = re.compile(f"[aeiouy]{_ACCENT}?[\u0309\u031b\u0323]|[aeo][\u0302\u0306][\u0300\u0301\u0303]")
_TONE = re.compile("([\u0300\u0301\u0303\u0309\u0323])([a-z\u0302\u0306\u031b]+)")
_SYLLABLE = re.compile("([b-df-hj-np-tv-xđ]{0,3}[aeiouy\u0302]{1,3}(?:[cmnpt]|ch|n[gh])?)([\u0300\u0301\u0303])")
_LATIN_NAME = re.compile(r"LATIN SMALL (?:LETTER|LIGATURE) (?:DOTLESS )?([A-Z]|AE|OE)(?: WITH .*)?")
_SAME = {"þ": "th", "ð": "d", "ŋ": "ng", "−": "-", "⁄": "/", "∕": "/", "♯": "#", "٫": ".", "٬": ","}
_SAME |= dict.fromkeys("’‘ʼʻ`", "'") | dict.fromkeys("‐‒–", "-") | dict.fromkeys("\ufe0e\ufe0f", "")
_KATAKANA = range(ord("ァ"), ord("ヶ") + 1)
_TWO_LETTERS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})


def tidy(text: str) -> str:
    """The text as it looks: one encoding, single spaces and nothing invisible."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", "".join(c for c in text if unicodedata.category(c) != "Cf"))
    return " ".join(text.split())


@lru_cache(maxsize=1024)
def lowered(text: str) -> str:
    """Without case or width, but with its accents."""
    # Spelt out with no gap, 1½ would be 11/2 and 10² would be 102.
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", tidy(text).replace("´", "'"))
    text = re.sub(r"(?<=\d)(?=[²³¹⁰⁴-⁹])", "^", text)
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())


def folded(text: str, language: str = "en") -> str:
    """Also without the accents that writers leave off, with ligatures spelt out and in one kind of kana."""
    text = lowered(text)
    if not text.isascii():
        text = unicodedata.normalize("NFD", text)
        if language == "vi" or _ONLY_VIETNAMESE.search(text):
            return _tones_last(text)
        text = unicodedata.normalize("NFC", _OPTIONAL_MARKS.sub("", text))
    return "".join(map(_usual, text))


def without_umlauts(text: str) -> str:
    """As it is typed where the keyboard has none: Baer for Bär."""
    return tidy(text).lower().translate(_TWO_LETTERS)


def without_marks(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text) if not is_mark(c))


def is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


def tones_differ(one: str, other: str) -> bool:
    """Whether they are one syllable under two tones, as má and mà are. Their letters do not show them as Vietnamese."""
    a, b = (_SYLLABLE.fullmatch(_tones_last(unicodedata.normalize("NFD", lowered(text)))) for text in (one, other))
    return bool(a and b and a[1] == b[1] and a[2] != b[2])


def _tones_last(decomposed: str) -> str:
    """Keyboards disagree about which vowel carries the tone."""
    return _TONE.sub(r"\2\1", decomposed)


@cache
def _usual(character: str) -> str:
    if character in _SAME:
        return _SAME[character]
    if character.isdecimal():
        return str(int(character))
    if ord(character) in _KATAKANA:
        return chr(ord(character) - ord("ァ") + ord("ぁ"))
    latin = _LATIN_NAME.fullmatch(unicodedata.name(character, ""))
    return latin[1].lower() if latin else character
