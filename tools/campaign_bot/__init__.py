"""A bot that plays the campaign from the first scene to an ending. It knows no name from the story."""
