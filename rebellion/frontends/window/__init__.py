"""The game window: a pygame process of its own, since SDL wants the main thread."""
