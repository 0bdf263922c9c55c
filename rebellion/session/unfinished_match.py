"""Keeps a story's game of turns as it is played, so that any save of that moment finds it again."""

from dataclasses import replace

from rebellion.session.play import Play
from rebellion.session.prompts.model import GamePrompt, MatchOfferPrompt
from rebellion.session.saves.kept_games import KeptGames
from rebellion.stored_json import digest
from rebellion.story.scenes import Match


def offered_again(play: Play, offer: MatchOfferPrompt) -> MatchOfferPrompt:
    if _key(play) not in _shelf(play).keys():  # noqa: SIM118
        return offer
    first, *rest = offer.options
    return replace(offer, options=(replace(first, label="Go on with the game"), *rest))


def taken_up(play: Play, game: GamePrompt) -> GamePrompt:
    """From where it was left, if it has been begun."""
    if game.by_bot or not game.setup.KIND.in_turns:
        return game
    shelf, key = _shelf(play), _key(play)
    if kept := shelf.read(key):
        game = replace(game, setup=kept.setup, preferences=replace(game.preferences, resume=kept.encode()))
    return replace(game, so_far=shelf.keeper(key))


def forget(play: Play) -> None:
    if isinstance(play.way_out(), Match):
        _shelf(play).drop(_key(play))


def _shelf(play: Play) -> KeptGames:
    return KeptGames(play.saves.folder.storage, "story", play.output.notices.append)


def _key(play: Play) -> str:
    terms, entrant = play.engine.match_on_offer(play.state)
    return digest(repr((terms.id, play.state.hero, entrant.seed, entrant.twists)).encode())
