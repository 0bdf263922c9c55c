"""Pictures: sprite files as pixels, and a battle as something to draw."""
