"""Builds the story model from YAML nodes, and checks that its parts fit together."""
