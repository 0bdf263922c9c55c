"""Evaluates conditions, values, odds and text against a state."""
