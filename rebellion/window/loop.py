"""One battle in the window, from its ready page to its closing banner."""

import time

import pygame

from rebellion.art.bout import Bout
from rebellion.art.pixels import Studio
from rebellion.window.devices import Devices
from rebellion.window.page import Page
from rebellion.window.screen import Screen

FRAME = 1 / 60
RESTING_FRAME = 1 / 20


class Loop:
    def __init__(self, bout: Bout) -> None:
        self.bout = bout
        self.screen = Screen(bout.title)
        self.page = Page(Studio(bout.options.story_folder), bout.scenery)
        self.devices = Devices(bout, self.screen, self.page)
        self._closed = False

    @property
    def finished(self) -> bool:
        # A key still held would repeat into the terminal, and pick whatever the story offers next.
        return self._closed or (self.bout.done and not self.devices.key_held)

    def frame(self, seconds: float) -> None:
        events = pygame.event.get()
        for event in events:
            self._closed |= event.type in (pygame.QUIT, pygame.WINDOWCLOSE)
            self.devices.handle(event)
        self.bout.advance(seconds)
        if events or self.bout.running or not self.page.hotspots:
            self.page.draw(self.bout.drawing())
            self.screen.show(self.page.surface)

    def run(self) -> None:
        due = time.perf_counter()
        while not self.finished:
            # Whole frames on a fixed beat, since measured time would give some frames two steps and others none.
            length = FRAME if self.bout.running else RESTING_FRAME
            due += length
            early = due - time.perf_counter()
            missed = int(-early / length) if early < 0 else 0
            due += missed * length
            time.sleep(max(0, early))
            self.frame(length * (1 + missed))
