"""Draws a tourney, and turns presses into orders."""
