"""What the hero and companions do."""
