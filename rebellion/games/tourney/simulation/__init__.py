"""The rules of the tourney, in whole numbers."""
