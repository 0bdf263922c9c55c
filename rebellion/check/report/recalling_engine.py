"""An engine for many games that begin alike, each of which is played, written down and replayed."""

from rebellion.engine import Engine, State
from rebellion.engine.actions import Action
from rebellion.engine.engine import Step
from rebellion.story.story import Story

_MOST_KEPT = 2000
"""States, which is a few games of a long story."""


class RecallingEngine(Engine):
    """The rules are pure, so a step that was lately taken from the very same state need not be worked out again."""

    def __init__(self, story: Story) -> None:
        super().__init__(story)
        self._starts: dict[tuple[str, int, tuple[int, ...]], Step] = {}
        self._steps: dict[int, tuple[State, list[tuple[Action, Step]]]] = {}
        """By the identity of the state, which is kept so that no other can have it. The latest come last."""

    def start(self, hero: str, seed: int = 0, dice: tuple[int, ...] = ()) -> Step:
        if (key := (hero, seed, dice)) not in self._starts:
            self._starts[key] = super().start(*key)
        state, happened = self._starts[key]
        return state, list(happened)

    def step(self, state: State, action: Action) -> Step:
        _, known = self._steps[id(state)] = self._steps.pop(id(state), (state, []))
        if len(self._steps) > _MOST_KEPT:
            del self._steps[next(iter(self._steps))]
        if (found := next((step for taken, step in known if taken == action), None)) is None:
            known.append((action, found := super().step(state, action)))
        return found[0], list(found[1])
