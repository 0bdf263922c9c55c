"""Stories with the result of a search of every state, kept because many tests judge the same ones."""

import re
from functools import cache

from rebellion.story import logic
from tests.support.reference_search import TooLarge, search_everything
from tests.support.stories import story_from


def searched(write, seeds, most_steps=5000):
    """For each seed whose text is small enough: the seed, its story, the scenes whose visits matter, and the truth."""
    for seed in seeds:
        if found := _searched(write(seed), most_steps, logic.MOST_VISITS):
            yield seed, *found


@cache
def _searched(text, most_steps, _limits):
    """`_limits` keeps apart what was found with and without the `low_limits` fixture."""
    story, remembered = story_from(text), set(re.findall(r'(?:visited\(|"arrive": ")(\w+)', text))
    try:
        return story, remembered, search_everything(story, remembered, most_steps)
    except TooLarge:
        return None
