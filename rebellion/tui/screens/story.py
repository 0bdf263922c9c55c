"""The main screen: the story, what can be done about it, and the hero."""

from collections.abc import Sequence
from dataclasses import replace

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input

from rebellion.characters import without_controls
from rebellion.engine import actions
from rebellion.play import atlas
from rebellion.play.modes import IN_PLAY
from rebellion.story.scenes import Riddle
from rebellion.tui.offers import rows_for
from rebellion.tui.screens.page import Page
from rebellion.tui.typeset import Line, heading, paragraph
from rebellion.tui.widgets.column import Column
from rebellion.tui.widgets.debug import debug_panel
from rebellion.tui.widgets.key_bar import Shortcut
from rebellion.tui.widgets.reading import Reading
from rebellion.tui.widgets.sheet import Sheet
from rebellion.tui.widgets.sidebar import sidebar

LONGEST_ANSWER = 200


class StoryScreen(Page):
    AUTO_FOCUS = None

    def __init__(self) -> None:
        super().__init__()
        self.menu = Column()
        self.answer = Input(placeholder="Type your answer, or ↑ for the menu", max_length=LONGEST_ANSWER, compact=True)
        self.answer.cursor_blink = self.answer.display = False
        self._sidebar = Sheet(lambda *size: sidebar(self.session, self.game.gallery, *size), id="sidebar")
        self._debug = Reading(lambda width: debug_panel(self.session, width), id="debug")
        self._errors = Reading(self._load_errors, id="errors")
        self._debug.display = self._errors.display = False
        self._scene: str | None = None

    def body(self) -> ComposeResult:
        yield self._errors
        divider = Sheet(lambda _, height: [[(" │", "rule")]] * height, id="divider")
        yield Horizontal(Vertical(self.menu, self.answer), divider, self._sidebar, self._debug)

    def heading(self) -> tuple[str, str]:
        story, state = self.session.story, self.session.state
        where = (story.places[state.place].name if state.place else "", atlas.region_name(self.session.engine, state))
        hero = f"{'Skipping · ' * self.game.director.skipping}{story.heroes[state.hero].name} · Level {state.level}"
        return " · ".join(dict.fromkeys(filter(None, where))) or story.about.title, hero

    def shortcuts(self) -> Sequence[Shortcut]:
        director = self.game.director
        keys = [
            Shortcut("question_mark", "Help", director.help),
            Shortcut("i", "Pack", director.pack),
            Shortcut("j", "Journal", director.journal),
            *([Shortcut("m", "Map", director.map)] if self.session.story.places else []),
            Shortcut("s", "Save", director.saves),
            Shortcut("k", "Stop" if director.skipping else "Skip", director.toggle_skipping),
            Shortcut("escape", "Menu", director.pause),
        ]
        if self.answer.display:
            # Letters belong to the answer. The menu has all the rest.
            keys = [keys[0], replace(keys[-1], label="Menu, journal and pack")]
        if self.game.debugging:
            keys += [Shortcut("f2", "Debug", self._toggle_debug), Shortcut("f3", "Back", director.step_back)]
        return keys

    def show(self) -> None:
        """Catch up with the session."""
        session = self.session
        self.menu.tell(self.game.director.take_entries(), session.settings.text_speed)
        same_scene, self._scene = self._scene == session.state.scene, session.state.scene
        rows = rows_for(self.game.director)
        unchanged = same_scene and [row.label for row in rows] == [row.label for row in self.menu.rows]
        riddle = session.engine.exit(session.state)
        typing = session.mode in IN_PLAY and isinstance(riddle, Riddle) and not riddle.options
        self.menu.numbered, self.menu.familiar = not typing, session.read_before
        self.menu.put(rows, self.menu.index if unchanged else 0)
        for widget, wanted in ((self.answer, typing), (self._errors, bool(self.game.load_errors))):
            if widget.display != wanted:
                widget.display = wanted
        self._take_focus()
        self.redraw()

    def on_mount(self) -> None:
        self._take_focus()

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value == "?":
            self.answer.clear()
            self.game.director.help()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if typed := without_controls(event.value).strip():
            self.answer.clear()
            if self.is_active and self.answer.display:
                self.game.director.act(actions.Answer(typed))
        else:
            self.menu.read_on()

    def on_key(self, event: events.Key) -> None:
        if event.key in ("pageup", "pagedown"):
            self.menu.roll(self.menu.transcript.page * (-1 if event.key == "pageup" else 1))
        elif event.key in ("up", "down") and self.menu.rows:
            self.set_focus(self.menu)
        elif self.answer.display and event.character and event.character.isalnum():
            self.set_focus(self.answer)
            self.answer.insert_text_at_cursor(event.character)
            event.prevent_default()

    def _take_focus(self) -> None:
        if self.is_running:
            self.set_focus(self.answer if self.answer.display else self.menu, scroll_visible=False)

    def _toggle_debug(self) -> None:
        self._debug.display, self._sidebar.display = self._sidebar.display, self._debug.display
        self._take_focus()
        self.redraw()

    def _load_errors(self, width: int) -> list[Line]:
        title = heading("This edit does not load. Play goes on with the last good story.", width)
        return [title, *paragraph(self.game.load_errors, width, "loss")]
