"""What a step leaves to be shown and heard: text, splashes, notices and music."""
