"""Reads the names and shop orders that a player types."""
