"""The main screen: the story, what can be done about it, and the hero."""

from collections.abc import Sequence
from dataclasses import replace

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input

from rebellion.emphasis import bare
from rebellion.engine import actions
from rebellion.frontends.tui.menu_rows import rows_for
from rebellion.frontends.tui.screens.base import BaseScreen
from rebellion.frontends.tui.text_fields import edit, text_of
from rebellion.frontends.tui.text_layout import Line, heading, paragraph
from rebellion.frontends.tui.widgets.debug import debug_panel
from rebellion.frontends.tui.widgets.key_bar import Shortcut
from rebellion.frontends.tui.widgets.line_view import LineView
from rebellion.frontends.tui.widgets.scrolling_text import ScrollingText
from rebellion.frontends.tui.widgets.sidebar import has_sidebar, sidebar
from rebellion.frontends.tui.widgets.story_pane import StoryPane
from rebellion.session.narration import Entry
from rebellion.session.prompts import model, replies

LONGEST_ANSWER = 200


def _is_typed(riddle: model.RiddlePrompt) -> bool:
    """Options that are numbers are typed as they stand, since a digit could not also mean a row of the menu."""
    has_digits = any(letter.isdecimal() for option in riddle.answers for letter in option.label)
    return not riddle.answers or riddle.has_numbers or has_digits


