"""What an editor needs of a story: where each id stands, renaming, and the language server."""
