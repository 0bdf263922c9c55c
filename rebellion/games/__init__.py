"""The games that a story can start, and the runner that plays them."""
