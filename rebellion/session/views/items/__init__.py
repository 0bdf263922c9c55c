"""Items as the pack and the shops show them."""
