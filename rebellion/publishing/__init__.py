"""Builds the static site on which a story is played, and writes or serves it."""
