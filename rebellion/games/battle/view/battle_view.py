"""The battle as its player sees and hears it: turns each step's events into effects, sounds and news."""

from collections.abc import Mapping, Sequence

from rebellion.games.battle.simulation.battle import Battle
from rebellion.games.battle.simulation.controls import Controls
from rebellion.games.battle.simulation.objects import Event
from rebellion.games.battle.view import notices
from rebellion.games.battle.view.control_scheme import MOUSE
from rebellion.games.battle.view.field.scenery import backdrop_of
from rebellion.games.battle.view.layers import draw_list
from rebellion.games.battle.view.objectives.choosing import view_of
from rebellion.games.battle.view.status_panel import StatusPanel, title_of
from rebellion.games.battle.view.steering import Steering
from rebellion.games.battle.view.tutorial import Tutorial
from rebellion.games.battle.view.visual_effects import VisualEffects
from rebellion.games.input_state import InputState
from rebellion.games.interface import View
from rebellion.graphics import colours
from rebellion.graphics.panels import Drawing, Notice
from rebellion.rules.game_options import GameOptions

FREEZES = {("hurt", "hero"): 0.07, ("critical", "boss"): 0.05, ("stun", "foe"): 0.08, ("fell", "boss"): 0.1}
FREEZE_REST = 0.6
FAINT_HEALTH = 0.1
LONGEST_NEWS = 6
_SOUNDS = {
    "heal": "food",
    "unmask": "warn",
    "lost": "refuse",
    "steal": "refuse",
    "yield": "select",
    "order": "select",
    "break": "fell",
    "cut": "throw",
    "ring": "swing",
    "swap": "select",
    "escorts": "power_up",
}


class BattleView(View[Battle, Controls]):
    def __init__(self, state: Battle, options: GameOptions, input_state: InputState) -> None:
        super().__init__(state, options, input_state)
        self._steering = Steering(input_state, options.auto_fire)
        self._status, self._effects = StatusPanel(state), VisualEffects(options)
        self._tutorial = Tutorial() if options.teach else None
        self._backdrop = backdrop_of(state.setup.shown_scenery)._replace(rolls=bool(state.setup.encounter.chase))
        self._objective = view_of(state)
        self._score = None
        if state.setup.score:
            from rebellion.games.battle.scoring import Scorekeeper

            self._score = Scorekeeper(state)
        self._foes = list(state.foes)
        """As they were before the step, which removes the fallen."""
        self._beat = self._news_until = -1.0
        self._news = ""

    @property
    def title(self) -> str:
        return title_of(self.state)

    def drawing(self, player: int | None) -> Drawing:
        battle, pulse = self.state, self._pulse()
        panel = self._status.panel(self.input_state.names, pulse, self._steering.holding_fire)
        panel = self._objective.shown_on(panel)
        if self._score:
            panel = panel._replace(counters=(("Score", f"{self._score.running_total:,}"), *panel.counters))
        return Drawing(
            backdrop=self._backdrop,
            marks=draw_list(battle, self._effects, self.now, self.options.flashing),
            panel=panel,
            scroll=self._objective.scroll,
            caption=self._caption(),
            shake=self._effects.shake(self.now),
            border=colours.GOLD if battle.hero.stunned and not battle.result else None,
            pulse=pulse,
        )

    def press(self, player: int, control: str) -> None:
        self._steering.press(control)

    def take_input(self, player: int) -> Controls:
        return self._steering.controls(self.state)

    def resume(self, control: str) -> bool:
        self._steering.halt()
        return control == "attack" and not self._steering.fires_itself

    def stepped(self, inputs: Mapping[int, Controls]) -> None:
        for foe in self._foes:
            if foe.health <= 0:
                self._effects.topple(foe, self.now)
        self._foes = list(self.state.foes)
        if self._score:
            self._score.watch()
        if self._tutorial:
            self._tutorial.watch(inputs[0])
        for event in self.state.events:
            self._show(event)

    def advance(self, seconds: float) -> None:
        if self._faint and self.now - self._beat >= 1:
            self._beat = self.now
            self.sounds.append("heartbeat")
        self._status.advance(seconds)

    def briefing(self, player: int) -> Sequence[str]:
        return [*self._objective.aim(), *notices.briefing(self.state)]

    def reminder(self) -> Sequence[str]:
        return list(filter(None, [*self._objective.aim(), self.state.setup.encounter.hint]))

    def control_table(self) -> Sequence[tuple[str, str, str]]:
        return list(notices.control_table(self.state, self._steering, self.input_state.names))

    def question(self, control: str) -> Notice | None:
        if self.state.setup.can_flee:
            return notices.fleeing(self.input_state.names)
        self._announce("There is no way out of this one.")
        self.sounds.append("refuse")
        return None

    def closing(self) -> Notice:
        assert self.state.result
        notice = notices.closing(self.state, self.state.result)
        return notice._replace(title=self._objective.FAILURE) if self.state.objective.failed else notice

    @property
    def _faint(self) -> bool:
        return 0 < self.state.hero.health < FAINT_HEALTH * self.state.hero.max_health and not self.state.result

    def _show(self, event: Event) -> None:
        self._effects.add(event, self.now)
        if event.kind in ("say", "wave"):
            self._announce(f"“{event.text}”" if event.kind == "say" and event.text else event.text)
        else:
            self.sounds.append(_SOUNDS.get(event.kind, event.kind))
        freeze = FREEZES.get((event.kind, event.target))
        if freeze and self.now - self.frozen_until > FREEZE_REST:
            self.frozen_until = self.now + freeze

    def _announce(self, news: str) -> None:
        if news:
            self._news, self._news_until = news, self.now + min(LONGEST_NEWS, 1 + len(news) / 14)

    def _caption(self) -> str:
        if self.now < self._news_until:
            return self._news
        keys = MOUSE if self.input_state.device == "mouse" else self.input_state.names
        return self._tutorial.prompt(self.state, self._steering, keys) if self._tutorial else ""

    def _pulse(self) -> float:
        """Two beats and a rest, or a steady glow with flashing off."""
        if not self._faint:
            return 0
        since = self.now - self._beat
        return max(0.2, 1 - 4 * since, 0.8 - 4 * abs(since - 0.3)) if self.options.flashing else 0.6
