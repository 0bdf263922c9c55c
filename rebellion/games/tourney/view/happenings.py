"""What has just happened, as sounds, rising words and poses that last a moment."""

from typing import NamedTuple

from rebellion.games.tourney.simulation.fighter import Fighter
from rebellion.games.tourney.simulation.gear import POWERS, WEAPONS
from rebellion.games.tourney.simulation.state import Event
from rebellion.games.tourney.view.sides import on_field
from rebellion.graphics import colours
from rebellion.graphics.sprite import Colour

WORDS_LAST = 1.0
_SOUNDS = {
    "placed": "coin",
    "swing": "swing",
    "shot": "shoot",
    "hit": "hit",
    "warded": "block",
    "fell": "fell",
    "broke": "refuse",
    "jump": "throw",
    "took": "card",
    "used": "power_up",
    "braced": "block",
    "time": "warn",
    "pelted": "hurt",
}


class Words(NamedTuple):
    text: str
    over: Fighter
    colour: Colour
    at: float
    big: bool = False


class Happenings:
    def __init__(self) -> None:
        self.words: list[Words] = []
        self.struck: dict[Fighter, float] = {}
        self.swung: dict[Fighter, float] = {}
        self.bolt: tuple[Fighter, Fighter, float] | None = None
        self.news = ("", 0.0)
        """A line, and when it goes."""

    def note(self, event: Event, now: float, runner: Fighter | None) -> str:
        """Gives its sound."""
        kind, who, other, amount, words = event
        self.words = [each for each in self.words if now - each.at < WORDS_LAST]
        if who is None:
            return ""
        if kind in ("swing", "shot"):
            self.swung[who] = now
            self.bolt = (who, other, now) if kind == "shot" and other else None
        elif kind in ("hit", "pelted"):
            self.struck[who] = now
            self.words.append(Words(str(amount), who, colours.ROSE if who is runner else colours.GOLD, now, big=True))
            if who is runner and other:
                self.news = (f"{on_field(other.person.name)} was on watch, and strikes first", now + 2)
                return "hurt"
            if kind == "pelted":
                self.news = ("The crowd is tired of waiting, and throws turnips", now + 2.5)
            return {"From behind": "critical", "Braced": "block"}.get(words, _SOUNDS[kind])
        elif kind == "warded":
            self.words.append(Words("Warded", who, colours.ICE, now))
        elif kind == "fell":
            self.news = (f"{on_field(who.person.name)} is down", now + 2)
        elif kind == "broke":
            self.news = (f"The {words} is used up", now + 2)
        elif kind in ("took", "used"):
            self.news = (describe(words), now + 2.5)
            if amount:
                self.words.append(Words(f"+{amount}", who, colours.YOUNG_LEAF, now, big=True))
        return _SOUNDS[kind]


def describe(item: str) -> str:
    return f"{item.capitalize()}: {(POWERS.get(item) or WEAPONS[item].about).lower()}"
