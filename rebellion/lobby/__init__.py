"""Games played outside a story, as pages of choices. Like the session, it has no threads, processes or files."""
