"""The data of the siege game."""
