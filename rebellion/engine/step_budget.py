"""Limits the work done between two decisions, where a loop cannot be shown to be endless.

Work is counted and never timed, so a story gets equally far on every machine. A unit is about a microsecond.
"""

from collections import deque
from collections.abc import Iterable
from typing import assert_never

from rebellion.engine.errors import EndlessJumps
from rebellion.engine.events import Event
from rebellion.story.logic import Condition, Effect, every_effect
from rebellion.story.scenes import (
    Ask,
    Branch,
    Call,
    Chance,
    Ending,
    Fight,
    Hiring,
    Jump,
    Match,
    Menu,
    Return,
    Riddle,
    Scene,
    Shop,
    Trigger,
)
from rebellion.story.story import Story
from rebellion.story.text import Line

MOST_WORK = 1_000_000
_SCENES_RECALLED = 200
_LETTERS_A_UNIT = 16
_WORK_OF_FIRING = 20


class StepBudget:
    def __init__(self, story: Story, events: Iterable[Event] = ()) -> None:
        """`events` go into the error."""
        self._story, self._events = story, events
        self._left = MOST_WORK
        self._costs: dict[str, int] = {}
        self._latest: deque[str] = deque(maxlen=_SCENES_RECALLED)

    def enter(self, scene: str) -> None:
        """The first time is free, since only a loop can do more work than the story has words."""
        self._latest.append(scene)
        if scene in self._costs:
            self.spend(self._costs[scene])
        else:
            self._costs[scene] = _cost(self._story.scenes[scene])

    def fire(self, trigger: Trigger) -> None:
        name = f"trigger {trigger.id}"
        self._latest.append(name)
        if name in self._costs:
            self.spend(self._costs[name])
        else:
            tested = [each.when for each in self._story.triggers.values()]
            self._costs[name] = _WORK_OF_FIRING + _work([*trigger.do, *tested, *tested], trigger.text)

    def spend(self, units: int) -> None:
        self._left -= units
        if self._left < 0:
            raise EndlessJumps(self._latest, self._events, certain=False)


def _cost(scene: Scene) -> int:
    worked: list[Effect | Condition] = [*scene.do]
    drawing = 0
    match way := scene.exit:
        case Chance():
            worked += [effect for row in way.rows for effect in row.do]
            drawing = len(way.rows) // 8
        case Branch():
            worked += [row.when for row in way.rows if row.when]
        case Menu() | Jump() | Shop() | Riddle() | Ask() | Fight() | Match() | Hiring() | Call() | Return() | Ending():
            pass
        case _:
            assert_never(way)
    return _work(worked, scene.text) + drawing


def _work(worked: list[Effect | Condition], lines: tuple[Line, ...]) -> int:
    effects = list(every_effect(each for each in worked if isinstance(each, Effect)))
    conditions = [each for each in worked if isinstance(each, Condition)] + [line.when for line in lines if line.when]
    sources = [*(each.source for each in conditions), *(each.source for each in effects)]
    texts = [text for line in lines for text in line.variants]
    workings = sum(3 + len(source) // 4 for source in sources)
    words = sum(2 * len(text.parts) + len(text.source) // _LETTERS_A_UNIT for text in texts)
    return 2 + workings + words
