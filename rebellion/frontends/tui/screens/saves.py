"""The screen for saving under a name, loading and deleting."""

from collections.abc import Callable, Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.widgets import Input

from rebellion.emphasis import bare
from rebellion.engine import IllegalAction
from rebellion.frontends.tui.screens.base import BaseScreen
from rebellion.frontends.tui.screens.question import QuestionScreen
from rebellion.frontends.tui.text_layout import heading
from rebellion.frontends.tui.widgets.key_bar import Shortcut
from rebellion.frontends.tui.widgets.line_view import LineView
from rebellion.frontends.tui.widgets.menu import MenuWidget, Row
from rebellion.session.prompts import replies
from rebellion.session.saves.save_file import Save
from rebellion.session.saves.save_folder import LONGEST_NAME, UnreadableSave, new_name
from rebellion.session.views.records.save_list import SaveGroup, grouped
from rebellion.stored_json import StorageError


def _note(save: Save | UnreadableSave) -> str:
    """The menu puts the whole of a note in brackets, and the heading has named the hero."""
    if isinstance(save, UnreadableSave):
        return save.description
    _, level, rest = save.summary.partition(", level")
    return f"{(level + rest).removeprefix(', ') or save.summary} · step {save.steps} · {save.saved:%d %b, %H:%M}"


class SavesScreen(BaseScreen):
    def body(self) -> ComposeResult:
        self.menu = MenuWidget(id="form", moved=self.redraw)
        self._groups: list[SaveGroup] = []
        self._unfolded: set[str] = set()
        self._can_save = self.session.can_save
        if self._can_save:
            self._field = Input(self._suggestion(), "A name for this save", max_length=LONGEST_NAME, compact=True)
            self._field.cursor_blink = False
            yield LineView(lambda width, _: [heading("Save as", width)], id="label")
            yield self._field
        yield self.menu

    def on_mount(self) -> None:
        self._read()

    def on_descendant_focus(self) -> None:
        self.redraw()

    @property
    def _naming(self) -> bool:
        return self._can_save and self.focused is not self.menu

    def heading(self) -> tuple[str, str]:
        if not self._can_save:
            return "Load a save", ""
        return "Save and load", "Type a name, or ↓ to load" if self._naming else "Tab to name a new save"

    def shortcuts(self) -> Sequence[Shortcut]:
        row, keys = self.menu.row, []
        if self._naming:
            keys = [Shortcut("enter", "Save", self.on_input_submitted)]
        elif row and row.do and isinstance(row.about, Save | UnreadableSave):
            keys = [Shortcut("enter", "Load", row.do), Shortcut("d", "Delete", partial(self._ask_to_delete, row.about))]
        elif row and row.do:
            keys = [Shortcut("enter", "Show them", row.do)]
        return [*keys, *super().shortcuts()]

    def on_key(self, event: events.Key) -> None:
        if event.key in ("up", "down") and self.menu.row:
            self.set_focus(self.menu)
        elif event.key == "tab" and self._can_save:
            self.set_focus(self.menu if self._naming and self.menu.row else self._field)
        elif event.key == "enter" and self._naming:
            event.prevent_default()

    def on_input_submitted(self) -> None:
        try:
            name = new_name(self._field.value)
            taken = self.session.has_save(name)
        except StorageError as error:
            self.say(str(error), "loss")
            return
        if taken:
            answers = [("Keep it", partial(self.say, "")), ("Replace it", partial(self._save, name))]
            words = f"There is already a save called “{name}”. Unless this game has come from it, a copy is kept."
            self.app.push_screen(QuestionScreen("Replace a save?", words, answers))
        else:
            self._save(name)

    def _save(self, name: str) -> None:
        try:
            self.session.reply(replies.SaveAs(name))
        except (StorageError, IllegalAction) as error:
            self.say(str(error), "loss")
        else:
            self.close()

    def _suggestion(self) -> str:
        """A free name, so that the mouse alone can save."""
        now = self.session.view.status
        where = (bare(now.place.name or now.hero.name) or "Save")[: LONGEST_NAME - 6]
        try:
            return next(name for n in range(1, 10**5) if not self.session.has_save(name := f"{where} {n}"))
        except StorageError:
            return where

    def _read(self) -> None:
        self._groups = grouped(self.session.saves(), self.session.shut_games)
        self._fill()

    def _fill(self) -> None:
        rows = []
        for group in self._groups:
            shown = group.saves if self._unfolded & {save.file for save in group.saves} else group.foremost
            rows.append(Row(group.heading, is_heading=True))
            rows += [Row(save.name, partial(self._load, save), note=_note(save), about=save) for save in shown]
            if hidden := len(group.saves) - len(shown):
                rows.append(Row(f"{hidden} older {'save' if hidden == 1 else 'saves'}…", partial(self._unfold, group)))
        self.menu.show(rows or [Row("Load", is_heading=True), Row("There are no saves yet.")], self.menu.index)

    def _unfold(self, group: SaveGroup) -> None:
        self._unfolded |= {save.file for save in group.saves}
        self._fill()

    def _load(self, save: Save | UnreadableSave) -> None:
        if isinstance(save, Save):
            self.game.router.load(save)
        else:
            self.say(save.description, "loss")

    def _ask_to_delete(self, save: Save | UnreadableSave) -> None:
        game = next(group.saves for group in self._groups if save in group.saves)
        answers: list[tuple[str, Callable[[], object]]] = [
            ("Keep it", partial(self.say, "")),
            ("Delete it", partial(self._delete, [save])),
        ]
        if len(game) > 1 and isinstance(save, Save):
            answers.append((f"Delete all {len(game)} saves of that game", partial(self._delete, game)))
        self.app.push_screen(QuestionScreen("Delete a save?", f"“{save.name}”: {save.description}", answers))

    def _delete(self, saves: Sequence[Save | UnreadableSave]) -> None:
        try:
            for save in saves:
                self.session.reply(replies.DeleteSave(save))
        except StorageError as error:
            self.say(str(error), "loss")
        else:
            self.say(f"Deleted “{saves[0].name}”." if len(saves) == 1 else f"Deleted {len(saves)} saves.")
        self._read()
