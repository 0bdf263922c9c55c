"""Keeps a story's game of turns as it is played, so that any save of that moment finds it again."""

from dataclasses import replace
from itertools import product

from rebellion.session.play import Play
from rebellion.session.prompts.model import GamePrompt, MatchOfferPrompt
from rebellion.session.saves.kept_games import Keeper, KeptGames, game_of_key
from rebellion.stored_json import digest
from rebellion.story.scenes import Match


def offered_again(play: Play, offer: MatchOfferPrompt) -> MatchOfferPrompt:
    if not _begun(play):
        return offer
    first, *rest = offer.options
    return replace(offer, options=(replace(first, label="Go on with the game"), *rest))


def taken_up(play: Play, game: GamePrompt) -> GamePrompt:
    """From where it was left, if it has been begun."""
    if game.by_bot or not game.setup.KIND.in_turns:
        return game
    shelf, key = _shelf(play), _begun(play) or _keys(play)[0]
    if kept := shelf.read(key):
        game = replace(game, setup=kept.setup, preferences=replace(game.preferences, resume=kept.encode()))
    return replace(game, so_far=shelf.keeper(key))


def forget(play: Play, game: GamePrompt | None) -> None:
    """Once it is settled, whether by the player or by a bot in their place."""
    if game and isinstance(game.so_far, Keeper):
        game.so_far.drop()
    elif isinstance(play.way_out(), Match) and (key := _begun(play)) and (shelf := _shelf(play)).read(key):
        shelf.drop(key)


def _begun(play: Play) -> str:
    """The key of the latest that is kept for this moment, if any is."""
    wanted, keys = _keys(play), _shelf(play).keys()
    return next((key for key in keys if game_of_key(key) in wanted), "")


def _shelf(play: Play) -> KeptGames:
    return KeptGames(play.saves.folder.storage, "story", play.output.notices.append)


def _keys(play: Play) -> list[str]:
    """The one to keep it under, and then those that it may have from before a renaming."""
    match, ids = play.way_out(), play.former_ids
    assert isinstance(match, Match)
    terms, entrant = play.engine.match_on_offer(play.state)
    # A twist has no row under `renamed`, so it goes by its place. Earlier files went by its id.
    twists = tuple(map(list(terms.twists).index, entrant.twists)), entrant.twists
    parts = product(ids.names(match.SECTION, terms.id), ids.names("heroes", play.state.hero), [entrant.seed], twists)
    return [digest(repr(each).encode()) for each in parts]
