"""The window's frame loop, for one game."""

import time

import pygame

from rebellion.frontends.window.drawing.compositor import Compositor
from rebellion.frontends.window.input.devices import InputDevices
from rebellion.frontends.window.screen import Screen
from rebellion.games.runner import Runner
from rebellion.graphics.sprite_cache import SpriteCache
from rebellion.graphics.theme import theme_of

FRAME = 1 / 60
RESTING_FRAME = 1 / 20
NEW_SURFACE = (pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED, pygame.WINDOWEXPOSED)
"""After these SDL may have thrown the window's pixels away."""


class Loop:
    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        theme = theme_of(runner.options.frame)
        self.screen = Screen(runner.view.title, theme)
        self.page = Compositor(SpriteCache(runner.options.story_folder), theme)
        self.devices = InputDevices(runner, self.screen, self.page)
        self._closed = False

    @property
    def finished(self) -> bool:
        # A key still held would repeat into the terminal, and pick whatever the story offers next.
        return self._closed or (self.runner.done and not self.devices.key_held)

    def frame(self, seconds: float) -> None:
        events = pygame.event.get()
        for event in events:
            self._closed |= event.type in (pygame.QUIT, pygame.WINDOWCLOSE)
            if event.type in NEW_SURFACE:
                self.screen.spoil()
            self.devices.handle(event)
        self.runner.advance(seconds)
        if events or self.runner.running or not self.page.hotspots:
            self.page.draw(self.runner.drawing())
            self.screen.show(self.page.surface)

    def run(self) -> None:
        due = time.perf_counter()
        while not self.finished:
            # Whole frames on a fixed beat, since measured time would give some frames two steps and others none.
            length = FRAME if self.runner.running else RESTING_FRAME
            due += length
            early = due - time.perf_counter()
            missed = int(-early / length) if early < 0 else 0
            due += missed * length
            time.sleep(max(0, early))
            self.frame(length * (1 + missed))
