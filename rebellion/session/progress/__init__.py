"""One game in progress: its state, history and checkpoints, and snapshots that outlive edits to the story."""
