"""What outlasts a game: saves, endings and achievements."""
