"""Turns a battle into a draw list, a side panel and notices."""
