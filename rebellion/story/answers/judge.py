"""Judges an answer to a riddle, and finds the options that its writer has left in doubt."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from rebellion.story.answers.letters import lowered, tidy, tones_differ
from rebellion.story.answers.slips import is_slip
from rebellion.story.answers.wording import plain_form, readings, without_lead_in, without_units, words_of
from rebellion.story.scenes import Riddle

_LONGEST_ASIDE = 200
"""How much longer than the longest answer a right one can be."""


def is_right(riddle: Riddle, typed: str, language: str = "en") -> bool:
    """Text that names an option is judged as that option, and is never forgiven into another."""
    if len(tidy(typed)) > 4 * max(map(len, (*riddle.answers, *riddle.options)), default=0) + _LONGEST_ASIDE:
        return False
    verdict = _verdict(riddle, typed, language)
    if verdict is not None:
        return verdict
    shorter = without_lead_in(typed, language)
    for text in shorter:
        if (verdict := _verdict(riddle, text, language)) is not None:
            return verdict and not any(_tone_changed(typed, answer) for answer in riddle.answers)
    if riddle.exact:
        return False
    wrong = [option for option in riddle.options if option not in _right_options(riddle, language)]
    return any(
        any(is_slip(text, answer, language) for answer in riddle.answers)
        and not any(is_slip(text, option, language) for option in wrong)
        for text in (typed, *shorter)
    )


def wrongly_accepted(riddle: Riddle, language: str = "en") -> list[str]:
    """The options that win beside another although no answer is spelt as they are."""
    doubtful = set()
    right = _right_options(riddle, language)
    for answer in riddle.answers:
        closest = _closest(answer, riddle.options, language)
        if len({tidy(option) for option in closest}) > 1:
            doubtful.update(closest)
    if len(right) > 1:
        doubtful |= {o for o in right if not any(_but_for_article(o, answer, language) for answer in riddle.answers)}
    spelt = set(map(tidy, riddle.answers))
    return [option for option in riddle.options if option in doubtful and tidy(option) not in spelt]


def _verdict(riddle: Riddle, typed: str, language: str) -> bool | None:
    """None if it is neither an answer nor an option. As near to a wrong option as to an answer is wrong."""
    closest = _closest(typed, (*riddle.answers, *riddle.options), language)
    if not closest:
        return None
    return all(text in riddle.answers or text in _right_options(riddle, language) for text in closest)


def _right_options(riddle: Riddle, language: str) -> frozenset[str]:
    return _nearest_to_answers(riddle.answers, riddle.options, language)


@lru_cache(maxsize=64)
def _nearest_to_answers(answers: tuple[str, ...], options: tuple[str, ...], language: str) -> frozenset[str]:
    return frozenset(option for answer in answers for option in _closest(answer, options, language))


def _closest(text: str, candidates: Sequence[str], language: str) -> list[str]:
    """Those that mean the same and are spelt most nearly like it."""
    for alike in _LIKENESSES:
        if found := [each for each in candidates if alike(text, each, language)]:
            return found
    return []


def _accented_words(text: str) -> list[str]:
    return re.findall(r"[^\s.,;:!?\"“”«»]+", lowered(text))


def _but_for_article(one: str, other: str, language: str) -> bool:
    """The same with their accents, leaving aside a leading article."""
    a, b = _accented_words(one), _accented_words(other)
    return (a in (b, b[1:]) or a[1:] in (b, b[1:] or None)) and plain_form(one, language) == plain_form(other, language)


def _tone_changed(one: str, other: str) -> bool:
    return any(map(tones_differ, _accented_words(one)[::-1], _accented_words(other)[::-1]))


def _same_meaning(one: str, other: str, language: str) -> bool:
    a, b = readings(one, language), readings(other, language)
    same = a & b or a & without_units(b) or b & without_units(a) or _is_year(one, other, language)
    return bool(same or _is_year(other, one, language)) and not _tone_changed(one, other)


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
    _but_for_article,
    _same_meaning,
)
"""From the strictest to the most lenient."""
