"""The siege's level designer. It is a game of one player, so that every front end can show it and record it."""
