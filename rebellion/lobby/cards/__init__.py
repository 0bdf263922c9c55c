"""The card game outside a story: its opponents, the player's collection, and the deck builder."""
