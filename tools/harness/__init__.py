"""Drives the game for tests, tools and benchmarks: a terminal, a display and a sample session."""
