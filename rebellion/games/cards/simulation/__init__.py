"""The rules of the card game, with nothing of how it is shown."""
