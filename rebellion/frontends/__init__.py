"""The ways of showing the game and taking the player's input."""
