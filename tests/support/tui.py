"""Runs the real application with no terminal, and reads its screen."""

import contextlib

from rebellion.frontends.tui.app import RebellionApp
from rebellion.frontends.tui.screens.splash import SplashScreen
from tools.harness.display import until


class Player:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def lines(self):
        return [strip.text.replace("\u00a0", " ") for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.pilot.pause()

    async def sees(self, *words):
        def missing():
            text = self.text
            return [word for word in words if word not in text]

        await until(lambda: self.app.failure or not missing(), f"{missing()} in\n{self.text}")
        assert not self.app.failure

    async def click(self, words, on=None):
        """Click on some words, or on a sign in the same line."""
        await self.sees(words)
        y, line = next((y, line) for y, line in reversed(list(enumerate(self.lines))) if words in line)
        await self.pilot.click(offset=(line.index(on or words), y))
        await self.pilot.pause()

    async def dismiss_splashes(self):
        while isinstance(self.app.screen, SplashScreen):
            await self.press("z")


@contextlib.asynccontextmanager
async def playing(session, size=(80, 24), **options):
    app = RebellionApp(session.about, session.play.story.folder, lambda: session, **options)
    try:
        async with app.run_test(size=size) as pilot:
            await until(lambda: app.failure or "router" in vars(app), "the session")
            await pilot.pause()
            yield Player(app, pilot)
    finally:
        session.close()
