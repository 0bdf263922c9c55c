"""The cards that a game earns: one for playing, two and better luck for winning, and a prize for a first win."""

from random import Random

from rebellion.lobby.cards.collection import Winnings
from rebellion.rules.cards.card import MOST_COPIES, RARITIES, WarCard
from rebellion.rules.cards.card_player import CardPlayer
from rebellion.rules.cards.pack import Pack
from rebellion.rules.cards.setup import CardsSetup
from rebellion.rules.game_setup import GameResult
from rebellion.session.progress.former_ids import FormerIds

LEAST_TURNS = 4
"""A game that is given up sooner earns nothing."""
_LUCK = {False: (12, 6, 2, 0.3, 0.3), True: (5, 7, 5, 1, 1)}
"""The weight of each rarity, by whether the game was won."""


def settle(
    winnings: Winnings, pack: Pack, setup: CardsSetup, result: GameResult, rival: CardPlayer | None, ids: FormerIds
) -> list[WarCard]:
    won, chance, earned = result.verdict == "win", Random(setup.seed), []
    if rival:
        if won and rival.prize and not winnings.wins.get(rival.id):
            earned.append(pack.cards[rival.prize])
        winnings.wins[rival.id] = winnings.wins.get(rival.id, 0) + won
    played = rival.id if rival else ""
    winnings.games[played] = winnings.games.get(played, 0) + 1
    prizes_stand = result.outcomes["turns"] >= LEAST_TURNS or (won and bool(setup.seats[1].bot))
    deck = ids.counts("cards", setup.seats[0].deck)
    for _ in range((1 + won) * prizes_stand):
        held = {name: winnings.cards.get(name, 0) + deck.get(name, 0) for name in pack.cards}
        wanted = [
            card for card in pack.cards.values() if held[card.id] < MOST_COPIES[card.rarity] and card not in earned
        ]
        cards = wanted or list(pack.cards.values())
        suits = setup.seats[0].resources
        weights = [_LUCK[won][RARITIES.index(card.rarity)] * (4 if card.resource in suits else 1) for card in cards]
        earned += chance.choices(cards, weights)
    for card in earned:
        winnings.cards[card.id] = winnings.cards.get(card.id, 0) + 1
    return earned
