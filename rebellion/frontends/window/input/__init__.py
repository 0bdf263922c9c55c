"""Turns the keyboard, mouse and gamepad into controls."""
