import pytest

from rebellion.check import check_story
from tests.support.stories import story_from


@pytest.mark.parametrize(
    ("answer", "options", "reported"),
    [
        ("cote", "côte, côté, cap", ["côte", "côté"]),
        ("king", "A king, The king, Queen", ["A king", "The king"]),
        ("côte", "cote, côte", []),
        ("C#", "C, C#, C++", []),
        ("well", "The well, The wall", []),
    ],
)
def test_an_option_that_wins_beside_another_is_reported_with_its_line(answer, options, reported):
    story = story_from(f"""\
heroes: {{knight: {{start: hall}}}}
scenes:
  hall: {{riddle: {{answers: ["{answer}"], options: [{options}], right: home, wrong: hall}}}}
  home: {{ending: Home}}
""")
    found = [(f.code, f.at.line, f.message.split("”")[0]) for f in check_story(story).findings]
    assert found == [("wrong-option-wins", 3, f"The option “{option}") for option in reported]
