"""Which endings a game can still reach, and where it loses them."""
