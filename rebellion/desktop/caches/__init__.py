"""What is kept in the user's cache folder so that the game starts sooner. All of it is safe to delete."""
