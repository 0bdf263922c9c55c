"""Writes the commands' output files, and replaces only those that they wrote."""
