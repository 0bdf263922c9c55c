"""A remainder of a count of visits goes round for ever, in play and in the proof."""

import pytest

from rebellion.check import can_finish, check_story
from rebellion.engine import Engine
from rebellion.engine.expressions.evaluation import reading
from tests.support.stories import story_from

CONDITIONS = ["visits(hall) % 2 == 0", "(visits(hall) + 1) % 7 == 3", "visits(hall) / 3 % 2 == 0"]


def hall(condition):
    return story_from(f"""
        heroes: {{knight: {{start: hall}}}}
        scenes:
          hall:
            choices:
              - {{text: Wait, goto: hall}}
              - {{text: Leave, if: {condition}, goto: {{ending: Out}}}}
    """)


@pytest.mark.parametrize("condition", CONDITIONS)
def test_waiting_long_locks_nobody_in(condition):
    story = hall(condition)
    assert check_story(story).verdict == "ok"
    assert can_finish(story, Engine(story).start("knight")[0]._replace(visits={"hall": 10_001}))


@pytest.mark.parametrize("condition", CONDITIONS)
def test_the_remainder_is_that_of_the_true_count(condition):
    story = hall(condition)
    start, holds = Engine(story).start("knight")[0], reading(story.scenes["hall"].exit.choices[1].when.expr)
    for count in (*range(1, 20), *range(9990, 10_020)):
        expected = eval(condition.replace("visits(hall)", str(count)).replace("/", "//"))
        assert holds(start._replace(visits={"hall": count})) == expected


def test_a_door_that_shuts_after_some_visits_is_still_a_lock():
    report = check_story(hall("visits(hall) % 2 == 0 and visits(hall) < 6"))
    assert [finding.code for finding in report.findings] == ["soft-lock"]
