"""Translates a story's scenes, effects and triggers into the model's moves."""
