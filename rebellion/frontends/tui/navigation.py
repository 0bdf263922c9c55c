"""What a screen may ask of the application and its router, so that no screen imports either."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, Protocol

from rebellion.frontends.tui.held_keys import HeldKeys
from rebellion.graphics.sprite_library import SpriteLibrary
from rebellion.story.about import About

if TYPE_CHECKING:
    from rebellion.lobby.offers import Opening
    from rebellion.session.output.splashes import Splash
    from rebellion.session.prompts.replies import Reply
    from rebellion.session.saves.save_file import Save
    from rebellion.session.session import Session

Overlay = Literal["help", "pack", "journal", "map", "saves", "settings", "endings", "achievements", "form", "pause"]


class Router(Protocol):
    def send(self, reply: "Reply") -> None:
        """Reply to the session and show the result, or else why it cannot be done."""

    def follow(self, clear: bool = False) -> None:
        """Catch up with the session. `clear` closes whatever has been opened over the prompt's own screen."""

    def open(self, overlay: Overlay) -> None: ...

    def visit(self, opening: "Opening") -> None: ...

    def load(self, save: "Save") -> None: ...

    def splash(self, splash: "Splash", then: Callable[[], object] | None) -> None: ...


class Application(Protocol):
    about: About
    gallery: SpriteLibrary
    debugging: bool
    load_errors: str
    held_keys: HeldKeys

    @property
    def session(self) -> "Session": ...

    @property
    def router(self) -> Router: ...

    def painted(self) -> None: ...
