"""Holds the game that is under way on the page, for the session or a lobby."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from rebellion.browser.packed_sprites import PackedLibrary
from rebellion.rules.game_setup import GameResult
from rebellion.session.host import Speakers
from rebellion.session.prompts.model import GamePrompt
from rebellion.session.prompts.replies import GameEnded

if TYPE_CHECKING:
    from rebellion.frontends.web.games.shown_game import ShownGame
    from rebellion.frontends.web.games.unseen_game import UnseenGame
    from rebellion.games.recording import Recording
    from rebellion.lobby.launcher import Showing

Ended = Callable[[GameResult | None, "Recording"], object]


class PageLauncher:
    def __init__(self, sound: Speakers, gallery: PackedLibrary) -> None:
        self.gallery, self._sound = gallery, sound
        self.current: ShownGame | UnseenGame | None = None
        self._ended: Ended = lambda *_: None
        self._by_touch = self._reduced_motion = False

    def note_player(self, by_touch: bool, reduced_motion: bool) -> None:
        self._by_touch, self._reduced_motion = by_touch, reduced_motion

    def prepare(self) -> None:
        pass

    def dismiss(self) -> None:
        pass

    def start(self, game: GamePrompt, send: Callable[[GameEnded], object]) -> None:
        from rebellion.games.registry import game_of
        from rebellion.lobby.launcher import Showing

        kind = game.setup.KIND

        def ended(result: GameResult | None, _: object) -> None:
            send(GameEnded(result, kind.bot_played * game.by_bot if result else f"The {kind.noun} was broken off."))

        pilot = game_of(game.setup).bots[-1] if game.by_bot else None
        self.show(Showing(game.setup, game.preferences, pilot, game.so_far), ended)

    def show(self, showing: "Showing", ended: Ended) -> None:
        """A bot plays unseen, and recorded inputs are watched."""
        # Imported only now, so that the story starts sooner.
        from rebellion.frontends.web.games.shown_game import ShownGame
        from rebellion.frontends.web.games.unseen_game import UnseenGame

        self._ended, options = ended, showing.options
        if isinstance(showing.pilot, str):
            self.current = UnseenGame(showing.setup, showing.pilot, showing.rivals)
            return
        if self._reduced_motion:
            options = replace(options, shake=False, flashing=False)
        options = replace(options, auto_fire=options.auto_fire or self._by_touch)
        self.current = ShownGame(replace(showing, options=options), self.gallery, self._by_touch)
        self.current.runner.effect = self._sound.effect

    def tick(self, seconds: float) -> str:
        """What to paint, as JSON. `done` says that it is time to `finish`."""
        assert self.current
        return self.current.tick(seconds)

    def take(self, event: str) -> str:
        """One event from a device, as JSON. Gives the control that it works, if any."""
        return self.current.take(event) if self.current else ""

    def finish(self) -> None:
        game, self.current = self.current, None
        if game:
            self._ended(game.result, game.recording)
