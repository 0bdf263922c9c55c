"""Judges an answer to a riddle, and finds the options that its writer has left in doubt."""

import re
from functools import lru_cache

from rebellion.story.answers.letters import tidy
from rebellion.story.answers.similarity import closest, same_but_for_article
from rebellion.story.answers.tokens import plain_form, without_lead_in
from rebellion.story.answers.typos import is_slip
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
            return verdict
    if any(_lists_the_same(typed, answer, language) for answer in riddle.answers):
        return True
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
        nearest = closest(answer, riddle.options, language)
        if len({tidy(option) for option in nearest}) > 1:
            doubtful.update(nearest)
    if len(right) > 1:
        doubtful |= {
            o for o in right if not any(same_but_for_article(o, answer, language) for answer in riddle.answers)
        }
    spelt = set(map(tidy, riddle.answers))
    return [option for option in riddle.options if option in doubtful and tidy(option) not in spelt]


def _verdict(riddle: Riddle, typed: str, language: str) -> bool | None:
    """None if it is neither an answer nor an option. As near to a wrong option as to an answer is wrong."""
    nearest = closest(typed, (*riddle.answers, *riddle.options), language)
    if not nearest:
        return None
    return all(text in riddle.answers or text in _right_options(riddle, language) for text in nearest)


def _lists_the_same(typed: str, answer: str, language: str) -> bool:
    """Where the writer has only set numbers side by side, the player may part them with anything."""
    side_by_side = re.search(r"\d,? \d", answer) and not re.search(r"\d[.,/]\d", answer)
    parted = re.sub(r"(?<=\d)[./]", ";", typed)
    return bool(side_by_side) and plain_form(parted, language) == plain_form(answer, language)


def _right_options(riddle: Riddle, language: str) -> frozenset[str]:
    return _nearest_to_answers(riddle.answers, riddle.options, language)


@lru_cache(maxsize=64)
def _nearest_to_answers(answers: tuple[str, ...], options: tuple[str, ...], language: str) -> frozenset[str]:
    return frozenset(option for answer in answers for option in closest(answer, options, language))
