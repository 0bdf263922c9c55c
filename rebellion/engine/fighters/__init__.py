"""Turns a hero's state into what a battle needs."""
