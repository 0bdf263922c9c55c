"""The tourney's pages, outside a story."""
