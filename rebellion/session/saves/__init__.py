"""What is kept on disk: saves, the autosave and the profile, and how a save is opened against an edited story."""
