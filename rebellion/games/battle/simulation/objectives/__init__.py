"""What a fight is for: one module for each shape."""
