"""Any game played inside the terminal, in half-block graphics."""
