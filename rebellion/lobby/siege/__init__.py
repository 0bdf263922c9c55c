"""The siege by itself: its campaign, seasons, tables and the player's maps."""
