"""Feeds damaged files and random input to the game."""
