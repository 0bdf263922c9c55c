"""What `balance` does besides its table."""
