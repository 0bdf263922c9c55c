"""What a writer says of enemies, bosses and encounters."""
