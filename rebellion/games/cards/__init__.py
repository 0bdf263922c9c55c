"""The tavern game of cards, armies and sealed orders."""
