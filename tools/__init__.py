"""Fuzzers, the campaign bot, and the scripts that make committed files."""
