"""The siege: towns raise troops, and columns march between them in real time."""
