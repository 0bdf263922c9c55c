"""The arcade in the terminal."""
