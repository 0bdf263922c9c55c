"""Draws the card game, and turns presses into orders."""
