"""Plays the model with concrete states, to find witnesses cheaply."""
