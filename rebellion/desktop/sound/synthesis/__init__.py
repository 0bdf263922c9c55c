"""Synthesises tunes and effects as samples."""
