"""Finds soft-locks, or proves that there are none."""
