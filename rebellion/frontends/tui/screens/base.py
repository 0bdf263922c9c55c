"""What every screen has: a title line, a line for messages, and a bar of keys."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, cast

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.geometry import Size
from textual.screen import Screen

from rebellion.frontends.tui.navigation import Application, Overlay
from rebellion.frontends.tui.text_layout import BLANK, Line, centred, fit, length, paragraph, spread
from rebellion.frontends.tui.themes import Role
from rebellion.frontends.tui.widgets.key_bar import KeyBar, Shortcut
from rebellion.frontends.tui.widgets.line_view import LineView
from rebellion.session.views.own_look import has_own_look

if TYPE_CHECKING:
    from rebellion.session.prompts.replies import Reply
    from rebellion.session.session import Session

SMALLEST = (80, 24)
LARGE = (108, 38)
HUGE = (168, 48)


class BaseScreen(Screen[None]):
    HEADING = ""
    OPENED_BY = ""
    """The key that opens it from the story, which closes it too."""
    BINDINGS = []  # noqa: RUF012

    def __init__(self) -> None:
        super().__init__()
        self._message: tuple[str, Role] = ("", "text")
        self.status = LineView(lambda width, _: paragraph(self._message[0], width, self._message[1]), id="status")

    @property
    def game(self) -> Application:
        return cast(Application, self.app)

    @property
    def session(self) -> "Session":
        return self.game.session

    def body(self) -> ComposeResult:
        yield from ()

    def heading(self) -> tuple[str, str]:
        return self.HEADING, ""

    def shortcuts(self) -> Sequence[Shortcut]:
        return [Shortcut("escape", "Back", self.close)]

    def compose(self) -> ComposeResult:
        # Left to the first resize, this would have the screen laid out and painted twice.
        self._suit(self.app.size)
        yield LineView(self._title_line, id="heading")
        yield Vertical(*self.body(), self.status, id="body")
        yield KeyBar(self.shortcuts)
        yield LineView(self._too_small, id="small")

    def close(self) -> None:
        if self.is_active:
            self.app.pop_screen()
            self.game.router.follow()

    def say(self, message: str, role: Role = "own") -> None:
        self._message = (message, role)
        self.redraw()

    def redraw(self) -> None:
        for sheet in self.walk_children(LineView):
            sheet.redraw()

    @property
    def typing(self) -> bool:
        """Whether letters are text even while no field has the focus."""
        return False

    async def take_input(self, event: events.Key | events.Paste) -> bool:
        """Deal with input at once, and tell whether that is the end of it.

        Textual queues each key for the widget in focus, which is the wrong one if an earlier key is about to move on.
        """
        return False

    def on_key(self, event: events.Key) -> None:
        if self.is_active and self.use_shortcut(event.key):
            event.stop()

    def use_shortcut(self, key: str) -> bool:
        key = "question_mark" if key == "f1" else key.lower()
        key = "escape" if key == self.OPENED_BY else key
        keys = {"question_mark": self.opening("help"), **{each.key: each.do for each in self.shortcuts()}}
        if key in keys:
            keys[key]()
        return key in keys

    def opening(self, overlay: Overlay) -> Callable[[], None]:
        return lambda: self.game.router.open(overlay)

    def sending(self, reply: "Reply") -> Callable[[], None]:
        return lambda: self.game.router.send(reply)

    def on_resize(self, event: events.Resize) -> None:
        self._suit(event.size)

    def _suit(self, size: Size) -> None:
        width, height = size
        classes = {
            "-small": width < SMALLEST[0] or height < SMALLEST[1],
            "-wide": width >= LARGE[0],
            "-tall": height >= LARGE[1],
            "-huge": width >= HUGE[0] and height >= HUGE[1],
        }
        self.update_classes(classes, animate=False)

    def _title_line(self, width: int, height: int) -> list[Line]:
        name, aside = self.heading()
        rule, mark = ("─", " ") if has_own_look(self.game.about) else ("═", " ❖ ")
        right: Line = [(f" {fit(aside, width // 2).rstrip()} ", "text"), (rule * 2, "rule")] if aside else BLANK
        title = fit(name, width - length(right) - 6).rstrip()
        left: Line = [(rule * 2, "rule"), (mark, "key"), (f"{title} ", "title")] if name else BLANK
        return [spread(left, right, width, (rule, "rule"))]

    def _too_small(self, width: int, height: int) -> list[Line]:
        self.game.painted()
        need, have = ("×".join(map(str, size)) for size in (SMALLEST, (width, height)))
        note = paragraph(f"Please make the terminal at least {need}; it is {have}. Your game is waiting.", width)
        return [*[BLANK] * ((height - len(note)) // 2), *centred(note, width)]
