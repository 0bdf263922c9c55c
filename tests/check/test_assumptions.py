"""A report assumes things only of what its story has."""

import pytest

from rebellion.check import check_story
from tests.support.stories import story_from

STORY = """
heroes: {{knight: {{start: hall}}}}
enemies: {{rat: {{}}}}
encounters: {{rats: {{waves: [{{rat: 1}}]}}}}
scenes:
  hall: {hall}
  home: {{ending: Home}}
"""


@pytest.mark.parametrize(
    ("hall", "expected"),
    [
        ("{goto: home}", []),
        ("{battle: {encounter: rats, win: home}}", ["battle"]),
        ("{chance: [{goto: home}, {goto: home}]}", ["row"]),
        ("{do: 'gold += random(1, 6)', goto: home}", ["die"]),
    ],
)
def test_only_what_the_story_has_is_assumed(hall, expected):
    assert [words.split()[1] for words in check_story(story_from(STORY.format(hall=hall))).assumptions] == expected
