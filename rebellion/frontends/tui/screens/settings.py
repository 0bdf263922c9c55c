"""The settings, each of which takes effect and is stored as it is changed."""

from dataclasses import replace
from functools import partial

from textual import events
from textual.app import ComposeResult

from rebellion.frontends.tui.screens.base import BaseScreen
from rebellion.frontends.tui.text_layout import Line, fit, paragraph
from rebellion.frontends.tui.widgets.line_view import LineView
from rebellion.frontends.tui.widgets.menu import MenuWidget, Row, stepper
from rebellion.rules.battle.battle_options import DEFAULT_KEYS
from rebellion.session.prompts import replies
from rebellion.session.settings import BINDABLE_KEYS, CONTROLS, DIALS, Settings, spoken
from rebellion.session.views.settings_offered import settings_offered

_LABEL = 26


class SettingsScreen(BaseScreen):
    def body(self) -> ComposeResult:
        self._binding: str | None = None
        self.menu = MenuWidget(numbered=False, moved=self.redraw, id="form")
        yield self.menu
        yield LineView(self._help, id="detail")

    def on_mount(self) -> None:
        dials = [
            Row(partial(self._dial, name), partial(self._turn, name, 1), partial(self._turn, name), about=dial.help)
            for name, dial in settings_offered(self.session.features).items()
        ]
        keys = [
            Row(partial(self._key, name), partial(self._ask_key, name), about="Choose it, then press the new key.")
            for name in CONTROLS
        ]
        reset = Row("Put the keys back", lambda: self._change(replace(self.session.settings, keys=dict(DEFAULT_KEYS))))
        self.menu.show(
            [*dials, *[Row("Keys in a fight", is_heading=True), *keys, reset] * self.session.features.fights]
        )

    def heading(self) -> tuple[str, str]:
        return "Settings", "←→ change a line"

    def on_key(self, event: events.Key) -> None:
        if self._binding is None:
            return
        event.stop()
        event.prevent_default()
        control, self._binding = self._binding, None
        self.set_focus(self.menu)
        if event.key.lower() in BINDABLE_KEYS:
            self._change(self.session.settings.rebound(control, event.key.lower()))
        else:
            self.say(
                "" if event.key == "escape" else "Use a letter, a digit, an arrow, Space, Tab, Enter or Backspace."
            )

    def _ask_key(self, control: str) -> None:
        self._binding = control
        self.set_focus(None)
        self.say(f"Press the new key for “{CONTROLS[control]}”, or Esc to keep the old one.")

    def _turn(self, name: str, by: int) -> None:
        values, settings = DIALS[name].values, self.session.settings
        place = values.index(getattr(settings, name)) + by
        # A volume stops at its ends: nobody wants to step from silence to full.
        place = max(0, min(len(values) - 1, place)) if type(values[0]) is int else place % len(values)
        self._change(settings.turned(name, values[place]))

    def _change(self, settings: Settings) -> None:
        self.session.reply(replies.ChangeSettings(settings))
        self.session.sound.effect("move")
        self.app.theme = settings.theme
        self.say(" ".join(self.session.output.take_notices()))

    def _dial(self, name: str, width: int) -> Line:
        label = settings_offered(self.session.features)[name].label
        return [(fit(label, _LABEL), "text"), *stepper(spoken(getattr(self.session.settings, name)), 8)]

    def _key(self, name: str, width: int) -> Line:
        key = "…" if name == self._binding else self.session.settings.keys[name].capitalize()
        return [(fit(CONTROLS[name], _LABEL), "text"), (key.center(12), "strong")]

    def _help(self, width: int, height: int) -> list[Line]:
        words = self.menu.row.about if self.menu.row else None
        return [[("─" * width, "rule")], *(paragraph(str(words or ""), width, "faint") or [()])]
