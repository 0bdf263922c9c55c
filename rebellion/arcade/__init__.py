"""The arcade: scored runs of a story's fights. Like the session, it has no threads, processes or files."""
