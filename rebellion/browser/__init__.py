"""What a session is given in a browser: storage, pictures and the story as it was published."""
