"""Turns a step's events into sounds, and into sparks, arrows and bolts that last a moment."""

from collections.abc import Iterator
from random import Random

from rebellion.games.siege.simulation.pieces import BLUE, RED, Event
from rebellion.games.siege.simulation.war import War
from rebellion.games.siege.view.town_marks import LIGHT
from rebellion.games.siege.view.weather_marks import SOUNDS
from rebellion.graphics import colours
from rebellion.graphics.draw_list import HEIGHT, WIDTH, Box, Label, Mark, Oval, Picture, SpriteVariant, Stroke
from rebellion.rules.game_options import GameOptions
from rebellion.rules.siege.towns import PIXEL

SECONDS = {"blow": 0.24, "clash": 0.3, "arrow": 0.22, "capture": 1.2, "lightning": 0.9}
MOST = 60
SOUND_REST = 0.14


class Effects:
    def __init__(self, war: War, options: GameOptions, sounds: list[str]) -> None:
        self._war, self._options, self._sounds = war, options, sounds
        self._live: list[tuple[float, Event]] = []
        self._heard: dict[str, float] = {}

    def note(self, now: float) -> None:
        self._live = [(born, event) for born, event in self._live if now - born < SECONDS[event.kind]]
        for event in self._war.events:
            if event.kind in SECONDS and (len(self._live) < MOST or event.kind in ("capture", "lightning")):
                self._live.append((now, event))
            if (sound := self._sound_of(event)) and now - self._heard.get(sound, -1) > SOUND_REST:
                self._heard[sound] = now
                self._sounds.append(sound)

    def _sound_of(self, event: Event) -> str:
        match event.kind:
            case "march":
                return "march" * (event.side == BLUE)
            case "capture":
                return "power_up" if event.side == BLUE else "hurt" if event.amount else "fell"
            case "weather":
                return SOUNDS[self._war.setup.map.season]
            case "relief":
                return "warn" if event.side == RED else "talent"
        return {"blow": "hit", "clash": "block", "arrow": "shoot", "lightning": "thunder"}.get(event.kind, "")

    def just_taken(self, now: float) -> set[int]:
        recent = (event for born, event in self._live if now - born < 0.15 and self._options.flashing)
        return {event.town for event in recent if event.kind == "capture"}

    def shake(self, now: float) -> tuple[int, int]:
        losses = (born for born, event in self._live if event.kind == "capture" and event.amount < 0)
        shaken = self._options.shake and any(now - born < 0.2 for born in losses)
        return ((2, 0), (-2, 1))[int(now * 30) % 2] if shaken else (0, 0)

    def marks(self, now: float) -> Iterator[Mark]:
        for born, event in self._live:
            x, y, age = event.x / PIXEL, event.y / PIXEL, (now - born) / SECONDS[event.kind]
            if age >= 1:
                continue
            if event.kind == "arrow":
                tower = self._war.towns[event.town]
                across, down = x - tower.x / PIXEL, y - tower.y / PIXEL + 12
                tip, tail = 1 - min(1, age + 0.25), 1 - age
                yield Stroke(x - across * tail, y - down * tail, x - across * tip, y - down * tip, colours.WHITE)
            elif event.kind == "capture":
                if age < 0.5:
                    radius = 14 + round(44 * age)
                    yield Oval(x, y, radius, radius, LIGHT[event.side], hollow=True)
                if event.amount:
                    ink = colours.GOLD if event.amount > 0 else LIGHT[RED]
                    yield Label(f"{event.amount:+}", x, y - 20 - 12 * age, ink)
            elif event.kind == "lightning":
                yield from self._bolt(event, x, y, age)
            else:
                yield Picture(SpriteVariant("siege_spark", int(age * 3), 0), x, y - 2, fine=True)

    def _bolt(self, event: Event, x: float, y: float, age: float) -> Iterator[Mark]:
        if age < 0.1 and self._options.flashing:
            yield Box(0, 0, WIDTH, HEIGHT, colours.WHITE, 36)
        if age < 0.35:
            chance = Random(event.x)
            bends = [(x + chance.randint(-6, 6) * bool(up), y - 11 * up) for up in range(6)]
            for thick, ink in ((3, colours.GOLD), (1, colours.WHITE)):
                yield from (Stroke(*bends[at], *bends[at + 1], ink, thick=thick) for at in range(5))
            yield Picture(SpriteVariant("siege_spark", int(age * 8), 0), x, y, fine=True)
        if event.amount:
            yield Label(f"-{event.amount}", x + 10, y - 4 - 10 * age, LIGHT[event.side])
