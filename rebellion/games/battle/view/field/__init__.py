"""Draws what is on the field."""
