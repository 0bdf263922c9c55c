"""The sound process: obeys orders from standard input until that ends."""

import json
import os
import threading
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

import pygame

from rebellion.desktop.child_stdin import take_stdin
from rebellion.desktop.sound import cache, mixer, recorded
from rebellion.desktop.sound.synthesis.effects import CUES
from rebellion.music import tunes
from rebellion.music.notes import TuneError

_FADE_STEP_SECONDS = 0.01


class Server:
    def __init__(self, music_folder: Path | None) -> None:
        self._folder = music_folder
        self._inbox: SimpleQueue[list[Any]] = SimpleQueue()
        self._to_render: SimpleQueue[str] = SimpleQueue()
        self._music = mixer.Music()
        self._effects = mixer.Effects(recorded.effects_of(music_folder.parent) if music_folder else {})
        self._wanted: str | None = None
        self._playing: str | None = None

    def run(self) -> None:
        threading.Thread(target=self._listen, args=(take_stdin(),), daemon=True).start()
        threading.Thread(target=self._render, daemon=True).start()
        while True:
            fading = self._music.step() | self._effects.step()
            try:
                order = self._inbox.get(timeout=_FADE_STEP_SECONDS if fading else None)
            except Empty:
                continue
            if order == ["quit"]:
                return
            self._obey(order)

    def _obey(self, order: list[Any]) -> None:
        match order:
            case ["volumes", int() | float() as music, int() | float() as effects]:
                self._music.volume, self._effects.volume = music / 100, effects / 100
            case ["effect", str(name)]:
                seconds = self._effects.play(name)
                if name in CUES:
                    self._music.duck(seconds * 0.7)
            case ["music", None]:
                self._wanted = self._playing = None
                self._music.play(None)
            case ["music", str(name)] if name != self._wanted:
                self._wanted = name
                self._to_render.put(name)
            case ["rendered", name, bytes(samples)] if name == self._wanted != self._playing:
                self._playing = name
                self._music.play(samples)

    def _listen(self, pipe: int) -> None:
        pending = b""
        with suppress(OSError):
            while chunk := os.read(pipe, 65536):
                *lines, pending = (pending + chunk).split(b"\n")
                for line in lines:
                    with suppress(ValueError):
                        self._inbox.put(json.loads(line))
        self._inbox.put(["quit"])

    def _render(self) -> None:
        """Runs apart from the orders, so that a new tune holds up no effect. A broken tune plays as silence."""
        while True:
            name = self._to_render.get()
            if name == self._wanted:
                try:
                    self._inbox.put(["rendered", name, self._samples(name)])
                except (TuneError, MemoryError, pygame.error):
                    self._inbox.put(["rendered", name, b""])

    def _samples(self, name: str) -> bytes:
        path = tunes.find(self._folder, name)
        return recorded.samples(tunes.recording(path)) if tunes.is_recorded(path) else cache.samples(tunes.midi(path))


def serve(music_folder: Path | None) -> None:
    if mixer.open_device():
        Server(music_folder).run()
        pygame.mixer.quit()
