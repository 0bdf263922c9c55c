"""The data of the tourney."""
