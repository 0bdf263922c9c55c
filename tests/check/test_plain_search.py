from rebellion.check import can_finish
from rebellion.check.budget import Budget
from rebellion.check.plain_search import can_finish_plainly
from rebellion.engine import Engine
from tests.support.random_story import RandomStory
from tests.support.stories import story_from


def test_it_agrees_with_the_full_proof():
    verdicts = set()
    for seed in range(40):
        story = story_from(RandomStory(seed).text())
        state, _ = Engine(story).start(next(iter(story.heroes)), 0)
        verdicts.add(plainly := can_finish_plainly(story, state, Budget(60)))
        assert plainly in (None, can_finish(story, state)), seed
    assert {True, False} <= verdicts
