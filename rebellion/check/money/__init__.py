"""Finds gold and goods that can be gained without limit."""
