"""Screens that are only read."""
