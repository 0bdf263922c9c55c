"""Real Chromium, a static host on loopback, and a player's way round the page."""

import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Frame, Locator, Page, sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome", "chrome"))), None)
WIDE: dict[str, Any] = {"viewport": {"width": 1280, "height": 800}}
PHONE: dict[str, Any] = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SHORT_PHONE = {**PHONE, "viewport": {"width": 390, "height": 664}}
"""With the browser's own bars showing."""
OVERFLOWING = """[...document.querySelectorAll("html, .scroll, .title, dialog")]
  .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.className)"""
PATIENCE_MS = 90_000
_DOUBLE_TAP_SECONDS = 0.45
"""Chromium counts taps as one gesture while they are near each other and under 0.4 seconds apart."""
_FLAGS = ("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update")
_AWAIT_CLICK = """() => {
  window.clicked = new Promise((done) => addEventListener("click", () => done(), { capture: true, once: true }));
}"""
_CLICKED = "Promise.race([clicked, new Promise((done) => setTimeout(done, 1000))])"
"""A tap's click comes after the finger has lifted, and not at all where the page swallows it."""
_IN_PYTHON = """async ([code, shows]) => {
  const { python } = await import("page/python.js");
  const { presenter, refresh } = await import("page/connection.js");
  python.globals.set("presenter", presenter);
  const result = python.runPython(code);
  if (shows) refresh();
  return result;
}"""


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)
        try:
            yield browser
        finally:
            browser.close()


class StaticHost(ThreadingHTTPServer):
    """It sends no special headers, and notes each path that is asked for."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=str(folder)))
        self.folder, self.address = folder, f"http://127.0.0.1:{self.server_port}/"
        self.asked: list[str] = []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *details: object) -> None:
        self.shutdown()
        self.server_close()


class _Handler(SimpleHTTPRequestHandler):
    server: StaticHost

    def do_GET(self) -> None:
        self.server.asked.append(self.path)
        with suppress(ConnectionError):
            super().do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Player:
    """Finds things by role and name, as a screen reader would."""

    def __init__(self, page: Page | Frame) -> None:
        self.page = page
        self._tapped = 0.0

    def button(self, name: str) -> Locator:
        """In the dialog, if one is open."""
        scope = self.page.locator("dialog[open]" if self.page.locator("dialog[open]").count() else "body")
        return scope.get_by_role("button", name=name).first

    def wait_for_title(self) -> "Player":
        self.page.get_by_role("button", name="New game").wait_for(timeout=PATIENCE_MS)
        return self

    def press(self, *names: str) -> None:
        """Each button in turn, and on past any splashes."""
        for name in names:
            self.click(name)
            self.pass_splashes()

    def click(self, name: str) -> None:
        button = self.button(name)
        if self.page.evaluate("matchMedia('(pointer: coarse)').matches"):
            self.tap(button)
        else:
            button.click()

    def tap(self, target: Locator) -> None:
        """One of several choices ignores the second tap of a double tap, so it is given a tap of its own."""
        if target.evaluate("(target) => target.matches('.choice:not(:only-child)')"):
            time.sleep(max(0, self._tapped + _DOUBLE_TAP_SECONDS - time.monotonic()))
        self.page.evaluate(_AWAIT_CLICK)
        target.tap()
        self.page.evaluate(_CLICKED)
        self._tapped = time.monotonic()

    def pass_splashes(self) -> None:
        while self.page.locator("dialog.as-splash[open]").count():
            self.click("Continue")

    @property
    def text(self) -> str:
        return self.page.get_by_role("log", include_hidden=True).text_content() or ""

    def in_python(self, code: str, shows: bool = False) -> Any:
        """Runs it in the page's own Pyodide, with the page's `presenter`. With `shows`, the next frame is shown."""
        return self.page.evaluate(_IN_PYTHON, [code, shows])
