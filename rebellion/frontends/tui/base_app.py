"""What the game's app and the lone battle's app share: keys from any keyboard, and quitting."""

import codecs
import sys
from functools import partial
from typing import ClassVar, TypeVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.widgets import Input

from rebellion.frontends.tui.keyboard import Keyboard, is_modifier

Result = TypeVar("Result")

QUIT_KEYS = ("ctrl+c", "ctrl+q")


def _tolerate_any_bytes() -> None:
    """Textual decodes its input strictly, with no setting for it, and ends the app at a byte that is not UTF-8."""
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        vars(linux_driver)["getincrementaldecoder"] = lambda name: partial(
            codecs.getincrementaldecoder(name), "replace"
        )


class BaseApp(App[Result]):
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding(",".join(QUIT_KEYS), "quit", priority=True)]

    def __init__(self) -> None:
        super().__init__()
        # Textual would add two hidden widgets to every screen, for tips and toasts that are never shown.
        self._disable_tooltips = self._disable_notifications = True
        self._keyboard = Keyboard()
        _tolerate_any_bytes()

    @property
    def typing(self) -> bool:
        """Whether letters are text just now, and not commands."""
        return isinstance(self.focused, Input)

    async def take_input(self, event: events.Key | events.Paste) -> bool:
        """Deal with input before Textual passes it to a widget, and tell whether that is the end of it."""
        return False

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            if isinstance(event, events.Key):
                if is_modifier(event):
                    return
                self.app_focus = True
                self._keyboard.rename(event, self.typing)
            quitting = isinstance(event, events.Key) and event.key in QUIT_KEYS
            if not quitting and await self.take_input(event):
                return
        await super().on_event(event)
