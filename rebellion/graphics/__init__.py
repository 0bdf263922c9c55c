"""Sprites, the font, draw lists and panels. It knows no game."""
