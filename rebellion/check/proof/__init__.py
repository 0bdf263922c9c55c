"""Finds a real game for whatever can happen, and proves with decision diagrams that the rest cannot."""
