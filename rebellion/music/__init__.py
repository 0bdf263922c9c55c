"""Finds and reads MIDI tunes. Playing them is the job of `desktop.sound`."""
