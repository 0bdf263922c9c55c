"""Searches forward through a calendar, many states at a stroke, leaving out those that others dominate."""
