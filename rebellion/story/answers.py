"""Whether a typed answer counts as right."""

import re
import unicodedata

from rebellion.story.scenes import Riddle

_ARTICLES = ("a", "an", "the")
_SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_NUMBER_WORDS = {word: str(value) for value, word in enumerate(_SMALL)} | {
    f"{tens} {_SMALL[unit]}" if unit else tens: str(10 * row + unit)
    for row, tens in enumerate(_TENS, 2)
    for unit in range(10)
}
# Shorter words are too often one letter away from another word.
_SHORTEST_FORGIVEN = 5


def plain_form(answer: str) -> str:
    """Without case, accents, punctuation or a leading article, and with a number in figures."""
    letters = "".join(c for c in unicodedata.normalize("NFKD", answer.casefold()) if not unicodedata.combining(c))
    letters = re.sub(r"['’]|(?<=\d),(?=\d{3})", "", letters)
    words = re.findall(r"(?:(?<!\w)-(?=\d))?\w+", letters)
    if len(words) > 1 and words[0] in _ARTICLES:
        del words[0]
    phrase = " ".join(words) or letters.strip()
    return _NUMBER_WORDS.get(phrase, phrase)


def _one_slip_apart(typed: str, answer: str) -> bool:
    """One letter added, dropped or changed, or two neighbours swapped."""
    same = next((i for i, (a, b) in enumerate(zip(typed, answer, strict=False)) if a != b), None)
    if same is None:
        return abs(len(typed) - len(answer)) <= 1
    a, b = typed[same:], answer[same:]
    return a[1:] in (b, b[1:]) or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])


def is_right(riddle: Riddle, typed: str) -> bool:
    given = plain_form(typed)
    answers = [plain_form(answer) for answer in riddle.answers]
    if given in answers:
        return True
    if riddle.exact or given in map(plain_form, riddle.options):
        return False
    return any(
        len(answer) >= _SHORTEST_FORGIVEN and not re.search(r"\d", answer) and _one_slip_apart(given, answer)
        for answer in answers
    )
