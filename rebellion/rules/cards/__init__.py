"""The data of the card game."""
