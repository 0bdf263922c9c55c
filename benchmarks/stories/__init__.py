"""Generates the stories that are measured."""
