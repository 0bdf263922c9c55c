"""Plays a game of turns in lines of text, for the story or for a lobby."""

import sys
import time
from collections.abc import Callable, Iterable
from typing import Any

from rebellion.frontends.plain.console import Quit, ask, say
from rebellion.games.pilots import seated
from rebellion.games.recording import Recording
from rebellion.games.registry import game_of
from rebellion.games.typed_view import TypedView
from rebellion.lobby.launcher import Ended, Showing, UnseenLauncher
from rebellion.rules.game_setup import GameResult
from rebellion.safe_text import without_controls
from rebellion.session.prompts.model import GamePrompt
from rebellion.session.prompts.replies import GameEnded

LEAVING = ("leave", "back", "save")
SCREENFUL = 100


class TypedLauncher(UnseenLauncher):
    """A person can play only a game of turns. Any other is left to a bot."""

    def start(self, showing: Showing, ended: Ended) -> None:
        if showing.pilot is None:
            ended(play_typed(showing)[0], "")
        else:
            super().start(showing, ended)


def play_for_story(game: GamePrompt, send: Callable[[GameEnded], object]) -> None:
    result = None
    try:
        _, result = play_typed(Showing(game.setup, game.preferences, so_far=game.so_far))
    finally:
        send(GameEnded(result))


def play_typed(showing: Showing) -> tuple[Recording, GameResult | None]:
    """With no result if the player leaves before the end. Raises Quit."""
    setup, game = showing.setup, game_of(showing.setup)
    recording = Recording.decode(showing.options.resume, "The game") if showing.options.resume else Recording(setup)
    state, bots = recording.verify(), seated(game, setup, (None, *showing.rivals))
    view, shared = game.typed_view(state, showing.options.teach), game.players(setup) - len(bots) > 1
    _print(view.opening())
    while (result := game.result(state)) is None:
        if showing.so_far:
            showing.so_far(recording.encode().decode())
        inputs = {}
        for player in game.to_move(state):
            given = bots[player](state) if player in bots else _turn(view, player, shared and game.has_secrets)
            if given is None:
                return recording, None
            inputs[player] = given
        game.step(state, inputs)
        recording.add(inputs, state)
        _print(view.stepped())
    return recording, result


def _turn(view: TypedView[Any, Any], player: int, secret: bool) -> Any:
    if secret:
        say(f"\n{view.name(player)} to play. When nobody else is looking, press Enter.")
        if _leaves(ask()):
            return None
    _print(view.position(player))
    began = time.monotonic()
    while (given := view.take_input(player)) is None:
        if _leaves(line := ask()):
            break
        if 0 < view.seconds() < time.monotonic() - began:
            say("Time ran out before that line. Your earlier orders stand.")
            view.time_up(player)
            continue
        try:
            _print(view.answer(player, line))
        except ValueError as refusal:
            say(str(refusal))
    if secret and sys.stdout.isatty():
        print("\n" * SCREENFUL)
    return given


def _leaves(line: str) -> bool:
    if line.lower() in ("quit", "exit"):
        raise Quit
    return line.lower() in LEAVING


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        if line.startswith(" "):
            print(without_controls(line))
        else:
            say(line)
