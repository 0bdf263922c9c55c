"""A headless session of play. It uses no threads, processes or files, and is given what it needs by its host."""
