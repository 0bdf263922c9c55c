"""Prompts that teach the controls, each shown until it has been used."""

from collections.abc import Iterator, Mapping

from rebellion.games.battle.simulation.controls import Controls
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.view.steering import Steering
from rebellion.rules.party.equipment import SKILL_WORDS

LEAST_STEPS = 100
"""So that a prompt can be read even by someone who is already doing as it says."""


class Tutorial:
    def __init__(self) -> None:
        self._used: set[str] = set()
        self._current = ""
        self._since = 0

    def watch(self, controls: Controls) -> None:
        actions = {"sideways": controls.dx, "forward": controls.dy, **controls._asdict()}
        self._used.update(action for action, used in actions.items() if used)

    def prompt(self, field: Field, steering: Steering, keys: Mapping[str, str]) -> str:
        course = dict(_course(field, steering, keys))
        read = field.steps - self._since >= LEAST_STEPS
        if self._current not in course or (self._current in self._used and read):
            self._current = next((action for action in course if action not in self._used), "")
            self._since = field.steps
        return course.get(self._current, "")


def _course(field: Field, steering: Steering, keys: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    if steering.input_state.device == "mouse":
        yield "sideways", "Point where you want to stand. You attack by yourself."
    elif steering.input_state.terminal:
        yield "sideways", f"Tap {keys['left']} or {keys['right']} to walk, and {keys['attack']} to stop."
    else:
        yield "sideways", f"Move with {keys['move']}"
    if not steering.fires_itself:
        yield "attack", f"Hold {keys['attack']} to attack."
    if field.hero.reach < 160:
        yield "forward", f"The gold mark shows your reach. Close in with {keys.get('up', 'the pointer')}"
    yield "skill", f"{keys['skill']}: {SKILL_WORDS[field.hero.skill].does}. It costs stamina."
    if len(field.kit.skills) > 1:
        yield "swap", f"{keys['swap']}: take up your next skill."
    if field.cards:
        yield "card", f"{keys['card1']}: play {field.cards[0][0]}."
    if field.allies:
        yield "order", f"{keys['order']}: call your companions in, or send them out."
