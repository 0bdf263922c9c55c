"""Limits the work done between two decisions, where a loop cannot be shown to be endless.

Work is counted and never timed, so a story gets equally far on every machine. A unit is about a microsecond.
"""

from collections import deque
from collections.abc import Iterable

from rebellion.engine.errors import EndlessJumps
from rebellion.engine.events import Event
from rebellion.story.scenes import Branch, Chance, Scene
from rebellion.story.story import Story

MOST_WORK = 1_000_000
_SCENES_RECALLED = 200
_LETTERS_A_UNIT = 16


class Patience:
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

    def spend(self, units: int) -> None:
        self._left -= units
        if self._left < 0:
            raise EndlessJumps(self._latest, self._events, certain=False)


def _cost(scene: Scene) -> int:
    way = scene.exit
    effects = [*scene.do, *(effect for row in way.rows for effect in row.do)] if isinstance(way, Chance) else scene.do
    conditions = [line.when for line in scene.text if line.when]
    conditions += [row.when for row in way.rows if row.when] if isinstance(way, Branch) else []
    texts = [text for line in scene.text for text in line.variants]
    workings = sum(3 + len(each.source) // 4 for each in [*effects, *conditions])
    words = sum(2 * len(text.parts) + len(text.source) // _LETTERS_A_UNIT for text in texts)
    return 2 + workings + words + (len(way.rows) // 8 if isinstance(way, Chance) else 0)
