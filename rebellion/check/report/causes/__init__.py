"""Follows findings back to the slips that they come from."""
