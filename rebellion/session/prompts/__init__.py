"""What the player is being asked, and the replies that they can give."""
