"""Draws a siege, and turns presses into orders."""
