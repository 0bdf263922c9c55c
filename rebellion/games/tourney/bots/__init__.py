"""Bots that play a tourney with the controls of a person."""
