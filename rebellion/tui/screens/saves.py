"""Saving under a name, and loading."""

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.widgets import Input

from rebellion.engine import IllegalAction
from rebellion.play.saving.save_file import Save
from rebellion.play.saving.save_folder import LONGEST_NAME, Unreadable, new_name
from rebellion.play.saving.storage import StorageError
from rebellion.tui.screens.page import Page
from rebellion.tui.screens.question import Question
from rebellion.tui.typeset import heading
from rebellion.tui.widgets.key_bar import Shortcut
from rebellion.tui.widgets.menu import Menu, Row
from rebellion.tui.widgets.sheet import Sheet


def _note(save: Save | Unreadable) -> str:
    """The menu puts the whole of a note in brackets."""
    return f"{save.summary} · {save.date}" if isinstance(save, Save) else save.description


class SavesScreen(Page):
    def body(self) -> ComposeResult:
        self.menu = Menu(id="form")
        self._can_save = self.session.modes.allows("save")
        if self._can_save:
            self._field = Input(self._suggestion(), "A name for this save", max_length=LONGEST_NAME, compact=True)
            self._field.cursor_blink = False
            yield Sheet(lambda width, _: [heading("Save as", width)], id="label")
            yield self._field
        yield self.menu

    def on_mount(self) -> None:
        self._fill()

    def heading(self) -> tuple[str, str]:
        return ("Save and load", "Type a name, or ↓ to load") if self._can_save else ("Load a save", "")

    def shortcuts(self) -> list[Shortcut]:
        return [*([Shortcut("enter", "Save", self.on_input_submitted)] if self._can_save else []), *super().shortcuts()]

    def on_key(self, event: events.Key) -> None:
        if event.key in ("up", "down"):
            self.set_focus(self.menu)
        elif event.key == "enter" and self._can_save and self._field.has_focus:
            event.prevent_default()

    def on_input_submitted(self) -> None:
        try:
            name = new_name(self._field.value)
        except StorageError as error:
            self.say(str(error), "loss")
            return
        if self.session.saves.exists(name):
            answers = [("Keep it", partial(self.say, "")), ("Replace it", partial(self._save, name))]
            self.app.push_screen(Question("Replace a save?", f"There is already a save called “{name}”.", answers))
        else:
            self._save(name)

    def _save(self, name: str) -> None:
        try:
            self.session.notices.append(f"Saved as “{self.session.save(name)}”.")
        except (StorageError, IllegalAction) as error:
            self.say(str(error), "loss")
        else:
            self.close()

    def _suggestion(self) -> str:
        """A free name, so that the mouse alone can save."""
        story, state = self.session.story, self.session.state
        where = (story.places[state.place].name if state.place else story.heroes[state.hero].name)[: LONGEST_NAME - 6]
        return next(name for n in range(1, 10**5) if not self.session.saves.exists(name := f"{where} {n}"))

    def _fill(self) -> None:
        rows = [Row(save.name, partial(self._load, save), note=_note(save)) for save in self.session.listing()]
        self.menu.show([Row("Load", is_heading=True), *(rows or [Row("There are no saves yet.")])])

    def _load(self, save: Save | Unreadable) -> None:
        if isinstance(save, Save):
            self.game.director.load(save)
        else:
            self.say(save.description, "loss")
