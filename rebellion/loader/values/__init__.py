"""Reads single values: numbers, ids, text, conditions and effects."""
