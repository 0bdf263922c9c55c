"""Runs any game for the canvas."""
