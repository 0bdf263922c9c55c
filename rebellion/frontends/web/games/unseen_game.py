"""A game that a bot plays, a slice at a time so that the page stays alive."""

import json
import time
from collections.abc import Sequence

from rebellion.frontends.web.navigation import Json
from rebellion.games.pilots import Pilot, bots_for
from rebellion.games.recording import Recording
from rebellion.games.registry import game_of
from rebellion.rules.game_setup import GameResult, GameSetup, require_within

SLICE_SECONDS = 0.1


class UnseenGame:
    def __init__(self, setup: GameSetup, bot: str, rivals: Sequence[Pilot]) -> None:
        game = self._game = game_of(setup)
        self._setup, self._state = setup, game.start(setup)
        self._bots = bots_for(game, setup, bot, rivals)
        self.recording = Recording(setup)

    @property
    def result(self) -> GameResult | None:
        return self._game.result(self._state)

    def describe(self) -> Json:
        kind = self._setup.KIND
        return {"unseen": True, "title": kind.title, "words": kind.bot_is_playing}

    def tick(self, seconds: float) -> str:
        game, state, until = self._game, self._state, time.perf_counter() + SLICE_SECONDS
        while (result := self.result) is None and time.perf_counter() < until:
            inputs = {player: self._bots[player](state) for player in game.to_move(state)}
            game.step(state, inputs)
            self.recording.add(inputs, state)
        if result:
            require_within(self._setup.bounds, result)
        return json.dumps({"done": result is not None})

    def take(self, event: str) -> str:
        return ""
