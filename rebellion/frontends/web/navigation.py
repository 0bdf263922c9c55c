"""What is open over the session's prompt, and what each control on the page would do."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count
from typing import Any, Literal

from rebellion.lobby.offers import Opening
from rebellion.session.output.splashes import Splash
from rebellion.session.prompts.model import Option
from rebellion.session.prompts.replies import Reply
from rebellion.session.session import Session

Json = dict[str, Any]
Deed = Callable[[], object]
Overlay = Literal[
    "standing", "menu", "help", "pack", "journal", "map", "saves", "settings", "endings", "achievements", "debug"
]


class Navigation:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.overlay: Overlay | None = None
        self.lobby: Opening | None = None
        self.splash: tuple[Splash, Deed] | None = None
        """With what follows it."""
        self.question: tuple[str, str, Sequence[tuple[str, Deed]]] | None = None
        """A title, some words and the answers. The first is the harmless one."""
        self.message: Json | None = None
        self.download: Json | None = None
        self.deeds: dict[int, Callable[[Any], object]] = {}
        """Those of the latest frame. No number is used twice, so a click on an earlier frame does nothing."""
        self._numbers = count(1)

    def taking(self, deed: Callable[[Any], object]) -> int:
        """The number by which the page has this done, with a value."""
        self.deeds[number := next(self._numbers)] = deed
        return number

    def doing(self, deed: Deed) -> int:
        return self.taking(lambda _: deed())

    def choice(self, label: str, deed: Deed | None, note: str = "") -> Json:
        return {"label": label, "act": self.doing(deed) if deed else None, "note": note}

    def choices(self, options: Iterable[Option]) -> list[Json]:
        return [
            self.choice(each.label, self.sending(each.reply) if each.reply else None, each.note) for each in options
        ]

    def sending(self, reply: Reply) -> Deed:
        return partial(self.send, reply)

    def send(self, reply: Reply) -> None:
        """Raises one of REFUSALS, and then what is open stays open."""
        self.session.reply(reply)
        self.session.sound.effect("select")
        self.overlay = None

    def opening(self, overlay: Overlay | None) -> Deed:
        return partial(setattr, self, "overlay", overlay)

    def splashing(self, splash: Splash, then: Deed) -> Deed:
        return partial(setattr, self, "splash", (splash, then))

    def ask(self, title: str, words: str, *answers: tuple[str, Deed]) -> None:
        self.question = title, words, answers

    def say(self, text: str, kind: Literal["note", "gain", "loss"] = "note") -> None:
        self.message = {"text": text, "kind": kind}

    def offer_file(self, name: str, data: bytes) -> None:
        self.download = {"name": name, "text": data.decode()}


def nothing() -> None:
    pass
