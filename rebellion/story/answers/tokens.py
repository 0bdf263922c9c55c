"""Cuts an answer into words, numbers and signs, and gives the forms in which answers are compared."""

import re
import unicodedata
from functools import lru_cache

from rebellion.story.answers.languages import ORDINAL, small_words
from rebellion.story.answers.letters import folded, is_mark, without_umlauts
from rebellion.story.answers.multiples import with_multiples
from rebellion.story.answers.numbers import in_figures

_MOST_ASIDE = 12
"""Words before an answer, or after it."""
_UNITS = "%‰°"
_LETTER = r"(?:[^\W\d_]|\x01)"
_PIECE = re.compile(
    rf"""(?P<list>\d+(?:[./]\d+){{2,}})
    | (?P<number>(?:(?<![\w.])-)?(?:\d+/\d+|\d+(?:\.\d+)?|(?<![\w.])\.\d+){ORDINAL}?)
    | (?P<word>{_LETTER}+(?:[#+♭]+(?!{_LETTER}|\d)|[#♭]|(?<=\b\w)[*-]$)?)
    | (?<=[\w)])\ ?(?P<sign>[+*×÷^=<>≠≤≥])(?=\ ?[\w(=-])
    | (?P<other>\S)""",
    re.VERBOSE,
)


def words_of(text: str, language: str = "en") -> list[str]:
    """Without case, accents or punctuation. Signs that change the meaning stay, as in C#, 1/2 and -40."""
    small = small_words(language)
    text = folded(text, language)
    plain = re.sub(rf"\b({small.elided})'", r"\1 ", text).replace("'", "").replace("&", f" {small.conjunction} ")
    plain = _with_plain_figures(plain, small.decimal_comma)
    plain = re.sub(rf"(?<=\d)(?:{small.ordinal_ending})\b", ORDINAL, plain)
    # Python's \w leaves marks out, so a stand-in holds their places while the text is cut.
    outline = "".join("\1" if is_mark(c) else c for c in plain)
    words = []
    for piece in _PIECE.finditer(outline):
        word = plain[slice(*piece.span(piece.lastgroup or 0))]
        if piece["list"]:
            words += re.split(r"[./]", word)
        elif piece["number"]:
            words.append(_shortest(word))
        elif not piece["other"] or word == "&" or _is_unit(word):
            words.append(word.replace("×", "*"))
    return words or text.split()


def _with_plain_figures(text: str, decimal_comma: bool) -> str:
    gap = "[ .]" if decimal_comma else "[ ,]"
    thousands = rf"(?<![\d.,/])[1-9]\d{{0,2}}({gap})\d{{3}}(?:\1\d{{3}})*(?!\d)|(?<![\d.,/])\d\d?(?:,\d\d)+,\d{{3}}\b"
    text = re.sub(thousands, lambda number: re.sub(r"\D", "", number[0]), text)
    text = re.sub(r"(?<=\d) ?/ ?(?=\d)", "/", re.sub(r"^- (?=\d)", "-", text))
    return _with_decimal_points(text) if decimal_comma else text


def _with_decimal_points(text: str) -> str:
    return re.sub(r"(?<![\d,.])(\d+),(\d+)(?![,.]?\d)", r"\1.\2", text)


def _shortest(number: str) -> str:
    if "." not in number:
        return number
    return re.sub(r"^(-?)\.", r"\g<1>0.", number).rstrip("0").rstrip(".")


def _is_unit(word: str) -> bool:
    return len(word) == 1 and (word in _UNITS or unicodedata.category(word) == "Sc")


def without_article(words: list[str], language: str) -> list[str]:
    return re.sub(rf"^(?:{small_words(language).articles}) (?![+*^=<>])", "", " ".join(words)).split()


def _with_figures(words: list[str], language: str) -> str:
    small = small_words(language)
    phrase = " ".join(in_figures(words, language))
    phrase = re.sub(rf"\b(\d+) (?:{small.point})((?: \d+)+)\b", lambda m: f"{m[1]}.{m[2].replace(' ', '')}", phrase)
    return re.sub(rf"(?<!\d )\b(?:{small.minus}) (?=\d)", "-", phrase)


@lru_cache(maxsize=1024)
def plain_form(answer: str, language: str = "en") -> str:
    """Without case, accents, punctuation or a leading article, and with numbers in figures."""
    return _with_figures(without_article(words_of(answer, language), language), language)


@lru_cache(maxsize=1024)
def readings(text: str, language: str) -> frozenset[str]:
    """The plain form, and those of whatever else the same keys can mean."""
    text_folded = folded(text, language)
    spellings = {
        text,
        without_umlauts(text),
        text.replace("&", " "),
        _with_decimal_points(re.sub(r"(?<=\d),(?=\d{3}\b)", "", text_folded))
        if not small_words(language).decimal_comma
        else re.sub(r"(?<=\d),(?=\d)", ";", text_folded),
        re.sub(r"(?<=\d) (?=\d)", ";", text_folded),
        re.sub(r"(?<=\d):(?=\d\d\b)", ".", text_folded),
    }
    # In French and German the article may be the number one.
    words = words_of(text, language)
    forms = {_with_figures(words, language), *(plain_form(each, language) for each in spellings)}
    if (multiplied := with_multiples(words, language)) != words:
        forms.add(_with_figures(without_article(multiplied, language), language))
    signs = small_words(language).signs
    return frozenset(forms | {re.sub(spelt, sign, form) for form in forms for spelt, sign in signs})


def without_units(forms: frozenset[str]) -> frozenset[str]:
    return frozenset(" ".join(word for word in form.split() if not _is_unit(word)) or form for form in forms)


def without_lead_in(text: str, language: str) -> list[str]:
    """What can be left, spelt as it was typed, when “I think”, “it is” and the like are taken off. Longest first."""
    small = small_words(language)
    cuts = [gap.end() for gap in re.finditer(r"[\s:,'’]+", text)]

    def says(words: str, phrases: str) -> bool:
        return bool(re.fullmatch(f"(?:(?:{phrases}) )+", " ".join(words_of(words, language)) + " "))

    starts = [0, *(cut for cut in cuts[:_MOST_ASIDE] if says(text[:cut], small.lead_in))]
    ends = [len(text), *(cut for cut in cuts[-_MOST_ASIDE:] if says(text[cut:], small.tail))]
    return [text[start:end] for start in starts for end in ends if 0 < end - start < len(text)]
