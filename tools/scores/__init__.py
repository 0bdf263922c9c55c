"""The soundtrack as readable scores, and the script that turns them into MIDI files."""
