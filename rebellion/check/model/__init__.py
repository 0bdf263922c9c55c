"""A story as a graph of guarded moves over numbers. All that the searches know of a story comes from here."""
