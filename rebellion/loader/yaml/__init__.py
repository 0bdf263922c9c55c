"""Parses YAML into nodes that know their positions, within limits, and merges a story's files."""
