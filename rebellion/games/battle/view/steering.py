"""Turns what the player is holding and pointing at into one step's controls."""

from rebellion.games.battle.simulation.actors import HeroActor
from rebellion.games.battle.simulation.controls import Controls
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.party.hold_fire import innocent_in_line
from rebellion.games.battle.view.control_scheme import CARDS
from rebellion.games.controls import DIRECTIONS
from rebellion.games.input_state import InputState

_WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
BUFFERED_STEPS = {"skill": 8, "attack": 30}
"""Steps for which a tap waits, if it came a moment too soon."""


class Steering:
    """In a terminal nothing is held: a direction lasts until another is pressed, and the attack key stops it."""

    def __init__(self, input_state: InputState, auto_fire: bool) -> None:
        self.auto_fire = auto_fire or input_state.terminal
        self.input_state = input_state
        self.holding_fire = False
        """Automatic fire is waiting for someone harmless to pass. The attack key overrules it."""
        self._tapped: dict[str, int] = {}
        self._course = (0, 0)

    @property
    def fires_itself(self) -> bool:
        return self.auto_fire or self.input_state.device == "mouse"

    def press(self, control: str) -> None:
        if self.input_state.terminal and (control in DIRECTIONS or (control == "attack" and self._course != (0, 0))):
            self._course = _WAYS.get(control, (0, 0))
            return
        # Remembered, so that a press and release between two steps is not lost.
        self._tapped[control] = BUFFERED_STEPS.get(control, 1)

    def halt(self) -> None:
        self._course = (0, 0)
        self._tapped.clear()

    def controls(self, field: Field) -> Controls:
        hero, held = field.hero, self.input_state.held
        active = [*(control for control in self._tapped if control not in held), *held]
        card = next((number for number, card in enumerate(CARDS, 1) if card in self._tapped), 0)
        order, flee, swap = (control in self._tapped for control in ("order", "flee", "swap"))
        self._tapped = {control: left - 1 for control, left in self._tapped.items() if left > 1}
        if hero.reload <= 1:
            self._tapped.pop("attack", None)
        self.holding_fire = self.fires_itself and "attack" not in active and innocent_in_line(field)
        attack = "attack" in active or (self.fires_itself and not self.holding_fire)
        return Controls(*self._heading(hero, active), attack, "skill" in active, card, order, flee, swap)

    def _heading(self, hero: HeroActor, active: list[str]) -> tuple[int, int]:
        if self.input_state.device == "mouse":
            x, y = self.input_state.pointer or (hero.x, hero.y)
            near = hero.speed * 1.5
            return (x > hero.x + near) - (x < hero.x - near), (y > hero.y + near) - (y < hero.y - near)
        if self.input_state.terminal:
            return self._course
        dx = dy = 0
        for control in active:
            across, down = _WAYS.get(control, (0, 0))
            dx, dy = across or dx, down or dy
        return dx, dy
