"""A bot that plays the campaign from the first scene to an ending. It never reads the story's words."""
