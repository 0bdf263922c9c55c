"""Each private name of Textual's that the game relies on, so that an upgrade which drops one is noticed."""

import sys

import pytest
from textual.app import App

from rebellion.frontends.tui.widgets.line_view import LineView
from tests.support.sessions import in_square
from tests.support.tui import playing
from tools.harness.display import until

Terminal = pytest.importorskip("tools.harness.terminal", reason="this system has no pseudo-terminals").Terminal

SLOW_LINK = """
from textual.app import App
from rebellion.frontends.tui.games.screen import unsent_writes

class Flood(App):
    def on_mount(self):
        for _ in range(10):
            self._driver.write(" " * 200_000)
        self.exit(unsent_writes(self))

raise SystemExit(0 if Flood().run() else 9)
"""


def test_writes_that_the_terminal_has_yet_to_take_are_counted():
    with Terminal([sys.executable, "-c", SLOW_LINK], emulate=False) as terminal:
        assert terminal.exit_code() == 0


async def test_a_crash_is_kept_for_the_command_and_not_printed(capfd):
    def crash():
        raise ZeroDivisionError("a secret")

    with pytest.raises(ZeroDivisionError):
        async with playing(in_square()) as player:
            player.app.call_later(crash)
            await until(lambda: player.app.failure, "the failure", 10)
    assert isinstance(player.app.failure, ZeroDivisionError)
    assert "a secret" not in "".join(capfd.readouterr())
    assert callable(App._print_error_renderables)


def test_tips_and_toasts_can_be_switched_off():
    assert vars(App()).keys() >= {"_disable_tooltips", "_disable_notifications"}


async def test_a_sheet_forgets_what_it_has_repainted():
    app = App()
    async with app.run_test() as pilot:
        await app.mount(sheet := LineView(lambda *_: [[("word", "text")]]))
        await pilot.pause()
        sheet.refresh()
        assert sheet._dirty_regions
        sheet.render_lines(sheet.size.region)
        assert not sheet._dirty_regions
