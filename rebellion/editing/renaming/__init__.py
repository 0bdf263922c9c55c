"""Changes an id wherever it stands, and proves that nothing else has changed."""