class StoryScreen(BaseScreen):
    AUTO_FOCUS = None

    def __init__(self) -> None:
        super().__init__()
        self.menu = StoryPane(lambda name: self.game.gallery.get(name))
        self.answer = Input(placeholder="Type your answer, or ↑ for the menu", max_length=LONGEST_ANSWER, compact=True)
        self.answer.select_on_focus = self.answer.cursor_blink = self.answer.display = False
        self._sidebar = LineView(
            lambda *size: sidebar(self.session.view, self.session.about, self.game.gallery, *size), id="sidebar"
        )
        self._divider = LineView(lambda _, height: [[(" │", "rule")]] * height, id="divider")
        self._debug = ScrollingText(lambda width: debug_panel(self.session.view.debug, width), id="debug")
        self._errors = ScrollingText(self._load_errors, id="errors")
        self._debug.display = self._errors.display = False
        self._scene: str | None = None
        self._has_sidebar = False
        self._riddle: model.RiddlePrompt | None = None
        """The one whose answer is to be typed here."""
        self._asking: model.TextPrompt | None = None
        self._missed: tuple[model.RiddlePrompt, object] | None = None
        """A riddle, and the state to which a wrong answer led. Players type again there without looking up."""

    @property
    def typing(self) -> bool:
        return bool(self._riddle or self._missed or self._asking)

    def body(self) -> ComposeResult:
        yield self._errors
        yield Horizontal(Vertical(self.menu, self.answer), self._divider, self._sidebar, self._debug)

    def heading(self) -> tuple[str, str]:
        now = self.session.view.status
        level = "" if now.level is None else f"Level {now.level}"
        hero = " · ".join(filter(None, ("Skipping" * self.session.skipping, now.hero.name, level)))
        return " · ".join(dict.fromkeys(filter(None, (now.place.name, now.region)))) or self.session.about.title, hero

    def shortcuts(self) -> Sequence[Shortcut]:
        uses = self.session.features
        keys = [
            Shortcut("question_mark", "Help", self.opening("help")),
            *[Shortcut("i", "Pack", self.opening("pack"))] * uses.pack,
            *[Shortcut("j", "Journal", self.opening("journal"))] * uses.journal,
            *[Shortcut("m", "Map", self.opening("map"))] * uses.map,
            *[Shortcut("u", "Undo", self.sending(replies.Undo()))] * self.session.can_undo,
            Shortcut("s", "Save", self.opening("saves")),
            Shortcut("k", "Stop" if self.session.skipping else "Skip", self.sending(replies.ToggleSkipping())),
            Shortcut("escape", "Menu", self.opening("pause")),
        ]
        if self.typing:
            # Letters belong to the answer. The menu has all the rest.
            keys = [
                replace(keys[0], key="f1") if self._asking else keys[0],
                replace(keys[-1], label="Menu, journal and pack" if uses.journal and uses.pack else "Menu"),
            ]
        if self.game.debugging:
            keys += [
                Shortcut("f2", "Debug", self._toggle_debug),
                Shortcut("f3", "Back", self.sending(replies.StepBack())),
            ]
        return keys

    def show(self) -> None:
        """Catch up with the session."""
        session = self.session
        entries, notices = session.output.take_entries(), " ".join(session.output.take_notices())
        self.menu.tell([*entries, *[Entry("note", notices)] * bool(notices)], session.settings.text_speed)
        same_scene, self._scene = self._scene == session.view.scene, session.view.scene
        rows = rows_for(session, self.game.router)
        unchanged = same_scene and [row.label for row in rows] == [row.label for row in self.menu.rows]
        self._follow_riddle()
        self.menu.numbered, self.menu.familiar = not self.typing, session.output.read_before
        self.menu.put(rows, self.menu.index if unchanged else 0)
        self._errors.display = bool(self.game.load_errors)
        self._arrange_side()
        self._take_focus()
        self.redraw()

    def on_mount(self) -> None:
        self._take_focus()

    async def take_input(self, event: events.Key | events.Paste) -> bool:
        if self.typing and await self._type(event):
            return True
        if isinstance(event, events.Paste) or self.focused in (self._debug, self._errors):
            return False
        if event.key in ("pageup", "pagedown"):
            self.menu.roll(self.menu.transcript.page * (-1 if event.key == "pageup" else 1))
        elif self._in_box and event.key in ("up", "down") and self.menu.rows:
            self._focus_box(False)
        elif self._in_box and event.key == "enter":
            self._submit()
        elif self._in_box or not self.menu.obey(event.key):
            return self.use_shortcut(event.key) or event.key not in ("tab", "shift+tab")
        return True

    async def _type(self, event: events.Key | events.Paste) -> bool:
        text, box = text_of(event), self.answer
        if not box.value and text in ((" ",) if self._asking else ("?", "？", " ")):
            return self.use_shortcut("question_mark") if text.strip() else self.menu.obey("space")
        erasing = isinstance(event, events.Key) and event.key == "backspace" and box.value
        if text or erasing:
            box.display = True
            self._focus_box(True)
        return self._in_box and await edit(box, event)

    def _submit(self) -> None:
        typed, riddle = self.answer.value.strip(), self._riddle
        if self._asking and (typed or not self.menu.transcript.unread):
            self.answer.clear()
            self.game.router.send(actions.Answer(typed))
        elif not typed:
            self.menu.read_on()
        elif not riddle:
            self._hold("That question has passed. Choose how to go on with ↑, ↓ and Enter.")
        elif riddle.answers and not riddle.is_listed(typed):
            self._hold("Type one of the answers, or choose it with ↑, ↓ and Enter.")
        else:
            self.answer.clear()
            self.game.router.send(actions.Answer(typed))
            if not riddle.is_right(typed):
                self._missed = riddle, self.session.position
                if self.is_active:
                    self.show()

    def _hold(self, why: str) -> None:
        """The text stays, selected so that more typing replaces it."""
        self.answer.select_all()
        self._focus_box(self._riddle is not None)
        self.say(why)

    def _follow_riddle(self) -> None:
        session = self.session
        meant_for = self._missed[0] if self._missed else self._riddle
        prompt = session.prompt
        self._riddle = prompt if isinstance(prompt, model.RiddlePrompt) and _is_typed(prompt) else None
        if self._missed and (
            self._riddle or isinstance(prompt, model.TextPrompt) or self._missed[1] is not session.position
        ):
            self._missed = None
        same = self._riddle and meant_for and self._riddle.question == meant_for.question
        if self.answer.value and not self._missed and not same and prompt != self._asking:
            self.answer.clear()
        self._asking = prompt if isinstance(prompt, model.TextPrompt) else None
        default = self._asking and bare(self._asking.default)
        asking = f"Type here, or press Enter for {default}" if default else "Type here, then press Enter"
        self.answer.placeholder = asking if self._asking else "Type your answer, or ↑ for the menu"
        self.answer.max_length = self._asking.longest if self._asking else LONGEST_ANSWER
        self.answer.display = bool(self._riddle or self._asking or self.answer.value)
        self._message = ("Choose with ↑, ↓ and Enter." if self._missed else "", "faint")

    @property
    def _in_box(self) -> bool:
        return self.answer.display and self.focused is not self.menu

    def _take_focus(self) -> None:
        self._focus_box(bool(self._asking or (self._riddle and (self.answer.value or not self._riddle.answers))))

    def _focus_box(self, wanted: bool) -> None:
        if self.is_running:
            self.set_focus(self.answer if wanted else self.menu, scroll_visible=False)

    def _arrange_side(self) -> None:
        """Once a story has had something for the side bar it keeps its place, so that the text does not jump about."""
        self._has_sidebar = self._has_sidebar or has_sidebar(self.session.view, self.game.gallery)
        beside = self._has_sidebar or self._debug.display
        for widget, wanted in ((self._sidebar, beside and not self._debug.display), (self._divider, beside)):
            if widget.display != wanted:
                widget.display = wanted
        self.set_class(not beside, "-text-only")

    def _toggle_debug(self) -> None:
        self._debug.display = not self._debug.display
        self._arrange_side()
        self._take_focus()
        self.redraw()

    def _load_errors(self, width: int) -> list[Line]:
        title = heading("This edit does not load. Play goes on with the last good story.", width)
        return [title, *paragraph(self.game.load_errors, width, "loss")]
