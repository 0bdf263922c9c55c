"""Asks for the line of text that a lobby's page wants."""

from collections.abc import Callable, Sequence

from textual import events
from textual.app import ComposeResult
from textual.widgets import Input

from rebellion.frontends.tui.screens.base import BaseScreen
from rebellion.frontends.tui.text_fields import edit
from rebellion.frontends.tui.widgets.key_bar import Shortcut
from rebellion.lobby.page import Entry


class EntryScreen(BaseScreen):
    def __init__(self, entry: Entry, then: Callable[[str | None], None]) -> None:
        """`then` is given None if the player goes back."""
        super().__init__()
        self._entry, self._then = entry, then
        self._field = Input(entry.value, max_length=entry.longest, compact=True)
        self._field.cursor_blink = False

    def body(self) -> ComposeResult:
        yield self._field

    def heading(self) -> tuple[str, str]:
        return self._entry.label, ""

    def shortcuts(self) -> Sequence[Shortcut]:
        return [
            Shortcut("enter", "Done", lambda: self._end(self._field.value.strip())),
            Shortcut("escape", "Back", lambda: self._end(None)),
        ]

    def on_mount(self) -> None:
        self._field.select_all()
        self.set_focus(self._field)

    @property
    def typing(self) -> bool:
        return True

    async def take_input(self, event: events.Key | events.Paste) -> bool:
        if isinstance(event, events.Key) and event.key in ("enter", "escape"):
            return self.use_shortcut(event.key)
        return await edit(self._field, event)

    def _end(self, typed: str | None) -> None:
        self._then(typed)
        self.close()
