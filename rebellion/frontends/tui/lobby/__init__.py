"""A lobby in the terminal."""
