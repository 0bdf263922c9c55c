"""Finds where a story and its walkthroughs declare and name each id, even while they do not load."""
